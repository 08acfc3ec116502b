//! The position as it is stored, and what the rules make of it.

pub(super) mod battle;
pub(super) mod economy;
pub(super) mod land;
mod news;
pub(super) mod sea;
pub(super) mod stored;
