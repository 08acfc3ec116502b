//! The computer's quick opinions, for hints and reviews, which need thousands of them.

use super::evaluator::{ByNet, Evaluator};
use super::level::rate_by_tree;
use super::model::{AsPlayed, Model};
use super::strategy::{Strategy, Trained};
use crate::game::dice::Seeded;
use crate::game::{Seat, Side, Status};

/// A quick choice by tree search gets this small a share of `hard`'s iterations.
const HARD_TO_QUICK: u32 = 60;

/// Each side's expected score, with a draw shared, so that they add up to 1.
pub fn chances<G: Strategy>(game: &G, at: &G::Position) -> Vec<f32> {
    let sides = (0..).map(Side).take(game.lineup().sides.len());
    let values: Vec<f32> = match (game.status(at), game.trained()) {
        (Status::Over(outcome), _) => sides.map(|side| f32::from(outcome.winner.is_none_or(|it| it == side))).collect(),
        (Status::Waiting(seats), Some(trained)) if game.lineup().sides.len() == 2 => {
            let (model, seat) = (game.model(), seats.first().expect("an unfinished game awaits a seat"));
            let first = model.calibrated(at, ByNet::new(trained.net).value(model, &model.enter(at, seat), Side(0)));
            vec![first, 1.0 - first]
        }
        _ if game.lineup().cooperative => {
            let own = game.lineup().seats[0].side;
            sides.map(|side| if side == own { game.evaluate(at, own) } else { 1.0 - game.evaluate(at, own) }).collect()
        }
        _ => game.fitted_chances(at).unwrap_or_else(|| sides.map(|side| game.evaluate(at, side)).collect()),
    };
    let total = values.iter().sum::<f32>().max(f32::MIN_POSITIVE);
    values.into_iter().map(|value| value / total).collect()
}

/// The answer to an awaited reaction that leaves its seat the best chances, in a game whose answers are weighed.
pub fn best_answer<G: Strategy>(game: &G, at: &G::Position) -> Option<(Seat, G::Action)> {
    let seat = game.status(at).waiting().first().filter(|_| game.weighs_answers() && game.awaits_reaction(at))?;
    let (model, mut answers) = (AsPlayed(game), Vec::new());
    game.candidates(at, seat, &mut answers);
    let weigh = |answer| {
        let mut after = at.clone();
        model.apply(&mut after, seat, answer, &mut Seeded::new(0));
        (answer, chances(game, &after)[usize::from(model.side(seat).0)])
    };
    let (best, _) = answers.into_iter().map(weigh).max_by(|(_, one), (_, other)| one.total_cmp(other))?;
    Some((seat, best))
}

/// An awaited seat's action as `hard` would choose it with no time to look ahead.
pub fn quick_choice<G: Strategy>(game: &G, at: &G::Position, seat: Seat, seed: u64) -> G::Action {
    match game.trained() {
        Some(trained) => {
            game.model().rate(at, seat, &Trained { evaluations: 0, ..trained.between_equals() }, Seeded::new(seed))[0]
                .choice
        }
        None => rate_by_tree(game, at, seat, game.effort().iterations / HARD_TO_QUICK, Seeded::new(seed))[0].choice,
    }
}
