//! The political track and the manipulation table.

use std::fmt;

use serde::{Deserialize, Serialize};

/// A square of the political track, from 0 (F1) to 39 (D10) (rule 33).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Square(pub u8);

impl Square {
    pub const HIGHEST: Self = Self(39);
    const ZONES: [char; 4] = ['F', 'I', 'N', 'D'];

    pub fn victory_points(self) -> u16 {
        [1, 1, 2, 3, 4, 5, 7, 9][self.band()]
    }

    pub fn drift(self) -> i8 {
        [2, 2, 1, 0, -1, -2, -3, -4][self.band()]
    }

    fn band(self) -> usize {
        (self.min(Self::HIGHEST).0 / 5).into()
    }

    /// So many squares up or down, stopping at the ends of the track.
    #[must_use]
    pub fn shifted(self, points: i8) -> Self {
        Self(self.0.saturating_add_signed(points)).min(Self::HIGHEST)
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        (0..=Self::HIGHEST.0).map(Self).find(|square| square.to_string().eq_ignore_ascii_case(name))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", Self::ZONES[self.band() / 2], self.0 % 10 + 1)
    }
}

/// A line of the manipulation table (rule 34).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Policy {
    Reform,
    Patronage,
    Furlough,
    Taxes,
    Levy,
    Emergency,
}

/// What a policy gains each quarter; a cost is negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bargain {
    pub money: i16,
    pub manpower: i16,
    pub points: i8,
}

impl Policy {
    pub const ALL: [Self; 6] =
        [Self::Reform, Self::Patronage, Self::Furlough, Self::Taxes, Self::Levy, Self::Emergency];

    pub fn bargain(self) -> Bargain {
        let (money, manpower, points) = match self {
            Self::Reform => (-16, -8, 2),
            Self::Patronage => (-10, 0, 1),
            Self::Furlough => (0, -5, 1),
            Self::Taxes => (10, 0, -2),
            Self::Levy => (0, 5, -2),
            Self::Emergency => (14, 6, -3),
        };
        Bargain { money, manpower, points }
    }
}
