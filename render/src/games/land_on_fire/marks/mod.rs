//! The marks that recent events leave.

pub mod arrows;
pub mod pointer;
pub mod recent;
