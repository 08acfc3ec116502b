//! Every word that a player sees.

pub mod briefing;
pub mod labels;
pub mod listings;
pub mod names;
pub mod notation;
pub mod odds;
pub mod offers;
pub mod plans;
pub mod refusals;
pub mod status;
pub mod story;
pub mod verbs;
