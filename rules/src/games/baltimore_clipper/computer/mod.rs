//! What the computer knows of a chase, and the exact odds of a shot or a meeting.

mod candidates;
mod evaluation;
mod features;
mod odds;
mod weights;

use std::sync::LazyLock;

use crate::computer::Effort;
use crate::computer::learning::{Net, Trained};

/// No order is free, so the search may look past the reply. An evaluation costs more than an order does.
pub const EFFORT: Effort = Effort { iterations: 18_000, turns: 3, ..Effort::USUAL };
/// With the usual share, `normal` would be so near to perfect play that no player could be a level above it.
pub const NORMAL_ITERATIONS: u32 = 200;

/// Raise it with any change to the features, and train the net again.
pub const FEATURE_VERSION: u32 = 1;

static NET: LazyLock<Net> =
    LazyLock::new(|| Net::built_in(include_bytes!("../../../../weights/baltimore-clipper.net"), FEATURE_VERSION));

pub fn trained() -> Trained<'static> {
    Trained::new(&NET, 3_000, 2)
}
