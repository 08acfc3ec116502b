//! The two sides.

use serde::{Deserialize, Serialize};

use crate::game::{Seat, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Flag {
    Red,
    Blue,
}

impl Flag {
    pub const ALL: [Self; 2] = [Self::Red, Self::Blue];

    #[must_use]
    pub fn enemy(self) -> Self {
        Self::ALL[1 - self as usize]
    }

    pub fn id(self) -> &'static str {
        ["red", "blue"][self as usize]
    }

    pub fn side(self) -> Side {
        Side(self as u8)
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }
}
