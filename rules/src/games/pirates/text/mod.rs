//! Every word that a player sees.

pub mod labels;
pub mod listings;
pub mod names;
pub mod notation;
pub mod refusals;
pub mod status;
pub mod story;
pub mod verbs;
