//! What a player who gives orders by tapping is offered.

pub mod intentions;
