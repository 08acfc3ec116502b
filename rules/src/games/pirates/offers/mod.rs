//! What a player who gives orders by tapping is offered.

pub mod actors;
pub mod attacks;
pub mod barred;
pub mod detours;
pub mod forecast;
pub mod intentions;
pub mod plans;
pub mod threats;
pub mod warnings;
