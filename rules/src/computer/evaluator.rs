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
}

impl<'a> ByNet<'a> {
    pub fn new(net: &'a Net) -> Self {
        Self { net, features: Features::default(), hand_share: 0.0 }
    }

    /// Mixes in a little of the hand-written evaluation. It settles the choice between orders that the net
    /// cannot tell apart.
    pub fn for_play(net: &'a Net) -> Self {
        Self { hand_share: 0.03, ..Self::new(net) }
    }
}

impl<M: Model> Evaluator<M> for ByNet<'_> {
    fn unfinished(&mut self, model: M, at: &M::State, side: Side) -> f32 {
        model.features(at, &mut self.features);
        let learned = self.net.value(&self.features);
        let value = learned + self.hand_share * (self.features.by_hand() - learned);
        if side == self.features.side() { value } else { 1.0 - value }
    }
}
