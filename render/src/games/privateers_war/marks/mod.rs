//! What has just happened, and what may yet enter.

pub mod arrows;
pub mod ribbons;
