//! What the rules make of a position: who is where, what they may use, and what they are worth.

pub(super) mod battle;
pub(super) mod economy;
pub(super) mod land;
mod news;
pub(super) mod sea;
