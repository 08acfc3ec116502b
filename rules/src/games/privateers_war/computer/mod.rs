//! What the computer knows of Privateer's War, and the exact odds of an attack.

mod candidates;
mod evaluation;
mod odds;
mod weights;

pub use evaluation::evaluate;
pub use odds::{Forecast, MeleeForecast, ShotForecast};

use crate::computer::Effort;

/// Every order uses up an activation, so it is safe to look through the enemy's reply and beyond.
pub const EFFORT: Effort = Effort { turns: 3, ..Effort::USUAL };
