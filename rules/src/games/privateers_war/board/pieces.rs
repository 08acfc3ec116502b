//! The two sides, their figures and their vessels.

use std::ops::{Add, AddAssign, Sub};

use serde::{Deserialize, Serialize};

use super::areas::{AreaId, Edge};
use crate::game::{Seat, Side};
use crate::kit::ids::ids;

/// The fewest fighters who can sail a vessel (rule 5).
pub const SAILING_CREW: u8 = 2;

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Force {
    Privateers,
    Loyalists,
}

impl Force {
    pub fn of(seat: Seat) -> Self {
        if seat == Self::Privateers.seat() { Self::Privateers } else { Self::Loyalists }
    }

    pub fn enemy(self) -> Self {
        match self {
            Self::Privateers => Self::Loyalists,
            Self::Loyalists => Self::Privateers,
        }
    }

    pub fn side(self) -> Side {
        Side(self as u8)
    }

    pub fn seat(self) -> Seat {
        Seat(self as u8)
    }
}

ids!(VesselId);

impl VesselId {
    pub const SLOOPS: [Self; 2] = [Self(0), Self(1)];
    pub const BOAT: Self = Self(2);
    pub const ALL: [Self; 3] = [Self(0), Self(1), Self::BOAT];

    pub fn is_sloop(self) -> bool {
        self != Self::BOAT
    }

    pub fn owner(self) -> Force {
        if self.is_sloop() { Force::Privateers } else { Force::Loyalists }
    }
}

/// Somewhere that figures can be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Place {
    Area(AreaId),
    Vessel(VesselId),
}

/// Stored JSON leaves out the fields for which this holds.
pub fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// Some figures and loot.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Party {
    #[serde(skip_serializing_if = "is_default")]
    pub privateers: u8,
    /// Militia included.
    #[serde(skip_serializing_if = "is_default")]
    pub loyalists: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub highlanders: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub civilians: u8,
    #[serde(skip_serializing_if = "is_default")]
    pub prisoners: u8,
    /// Loot markers taken from a town.
    #[serde(skip_serializing_if = "is_default")]
    pub markers: u8,
}

impl Party {
    pub const NONE: Self = Self { privateers: 0, loyalists: 0, highlanders: 0, civilians: 0, prisoners: 0, markers: 0 };

    pub fn is_empty(self) -> bool {
        self == Self::NONE
    }

    pub fn soldiers(self) -> u8 {
        self.loyalists + self.highlanders
    }

    /// Markers and prisoners, each worth 1.
    pub fn loot(self) -> u8 {
        self.prisoners + self.markers
    }

    /// How many of one side's fighters it has.
    pub fn strength(self, force: Force) -> u8 {
        match force {
            Force::Privateers => self.privateers,
            Force::Loyalists => self.soldiers(),
        }
    }

    /// One side's fighters alone.
    pub fn fighters(self, force: Force) -> Self {
        match force {
            Force::Privateers => Self { privateers: self.privateers, ..Self::NONE },
            Force::Loyalists => Self { loyalists: self.loyalists, highlanders: self.highlanders, ..Self::NONE },
        }
    }

    /// Up to `count` of its loot, prisoners first (rule 22).
    pub(crate) fn pick_loot(self, count: u8) -> Self {
        let prisoners = count.min(self.prisoners);
        Self { prisoners, markers: (count - prisoners).min(self.markers), ..Self::NONE }
    }

    /// Applies `each` to the two counts of every kind.
    pub(crate) fn combine(self, other: Self, each: impl Fn(u8, u8) -> u8) -> Self {
        Self {
            privateers: each(self.privateers, other.privateers),
            loyalists: each(self.loyalists, other.loyalists),
            highlanders: each(self.highlanders, other.highlanders),
            civilians: each(self.civilians, other.civilians),
            prisoners: each(self.prisoners, other.prisoners),
            markers: each(self.markers, other.markers),
        }
    }
}

impl Add for Party {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        self.combine(other, u8::add)
    }
}

impl AddAssign for Party {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Sub for Party {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.combine(other, u8::sub)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reinforcement {
    Militia,
    Highlanders,
}

impl Reinforcement {
    pub const ALL: [Self; 2] = [Self::Highlanders, Self::Militia];

    /// The edge where it enters a sea or a land area, if it can (rule 25).
    pub fn edge(self, by_sea: bool) -> Option<Edge> {
        match (self, by_sea) {
            (Self::Militia, false) => Some(Edge::South),
            (Self::Militia, true) => None,
            (Self::Highlanders, false) => Some(Edge::North),
            (Self::Highlanders, true) => Some(Edge::East),
        }
    }

    pub fn party(self) -> Party {
        match self {
            Self::Militia => Party { loyalists: 4, ..Party::NONE },
            Self::Highlanders => Party { highlanders: 4, ..Party::NONE },
        }
    }
}
