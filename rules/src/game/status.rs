//! Whom a game waits for, and how it ended.

use serde::{Deserialize, Serialize};

use super::lineup::{Seats, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// These seats may decide; there is at least one.
    Waiting(Seats),
    Over(Outcome),
}

impl Status {
    /// The seats that may decide: none once the game is over.
    pub fn waiting(self) -> Seats {
        match self {
            Self::Waiting(seats) => seats,
            Self::Over(_) => Seats::NONE,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Waiting(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// How the game ended, in a few lower-case words that statistics can group by.
    pub how: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub round: u16,
    pub side: Side,
}
