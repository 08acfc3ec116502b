//! Tuning the weights of `hard`'s rules of thumb in a campaign, by simultaneous perturbation.
//!
//! Each step nudges every weight up or down at random, and plays one game with those nudges and one with their
//! opposites, on the same dice. The weights then move towards whichever did better.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result, anyhow};
use indicatif::ProgressIterator;
use privateer_rules::dice::Seeded;
use privateer_rules::empires::{Action, Empires};
use privateer_rules::learning::{ByHand, TreeSearch};
use privateer_rules::{Game, Seat, Side, Silent};

use crate::cli::Tuning;
use crate::matches::load_scenario;
use crate::training::replace;

const NUDGE: f64 = 0.5;
/// The lead in shares of a goal beyond which more of it counts for less. It never counts for nothing, or a side that is
/// far behind would learn nothing.
const CLEAR_LEAD: f64 = 0.1;
/// The chance in 100 that a game's other sides are tuned too, and then that any one of them is.
const AMONG_EQUALS: usize = 50;
const EACH_EQUAL: usize = 80;
/// The weights that are saved are a running mean, in which the latest step has this share.
const LATEST_SHARE: f64 = 0.002;
const LAST_RATE_SHARE: f64 = 0.2;
const STEPS_A_CHECKPOINT: u32 = 200;

/// By table, and then by name.
#[derive(Clone)]
struct Weights(BTreeMap<String, BTreeMap<String, f64>>);

impl Weights {
    fn values(&self) -> impl Iterator<Item = f64> {
        self.0.values().flat_map(BTreeMap::values).copied()
    }

    fn changed(&self, changes: impl Iterator<Item = f64>) -> Self {
        let mut changed = self.clone();
        changed.0.values_mut().flat_map(BTreeMap::values_mut).zip(changes).for_each(|(weight, by)| *weight += by);
        changed
    }

    fn text(&self) -> Result<String> {
        let mut rounded = self.clone();
        rounded.0.values_mut().flat_map(BTreeMap::values_mut).for_each(|it| *it = (*it * 100.0).round() / 100.0);
        Ok(toml::to_string(&rounded.0)?)
    }

    fn for_game(&self, game: &Empires) -> Result<Empires> {
        game.with_tuning(&self.text()?).map_err(|error| anyhow!(error))
    }
}

/// How far ahead of the best of the others a side ends, from about -1 to 1. Each side thinks with its own copy of the game.
fn play(game: &Empires, minds: &[&Empires], own: Side, seed: u64) -> f64 {
    // Each turn has dice of its own, so that two games stay alike though one rolls more of them.
    let mut turns = Seeded::new(seed);
    let mut at = game.start(&mut turns.fork(), &mut Silent);
    while at.ending.is_none() {
        let (seat, mut last_dice, mut dice) = (Seat(at.to_act.0), turns.fork(), turns.fork());
        loop {
            // With the whole search of `hard`, a game would take more than ten times as long.
            let action = TreeSearch::new(minds[usize::from(seat.0)], ByHand, dice.fork()).rate(&at, seat, 1)[0].choice;
            let dice = if action == Action::End { &mut last_dice } else { &mut dice };
            game.apply(&mut at, seat, action, dice, &mut Silent).expect("the computer's action is legal");
            if action == Action::End {
                break;
            }
        }
    }
    let share = |side| f64::from(game.score(&at, side)) / f64::from(game.players()[side].goal.unwrap_or(1));
    let best_other = game.players().ids().filter(|&side| side != own).map(share).fold(0.0, f64::max);
    ((share(own) - best_other) / CLEAR_LEAD).asinh() / 2.0
}

pub fn tune(run: &Tuning) -> Result<()> {
    let read = || anyhow::Ok(Weights(toml::from_str(&fs::read_to_string(&run.weights)?)?));
    let mut weights = read().with_context(|| format!("Cannot read {}", run.weights.display()))?;
    let games: Vec<Empires> = run.scenario.iter().map(|name| load_scenario(name)).collect::<Result<_>>()?;
    games.iter().try_for_each(|game| weights.for_game(game).map(drop))?;
    let (mut mean, mut chance) = (weights.clone(), Seeded::new(run.seed));
    for step in (0..run.steps).progress().map(|done| done + 1) {
        let game = &games[chance.below(games.len())];
        let (equal, has_equals) = (mean.for_game(game)?, chance.below(100) < AMONG_EQUALS);
        let mut mind = |_| if has_equals && chance.below(100) < EACH_EQUAL { &equal } else { game };
        let others: Vec<_> = game.players().ids().map(&mut mind).collect();
        let (own, seed) = (chance.below(others.len()), chance.seed());
        let nudges: Vec<_> = weights.values().map(|_| [NUDGE, -NUDGE][chance.below(2)]).collect();
        let nudged = |times: f64| weights.changed(nudges.iter().map(|nudge| times * nudge));
        let result = |times| {
            let (trial, mut minds) = (nudged(times).for_game(game)?, others.clone());
            minds[own] = &trial;
            anyhow::Ok(play(game, &minds, Side(own as u8), seed))
        };
        let rate = f64::from(run.rate) * (1.0 - (1.0 - LAST_RATE_SHARE) * f64::from(step) / f64::from(run.steps));
        weights = nudged(rate * (result(1.0)? - result(-1.0)?));
        mean = mean.changed(weights.values().zip(mean.values()).map(|(now, usual)| LATEST_SHARE * (now - usual)));
        if step % STEPS_A_CHECKPOINT == 0 || step == run.steps {
            replace(&run.weights, mean.text()?.as_bytes())?;
        }
    }
    Ok(())
}
