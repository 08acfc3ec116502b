//! A sandbox as it is kept between taps.

use privateer_rules::{Seats, Side};
use serde::{Deserialize, Serialize};

use super::ids::Revision;

/// A private line of play from one of a game's positions.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sandbox {
    /// The step whose position it starts from.
    pub from: Revision,
    pub moves: Vec<SandboxMove>,
    /// How many of the moves are on show. The rest can be stepped forward to.
    pub shown: usize,
    /// If it has one, the computer plays every other side.
    #[serde(default)]
    pub own_side: Option<Side>,
}

/// One pick of the panel, with the dice that it had.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SandboxMove {
    pub seats: Seats,
    pub label: String,
    pub orders: Vec<String>,
    pub faces: Vec<u8>,
}

impl Sandbox {
    pub const MOST_MOVES: usize = 200;
    /// A user's least lately used sandbox makes way for one more than this.
    pub const MOST_PER_USER: u32 = 10;

    pub fn at(from: Revision) -> Self {
        Self { from, moves: Vec::new(), shown: 0, own_side: None }
    }
}
