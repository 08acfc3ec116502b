//! The figures, loot, vessels and gun.

mod placement;
mod tokens;

pub use placement::{Placed, place, tokens};
pub use tokens::{Counter, Gun, Kind, Readiness, Token};
