//! What the computer knows of Privateer's War, and the exact odds of an attack.

mod candidates;
mod evaluation;
mod features;
mod idle;
mod odds;
mod rescue;
mod weights;

pub use evaluation::evaluate;
pub use odds::{Forecast, MeleeForecast, ShotForecast};

use std::sync::LazyLock;

use crate::computer::Effort;
use crate::computer::learning::{Net, Trained};

/// Every order uses up an activation, so it is safe to look through the enemy's reply and beyond.
pub const EFFORT: Effort = Effort { turns: 3, ..Effort::USUAL };

/// Raise it with any change to the features, and train the nets again.
pub const FEATURE_VERSION: u32 = 2;

static NET: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/privateers-war.net"), FEATURE_VERSION));
/// A net that spars as both sides plays the Privateers worse than one that has never sparred, so each side has its own.
static AS_PRIVATEERS: LazyLock<Net> = LazyLock::new(|| {
    Net::built_in(include_bytes!("../../../../weights/privateers-war-privateers.net"), FEATURE_VERSION)
});
static AS_LOYALISTS: LazyLock<Net> = LazyLock::new(|| {
    Net::built_in(include_bytes!("../../../../weights/privateers-war-loyalists.net"), FEATURE_VERSION)
});

pub fn trained() -> Trained<'static> {
    Trained { sparred: [&AS_PRIVATEERS, &AS_LOYALISTS], expects_mistakes: true, ..Trained::new(&NET, 9_000, 2) }
}
