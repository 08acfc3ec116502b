//! What a scenario fixes: the squares, the ships, and the game's own struct.

mod game;
mod ships;
mod squares;

pub use game::BaltimoreClipper;
pub use ships::{DIE_SIDES, Die, Nation, Ship, Warship};
pub use squares::{Board, Heading, Square};
