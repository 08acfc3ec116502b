//! Everything that changes, and what follows from it.

mod dangers;
mod odds;
mod queries;
mod stored;

pub(crate) use dangers::Danger;
pub(crate) use odds::chance_of_at_least;
pub use queries::{AttritionCause, DicePool, Unrest};
pub use stored::{Army, Ending, Invasion, Phase, Position, TownState};
