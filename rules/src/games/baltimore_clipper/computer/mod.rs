//! What the computer knows of a chase, and the exact odds of a shot or a meeting.

mod candidates;
mod evaluation;
mod odds;
mod weights;

use crate::computer::Effort;

/// No order is free, so the search may look past the reply. An evaluation costs more than an order does.
pub const EFFORT: Effort = Effort { iterations: 18_000, turns: 3, ..Effort::USUAL };
