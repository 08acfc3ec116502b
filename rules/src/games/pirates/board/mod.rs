//! The things that never change in a game: the grid, the map, the ships and what they can carry.

pub mod cargo;
pub mod chart;
pub mod flag;
pub mod hex;
pub mod hex_set;
pub mod roster;
pub mod rulings;
