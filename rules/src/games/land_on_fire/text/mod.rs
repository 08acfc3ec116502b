//! All the English that players see in play.

mod briefing;
mod labels;
mod names;
pub(super) mod notation;
mod odds;
mod offers;
pub(super) mod plans;
mod refusals;
mod status;
pub(super) mod story;
