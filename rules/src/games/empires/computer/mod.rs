//! The computer's judgement.
//!
//! The tree search places the ships, guided by a forecast of the coming quarter at sea. Everything else pays off only many
//! turns later, beyond any search, so it follows rules of thumb, each of which yields one order at a time.
//! Where it has a net, `hard` uses that for all but diplomacy, leaders and supply: see `model.rs`.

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
use crate::games::empires::game::{Contest, Empires};

/// Raise it with any change to the features, and train the nets again.
pub const FEATURE_VERSION: u32 = 1;

/// A net that trains mostly at sea forgets how to fight on land, so there is one for each kind of contest.
static AT_SEA: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/empires-at-sea.net"), FEATURE_VERSION));
static WITH_LAND: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/empires-with-land.net"), FEATURE_VERSION));
static CAMPAIGNS: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/empires-campaigns.net"), FEATURE_VERSION));

impl Empires {
    pub(super) fn trained_net(&self) -> Trained<'static> {
        let trained = match self.contest {
            // A rollout plays out the rest of the turn, which rolls no dice, so one for each contender in each round will do.
            Contest::Trade => Trained::new(&AT_SEA, 3, 1),
            // A turn has so many orders, each planned afresh, that there is no time for rollouts.
            Contest::War => Trained::new(&WITH_LAND, 0, 1),
            Contest::Campaign => Trained::new(&CAMPAIGNS, 0, 1),
        };
        // A side that would lose between equals does far better if it plays for its enemy's mistakes.
        Trained { expects_mistakes: true, ..trained }
    }
}
