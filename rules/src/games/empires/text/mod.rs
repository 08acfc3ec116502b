//! All the English that players see in play.

mod briefing;
mod labels;
mod names;
pub(super) mod notation;
mod offers;
mod plans;
mod refusals;
mod status;
mod story;
