//! The part of the map that is drawn once for a scenario.

pub mod base;
mod ground;
mod regions;
pub mod shore;
