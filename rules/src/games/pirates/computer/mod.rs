//! What the computer knows of Pirates.

pub mod candidates;
pub mod evaluation;
pub mod voyages;
pub mod weights;
