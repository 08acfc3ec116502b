//! All the English that players see in play.

mod labels;
mod names;
pub(super) mod notation;
mod refusals;
mod status;
pub(super) mod story;
