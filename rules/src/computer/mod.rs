//! The computer player: one search for every game. `docs/computer.md` has the method and its figures.

mod level;
mod playout;
mod search;
mod strategy;

pub use level::Level;
pub use playout::Playout;
pub use strategy::{Effort, Strategy};
