//! Measuring one player against another.

use std::str::FromStr;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use indicatif::ProgressIterator;
use privateer_rules::baltimore_clipper::{BaltimoreClipper, Nation};
use privateer_rules::dice::{Recorded, Seeded};
use privateer_rules::learning::{ByHand, Net, Trained, TreeSearch, chances, rate_with};
use privateer_rules::{Game, Illegal, Level, Seat, Side, Silent, Status, Strategy};

use crate::boards::{Trainable, generate};
use crate::calibration::Calibration;
use crate::cli::Match;
use crate::luck::Luck;
use crate::solver::Solution;
use crate::training::read_net;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Player {
    Level(Level),
    /// The tree search on the hand-written evaluation, with its whole budget.
    Tree,
    /// `hard` as it gives hints, counting on no mistakes.
    Careful,
}

impl FromStr for Player {
    type Err = Illegal;

    fn from_str(name: &str) -> Result<Self, Illegal> {
        match name {
            "tree" => Ok(Self::Tree),
            "careful" => Ok(Self::Careful),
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
        trained: Option<Trained>,
        seed: u64,
    ) -> (G::Action, Option<f32>) {
        match self {
            Self::Level(Level::Hard) | Self::Careful => {
                let trained = if self == Self::Careful { trained.map(Trained::between_equals) } else { trained };
                let best = rate_with(trained, game, at, seat, Seeded::new(seed))[0];
                (best.choice, Some(best.value))
            }
            Self::Level(level) => (level.choose(game, at, seat, seed).expect("the seat is awaited"), None),
            Self::Tree => {
                let search = TreeSearch::new(game, ByHand, Seeded::new(seed));
                (search.rate(at, seat, game.effort().iterations)[0].choice, None)
            }
        }
    }
}

#[derive(Default)]
struct Tally {
    /// The side that the first player took in each game, and its score.
    scores: Vec<(Side, f64)>,
    /// Its score in each duel, less what the dice gave it.
    earned: Vec<f64>,
    /// Who won each game, whoever played it.
    winners: Vec<Option<Side>>,
    thinking: Duration,
    turns: u32,
    calibration: Calibration,
}

impl Tally {
    fn play<G: Strategy>(&mut self, game: &G, terms: &Match, own: Side, trained: [Option<Trained>; 2], seed: u64) {
        let (mut dice, mut seeds) = (Recorded::new(Seeded::new(seed)), Seeded::new(!seed));
        let judge = trained[0].filter(|_| game.lineup().sides.len() == 2);
        let mut luck = judge.map(|judge| Luck::new(game, judge.net, own, Seeded::new(seed).fork().fork()));
        let (mut at, mut forecasts) = (game.start(&mut dice, &mut Silent), Vec::new());
        let winner = loop {
            let seat = match game.status(&at) {
                Status::Over(outcome) => break outcome.winner,
                Status::Waiting(seats) => seats.first().expect("an unfinished game awaits a seat"),
            };
            let (side, turn, began) = (game.lineup().seat(seat).side, game.turn(&at), Instant::now());
            let (player, trained) = if side == own { (terms.player, trained[0]) } else { (terms.opponent, trained[1]) };
            let (action, called) = player.choose(game, &at, seat, trained, seeds.seed());
            self.thinking += if side == own { began.elapsed() } else { Duration::ZERO };
            let (before, rolls) = (at.clone(), dice.rolls.len());
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).expect("the computer's action is legal");
            if let Some(luck) = luck.as_mut().filter(|_| dice.rolls.len() > rolls) {
                luck.add(&before, seat, action, &at);
            }
            if game.turn(&at) != turn {
                self.turns += u32::from(turn.side == own);
                match judge {
                    Some(_) => forecasts.extend(called.map(|called| (side, called))),
                    // The search's values are no chances here, so hints and reviews show these.
                    None if game.status(&at).waiting().is_empty() => {}
                    None => forecasts.extend((0..).map(Side).zip(chances(game, &at))),
                }
            }
        };
        let draw = 1.0 / game.lineup().sides.len().max(2) as f64;
        let score = |side| winner.map_or(draw, |winner| f64::from(winner == side));
        forecasts.into_iter().for_each(|(side, chances)| self.calibration.add(chances.into(), score(side)));
        self.scores.push((own, score(own)));
        self.earned.extend(luck.map(|luck| score(own) - f64::from(luck.total)));
        self.winners.push(winner);
    }
}

pub fn load_scenario<G: Trainable>(name: &str) -> Result<G> {
    Ok(G::from_toml(&scenario_text::<G>(name)?)?)
}

fn scenario_text<G: Trainable>(name: &str) -> Result<String> {
    match name.ends_with(".toml") {
        true => std::fs::read_to_string(name).with_context(|| format!("Cannot read {name}")),
        false => Ok(G::TITLE.built_in(name)?.text().to_owned()),
    }
}

