//! All the English that players see in play.

mod labels;
mod names;
pub mod notation;
mod odds;
pub mod offers;
pub mod plans;
mod refusals;
mod status;
pub mod story;
