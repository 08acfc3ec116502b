//! All that changes during a game.

mod parts;
mod whole;

pub use parts::{AreaState, Berth, Ending, Phase, Retreat, Stack, Vessel};
pub use whole::Position;
