//! The ways to judge a position, one of which each search is given.

use super::learned::{Features, Net};
use super::model::{AsPlayed, Model};
use super::strategy::Strategy;
use crate::game::{Side, Status};

pub trait Evaluator<M: Model> {
    /// How an unfinished game stands for `side`, from 0 to 1.
    fn unfinished(&mut self, model: M, at: &M::State, side: Side) -> f32;

    /// The same for any game. A finished one is worth its result.
    fn value(&mut self, model: M, at: &M::State, side: Side) -> f32 {
        match model.status(at) {
            Status::Waiting(_) => self.unfinished(model, at, side),
            Status::Over(outcome) => outcome.winner.map_or(0.5, |winner| f32::from(winner == side)),
        }
    }
}

/// The game's own [`Strategy::evaluate`].
pub struct ByHand;

impl<G: Strategy> Evaluator<AsPlayed<'_, G>> for ByHand {
    fn unfinished(&mut self, AsPlayed(game): AsPlayed<G>, at: &G::Position, side: Side) -> f32 {
        game.evaluate(at, side)
    }
}

/// A net's value, for a game of two sides.
pub struct ByNet<'a> {
    net: &'a Net,
    features: Features,
    hand_share: f32,
    weaker: Option<Side>,
}

impl<'a> ByNet<'a> {
    pub fn new(net: &'a Net) -> Self {
        Self { net, features: Features::default(), hand_share: 0.0, weaker: None }
    }

    /// Mixes in a share of the hand-written evaluation.
    pub fn with_hand_share(self, hand_share: f32) -> Self {
        Self { hand_share, ..self }
    }

    /// Judges positions as they stand when this side is the weaker player, and not as between equals.
    pub fn with_weaker(self, weaker: Option<Side>) -> Self {
        Self { weaker, ..self }
    }
}

impl<M: Model> Evaluator<M> for ByNet<'_> {
    fn unfinished(&mut self, model: M, at: &M::State, side: Side) -> f32 {
        model.features(at, &mut self.features);
        self.features.mark_weaker(self.weaker);
        let learned = self.net.value(&self.features);
        let value = learned + self.hand_share * (self.features.by_hand() - learned);
        if side == self.features.side() { value } else { 1.0 - value }
    }
}
