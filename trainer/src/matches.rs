//! Measuring one player against another.

use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use indicatif::ProgressIterator;
use privateer_rules::dice::Seeded;
use privateer_rules::learning::{ByHand, ByNet, Greedy, Trained, TreeSearch, rate_with_net};
use privateer_rules::{Illegal, Level, Seat, Side, Silent, Status, Strategy};

use crate::boards::{Trainable, generate};
use crate::calibration::Calibration;
use crate::cli::Match;
use crate::training::read_net;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Level(Level),
    /// The tree search on the hand-written evaluation, with its whole budget.
    Tree,
    /// The action that looks best to the net.
    Glance,
}

impl FromStr for Player {
    type Err = Illegal;

    fn from_str(name: &str) -> Result<Self, Illegal> {
        match name {
            "tree" => Ok(Self::Tree),
            "glance" => Ok(Self::Glance),
            level => level.parse().map(Self::Level),
        }
    }
}

impl Player {
    /// Its action, and what `hard` takes its chances to be.
    fn choose<G: Strategy>(
        self,
        game: &G,
        at: &G::Position,
        seat: Seat,
        trained: &Trained,
        seed: u64,
    ) -> (G::Action, Option<f32>) {
        match self {
            Self::Level(Level::Hard) => {
                let best = rate_with_net(game, at, seat, trained, Seeded::new(seed))[0];
                (best.choice, Some(best.value))
            }
            Self::Level(level) => (level.choose(game, at, seat, seed).expect("the seat is awaited"), None),
            Self::Tree => {
                let search = TreeSearch::new(game, ByHand, Seeded::new(seed));
                (search.rate(at, seat, game.effort().iterations)[0].choice, None)
            }
            Self::Glance => {
                let mut greedy = Greedy::new(game, ByNet::for_play(trained.net), Seeded::new(seed));
                (greedy.best(at, seat).action, None)
            }
        }
    }
}

#[derive(Default)]
struct Tally {
    /// The first player's score in each game.
    scores: Vec<f64>,
    /// The wins of each side, whoever played it.
    wins: [u32; 2],
    thinking: Duration,
    turns: u32,
    calibration: Calibration,
}

impl Tally {
    fn play<G: Strategy>(&mut self, game: &G, terms: &Match, own: Side, trained: &Trained, seed: u64) {
        let (mut dice, mut seeds) = (Seeded::new(seed), Seeded::new(!seed));
        let (mut at, mut forecasts) = (game.start(&mut dice, &mut Silent), Vec::new());
        let winner = loop {
            let seat = match game.status(&at) {
                Status::Over(outcome) => break outcome.winner,
                Status::Waiting(seats) => seats.first().expect("an unfinished game awaits a seat"),
            };
            let (side, turn, began) = (game.lineup().seat(seat).side, game.turn(&at), Instant::now());
            let player = if side == own { terms.player } else { terms.opponent };
            let (action, chances) = player.choose(game, &at, seat, trained, seeds.seed());
            self.thinking += if side == own { began.elapsed() } else { Duration::ZERO };
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).expect("the computer's action is legal");
            if game.turn(&at) != turn {
                self.turns += u32::from(turn.side == own);
                forecasts.extend(chances.map(|chances| (side, chances)));
            }
        };
        let score = |side| winner.map_or(0.5, |winner| f64::from(winner == side));
        forecasts.into_iter().for_each(|(side, chances)| self.calibration.add(chances.into(), score(side)));
        self.scores.push(score(own));
        winner.into_iter().for_each(|side| self.wins[usize::from(side.0)] += 1);
    }
}

pub fn play_match<G: Trainable>(terms: &Match) -> Result<()> {
    let net = terms.weights.as_deref().map(read_net::<G>).transpose()?;
    let built_in = terms.scenario.as_deref().map(|id| G::TITLE.built_in(id)).transpose()?;
    let mut tally = Tally::default();
    for index in (0..terms.games).progress() {
        // Between equals, the same seed from the other side would be the same game.
        let seed = terms.seed + u64::from(if terms.player == terms.opponent { index } else { index / 2 });
        let game = match &built_in {
            Some(scenario) => G::from_toml(scenario.text())?,
            None => generate::<G>(&mut Seeded::new(seed)).0,
        };
        let usual = game.trained().context("The net is not used on this scenario.")?;
        let (net, evaluations) = (net.as_ref().unwrap_or(usual.net), terms.evaluations.unwrap_or(usual.evaluations));
        let trained = Trained { net, evaluations, ..usual };
        tally.play(&game, terms, Side(index as u8 % 2), &trained, seed);
    }
    let games = f64::from(terms.games);
    let mean = tally.scores.iter().sum::<f64>() / games;
    let error = tally.scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>().sqrt() / games;
    let ([first, second], each_turn) = (tally.wins, tally.thinking / tally.turns.max(1));
    println!("score {:.1}% ± {:.1} over {games} games, at {each_turn:.0?} a turn", 100.0 * mean, 196.0 * error);
    println!("the first side won {first}, the second {second}, and {} were drawn", terms.games - first - second);
    if let Some(path) = &terms.calibration {
        print!("{}", tally.calibration.table());
        let plot = tally.calibration.svg(G::TITLE.name);
        std::fs::write(path, plot).with_context(|| format!("Cannot write {}", path.display()))?;
    }
    Ok(())
}
