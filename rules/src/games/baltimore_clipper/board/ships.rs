//! The two sides and their three ships.

use serde::{Deserialize, Serialize};

use super::squares::{Heading, Square};
use crate::game::{Seat, Side};

pub const DIE_SIDES: u8 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Nation {
    Americans,
    British,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ship {
    Clipper,
    Navy,
    Merchant,
}

/// What a scenario says of the Clipper or the Navy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Warship {
    /// Her hit segments.
    pub hits: u8,
    pub move_die: Die,
    pub fire_die: Die,
}

/// What rolls of 1 to 6 on a plain die stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Die(pub [u8; DIE_SIDES as usize]);

impl Nation {
    pub const ALL: [Self; 2] = [Self::Americans, Self::British];

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }

    pub(crate) fn side(self) -> Side {
        Side(self as u8)
    }

    pub fn enemy(self) -> Self {
        match self {
            Self::Americans => Self::British,
            Self::British => Self::Americans,
        }
    }

    /// The one ship of this side that has guns.
    pub fn warship(self) -> Ship {
        match self {
            Self::Americans => Ship::Clipper,
            Self::British => Ship::Navy,
        }
    }
}

impl Ship {
    /// In the order that they are placed.
    pub const ALL: [Self; 3] = [Self::Clipper, Self::Navy, Self::Merchant];

    pub fn nation(self) -> Nation {
        match self {
            Self::Clipper => Nation::Americans,
            Self::Navy | Self::Merchant => Nation::British,
        }
    }

    /// The ways that she may sail (rule 3).
    pub(crate) fn headings(self) -> &'static [Heading] {
        const STRAIGHT_THEN_DIAGONAL: [Heading; 8] =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, -1), (-1, 1)];
        match self.nation() {
            Nation::Americans => &STRAIGHT_THEN_DIAGONAL,
            Nation::British => &STRAIGHT_THEN_DIAGONAL[..4],
        }
    }

    /// The ship that she fires on.
    pub(crate) fn target(self) -> Option<Self> {
        match self {
            Self::Clipper => Some(Self::Navy),
            Self::Navy => Some(Self::Clipper),
            Self::Merchant => None,
        }
    }

    /// The ship that she cannot come next to without a capture (rule 8).
    pub(crate) fn capture_partner(self) -> Option<Self> {
        match self {
            Self::Clipper => Some(Self::Merchant),
            Self::Navy => None,
            Self::Merchant => Some(Self::Clipper),
        }
    }

    /// Whether at `own` she is next to an enemy at `other`. Only for the Navy does a corner not count (rules 4 and 8).
    pub(crate) fn is_next_to(self, own: Square, other: Square) -> bool {
        own.distance(other) == 1 && (self != Self::Navy || own.gaps(other) != (1, 1))
    }
}

impl Die {
    pub(crate) fn face(self, roll: u8) -> u8 {
        self.0[usize::from(roll - 1)]
    }

    pub(crate) fn mean(self, of: impl Fn(u8) -> f64) -> f64 {
        self.0.into_iter().map(of).sum::<f64>() / f64::from(DIE_SIDES)
    }

    pub(crate) fn chance(self, that: impl Fn(u8) -> bool) -> f64 {
        self.mean(|face| that(face).into())
    }
}
