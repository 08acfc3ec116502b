//! What the computer knows of Pirates.

pub mod candidates;
pub mod evaluation;
mod features;
pub mod voyages;
pub mod weights;

use std::sync::LazyLock;

use crate::computer::learning::{Net, Trained};

/// Raise it with any change to the features, and train the net again.
pub const FEATURE_VERSION: u32 = 1;

static NET: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/pirates.net"), FEATURE_VERSION));

pub fn trained() -> Trained<'static> {
    Trained::new(&NET, 3_600, 2)
}
