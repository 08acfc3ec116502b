//! All the English that players see in play.

mod labels;
pub mod names;
pub mod notation;
mod odds;
mod refusals;
mod status;
mod story;
