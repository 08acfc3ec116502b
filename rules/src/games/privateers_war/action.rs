//! What a player can decide.

use std::ops::Range;

use super::board::{AreaId, Force, Party, Place, Reinforcement, VesselId};
use super::position::Position;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Place {
        to: AreaId,
    },
    Activate,
    /// A vessel sails; a `Destination::Vessel` is boarded.
    Sail {
        vessel: VesselId,
        to: Destination,
    },
    /// Fighters march, attack, land or embark.
    March {
        from: Place,
        to: Destination,
        squad: Squad,
        loot: u8,
    },
    MoveCivilians {
        from: AreaId,
        to: Destination,
        count: u8,
    },
    Shoot {
        from: Place,
        target: Place,
        squad: Squad,
    },
    Plunder {
        from: AreaId,
    },
    Spike,
    Reinforce {
        unit: Reinforcement,
        to: AreaId,
    },
    Retreat {
        to: Destination,
        squad: Squad,
    },
    RetreatVessel {
        to: Destination,
    },
    End,
}

impl Action {
    /// The activations that it takes (rules 2, 6 and 25).
    pub fn cost(self, at: &Position) -> u8 {
        match self {
            Self::March { from, to, .. } => vessel_at_beach(from, to).map_or(1, |vessel| at[vessel].beach_cost()),
            Self::Sail { .. }
            | Self::MoveCivilians { .. }
            | Self::Shoot { .. }
            | Self::Plunder { .. }
            | Self::Spike
            | Self::Reinforce { .. } => 1,
            Self::Place { .. } | Self::Activate | Self::Retreat { .. } | Self::RetreatVessel { .. } | Self::End => 0,
        }
    }

    pub(crate) fn step(self) -> TurnStep {
        match self {
            Self::Place { .. } => TurnStep::Placing,
            Self::Activate => TurnStep::Activating,
            Self::Retreat { .. } | Self::RetreatVessel { .. } => TurnStep::Retreating,
            _ => TurnStep::Ordering,
        }
    }
}

/// The vessel of a march that is a landing or an embarking.
pub fn vessel_at_beach(from: Place, to: Destination) -> Option<VesselId> {
    match (from, to) {
        (Place::Vessel(vessel), _) | (_, Destination::Vessel(vessel)) => Some(vessel),
        _ => None,
    }
}

/// The part of a turn that an order belongs to.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TurnStep {
    Placing,
    Activating,
    Ordering,
    Retreating,
}

/// Where a move or retreat leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Destination {
    Area(AreaId),
    Vessel(VesselId),
    Off,
}

impl Destination {
    pub fn place(self) -> Option<Place> {
        match self {
            Self::Area(area) => Some(Place::Area(area)),
            Self::Vessel(vessel) => Some(Place::Vessel(vessel)),
            Self::Off => None,
        }
    }
}

impl From<Place> for Destination {
    fn from(place: Place) -> Self {
        match place {
            Place::Area(area) => Self::Area(area),
            Place::Vessel(vessel) => Self::Vessel(vessel),
        }
    }
}

/// The fighters that an order is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Squad {
    pub count: u8,
    /// How many of `count` are Highlanders.
    pub highlanders: u8,
}

impl Squad {
    /// `count` of one side's fighters in `pool`, plain soldiers before Highlanders.
    pub(crate) fn first_of(pool: Party, force: Force, count: u8) -> Self {
        let pool = pool.fighters(force);
        let plain = pool.privateers + pool.loyalists;
        Self { count, highlanders: count.saturating_sub(plain).min(pool.highlanders) }
    }

    /// How many Highlanders there may be among `count` of one side's fighters in `pool`.
    pub(crate) fn highlander_range(pool: Party, force: Force, count: u8) -> Range<u8> {
        Self::first_of(pool, force, count).highlanders..pool.fighters(force).highlanders.min(count) + 1
    }

    /// The most that it can carry of `portable` loot (rule 22).
    pub(crate) fn most_loot(self, portable: u8) -> u8 {
        portable.min(self.count)
    }

    pub(crate) fn party(self, force: Force) -> Party {
        match force {
            Force::Privateers => Party { privateers: self.count, ..Party::NONE },
            Force::Loyalists => {
                Party { loyalists: self.count - self.highlanders, highlanders: self.highlanders, ..Party::NONE }
            }
        }
    }
}
