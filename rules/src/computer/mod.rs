//! The computer player, for every game. `docs/computer.md` has the method and its figures.

mod evaluator;
mod greedy;
mod judgement;
mod learned;
mod level;
mod model;
mod playout;
mod rated;
mod rollouts;
mod strategy;
mod tree_search;

pub(crate) use greedy::Stratified;
pub(crate) use judgement::{best_answer, chances, quick_choice};
pub use level::Level;
pub(crate) use level::rate;
pub(crate) use model::AsPlayed;
pub use playout::Playout;
pub use rated::Rated;
pub(crate) use rollouts::rate_by_rollouts;
pub use strategy::{Effort, Strategy};

/// What a game needs to have a learned value, and what the trainer needs to fit one.
pub mod learning {
    pub use super::evaluator::{ByHand, ByNet, Evaluator};
    pub use super::greedy::{Best, Greedy};
    pub use super::judgement::chances;
    pub use super::learned::*;
    pub use super::level::rate_with;
    pub use super::model::Model;
    pub use super::strategy::{HandShares, Trained};
    pub use super::tree_search::TreeSearch;
}
