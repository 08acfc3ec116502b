//! All the English that players see in play.

mod briefing;
mod labels;
pub mod names;
pub mod notation;
mod odds;
mod offers;
pub mod plans;
mod refusals;
mod status;
pub mod story;
