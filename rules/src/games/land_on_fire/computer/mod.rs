//! What the computer knows of Land on Fire. It plans for one general at a time, so it can sit beside people.

mod candidates;
mod evaluation;
mod features;
mod model;
mod plans;
mod prospects;
mod weights;

pub use model::GeneralByGeneral;

use std::sync::LazyLock;

use crate::computer::learning::{HandShares, Net, Trained};

/// Raise it with any change to the features, and train the net again.
pub const FEATURE_VERSION: u32 = 1;

static NET: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/land-on-fire.net"), FEATURE_VERSION));

pub fn trained() -> Trained<'static> {
    Trained::new(&NET, 600, 1)
}

/// On `standard`, each level then wins about three games in ten more than the one below it.
pub const HAND_SHARES: HandShares = HandShares { easy: 1.08, normal: 0.86 };