/// It is `None` where `hard` goes by the tree search.
fn trained<'a, G: Strategy>(game: &G, net: Option<&'a Net>, terms: &Match) -> Result<Option<Trained<'a>>> {
    let Some(usual) = game.trained() else {
        ensure!(
            net.is_none() && terms.other_weights.is_none(),
            "No net is used on this scenario, so it takes no weights."
        );
        return Ok(None);
    };
    let usual = net.map_or(usual, |net| usual.with_net(net));
    Ok(Some(Trained {
        evaluations: terms.evaluations.unwrap_or(usual.evaluations),
        turns: terms.turns.unwrap_or(usual.turns),
        expects_mistakes: terms.expects_mistakes.unwrap_or(usual.expects_mistakes),
        hand_share: terms.hand_share.unwrap_or(usual.hand_share),
        ..usual
    }))
}

/// The mean of some shares, and how far its 95% interval reaches either way, both in points.
fn percent(shares: &[f64]) -> (f64, f64) {
    let count = shares.len() as f64;
    let mean = shares.iter().sum::<f64>() / count;
    (100.0 * mean, 196.0 * shares.iter().map(|share| (share - mean).powi(2)).sum::<f64>().sqrt() / count)
}

pub fn play_perfect_opponent(terms: &Match) -> Result<()> {
    let name = terms.scenario.as_deref().unwrap_or(BaltimoreClipper::TITLE.scenarios[0].id);
    let game = load_scenario::<BaltimoreClipper>(name)?;
    let net = terms.weights.as_deref().map(read_net::<BaltimoreClipper>).transpose()?;
    let (trained, solution) = (trained(&game, net.as_ref(), terms)?, Solution::of(&game)?);
    let start = game.start(&mut Seeded::new(0), &mut Silent);
    println!("with perfect play the Americans win {:.2}%", 100.0 * solution.value(&start));
    for (place, player) in [("first", terms.player), ("second", terms.opponent)] {
        let loss = |index: u32| {
            let seat = Nation::ALL[index as usize % 2].seat();
            let choose = |at: &_, seed| player.choose(&game, at, seat, trained, seed).0;
            f64::from(solution.thrown_away(seat, terms.seed + u64::from(index / 2), choose))
        };
        let (mean, margin) = percent(&(0..terms.games).progress().map(loss).collect::<Vec<_>>());
        println!("the {place} player loses {mean:.2} ± {margin:.2} points over {} games", terms.games);
    }
    Ok(())
}

pub fn play_match<G: Trainable>(terms: &Match) -> Result<()> {
    let net = terms.weights.as_deref().map(read_net::<G>).transpose()?;
    let rival = terms.other_weights.as_deref().map(read_net::<G>).transpose()?;
    let text = terms.scenario.as_deref().map(scenario_text::<G>).transpose()?;
    let chosen = text.as_deref().map(G::from_toml).transpose()?;
    let (mut tally, mut names) = (Tally::default(), Vec::new());
    let sides = chosen.as_ref().map_or(2, |game| game.lineup().sides.len() as u32);
    let are_equals = terms.player == terms.opponent && rival.is_none();
    for index in (0..terms.games).progress() {
        // Between equals, the same seed from another side would be the same game.
        let seed = terms.seed + u64::from(if are_equals { index } else { index / sides });
        let game = match &chosen {
            Some(game) => game,
            None => &generate::<G>(&mut Seeded::new(seed)).0,
        };
        let trained = trained(game, net.as_ref(), terms)?;
        let lineup = game.lineup();
        names = lineup.sides.iter().map(|side| side.name.clone()).collect();
        let own = if lineup.cooperative { lineup.seats[0].side } else { Side((index % sides) as u8) };
        let other = trained.map(|trained| rival.as_ref().map_or(trained, |net| trained.with_net(net)));
        tally.play(game, terms, own, [trained, other], seed);
    }
    let score_as = |wanted: Option<Side>| {
        let played = tally.scores.iter().filter(|&&(side, _)| wanted.is_none_or(|wanted| wanted == side));
        let scores: Vec<_> = played.map(|&(_, score)| score).collect();
        (!scores.is_empty()).then(|| percent(&scores))
    };
    let won_by = |side| tally.winners.iter().filter(|&&winner| winner == side).count();
    let ((mean, margin), each_turn) = (score_as(None).unwrap_or_default(), tally.thinking / tally.turns.max(1));
    println!("score {mean:.1}% ± {margin:.1} over {} games, at {each_turn:.0?} a turn", terms.games);
    // A pair has a game from each side, so one side's advantage is no part of the interval.
    let pairs: Vec<f64> = tally.earned.chunks_exact(2).map(|pair| pair.iter().sum::<f64>() / 2.0).collect();
    if !pairs.is_empty() {
        let (mean, margin) = percent(&pairs);
        println!("with the luck of the dice taken out, {mean:.1}% ± {margin:.1}");
    }
    for (side, name) in (0..).map(Side).zip(names) {
        let own = score_as(Some(side)).map(|(score, _)| format!(", and the first player scored {score:.0}% with it"));
        println!("{name} won {}{}", won_by(Some(side)), own.unwrap_or_default());
    }
    println!("{} were drawn", won_by(None));
    if let Some(path) = &terms.calibration {
        print!("{}", tally.calibration.table());
        let plot = tally.calibration.svg(G::TITLE.name);
        std::fs::write(path, plot).with_context(|| format!("Cannot write {}", path.display()))?;
    }
    Ok(())
}
