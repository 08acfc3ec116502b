//! Everything that changes, and what follows from it.

mod queries;
mod stored;

pub use queries::{AttritionCause, DicePool, Unrest};
pub use stored::{Army, Ending, Invasion, Phase, Position, TownState};
