//! The computer's judgement.
//!
//! The tree search places the ships, guided by a forecast of the coming quarter at sea. Everything else pays off only many
//! turns later, beyond any search, so it follows rules of thumb, each of which yields one order at a time.
//! In a war of two sides, `hard` uses a learned value instead: see `model.rs`.

mod agenda;
mod army;
mod candidates;
mod diplomacy;
mod evaluation;
mod features;
mod forecast;
mod landings;
mod leaders;
mod model;
mod navy;
mod odds;
mod planner;
mod spending;
pub(super) mod weights;

pub use model::QuestionByQuestion;

use std::sync::LazyLock;

use crate::computer::learning::{Net, Trained};

/// Raise it with any change to the features, and train the net again.
pub const FEATURE_VERSION: u32 = 1;

static NET: LazyLock<Net> = LazyLock::new(|| {
    let file = include_bytes!("../../../../weights/empires.net");
    Net::from_bytes(file, FEATURE_VERSION).expect("the built-in weights fit the features")
});

/// A rollout plays out the rest of the turn, which rolls no dice, so one for each contender in each round will do.
pub fn trained(has_land: bool) -> Trained<'static> {
    // With land, a turn has so many orders, each planned afresh, that there is no time for them.
    Trained { net: &NET, evaluations: if has_land { 0 } else { 3 }, turns: 1 }
}
