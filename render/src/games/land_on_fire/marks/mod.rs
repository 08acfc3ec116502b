//! The marks that recent events leave.

pub mod arrows;
pub mod recent;
