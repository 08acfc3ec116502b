//! What a player can decide.

use serde::{Deserialize, Serialize};

use super::{AreaId, Edge, Force, Party, Place, Position, VesselId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Action {
    Place {
        to: AreaId,
    },
    Activate,
    /// A vessel sails; a `Goal::Vessel` is boarded.
    Sail {
        vessel: VesselId,
        to: Goal,
    },
    /// Fighters march, attack, land or embark.
    March {
        from: Place,
        to: Goal,
        squad: Squad,
        loot: u8,
    },
    MoveCivilians {
        from: AreaId,
        to: Goal,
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
        to: Goal,
        squad: Squad,
    },
    RetreatVessel {
        to: Goal,
    },
    End,
}

/// Where a move or retreat leads.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    Area(AreaId),
    Vessel(VesselId),
    Off,
}

impl Goal {
    pub fn place(self) -> Option<Place> {
        match self {
            Self::Area(area) => Some(Place::Area(area)),
            Self::Vessel(vessel) => Some(Place::Vessel(vessel)),
            Self::Off => None,
        }
    }
}

impl From<Place> for Goal {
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
    pub(super) fn first_of(pool: Party, force: Force, count: u8) -> Self {
        let pool = pool.fighters(force);
        let plain = pool.privateers + pool.loyalists;
        Self { count, highlanders: count.saturating_sub(plain).min(pool.highlanders) }
    }

    pub(super) fn party(self, force: Force) -> Party {
        match force {
            Force::Privateers => Party { privateers: self.count, ..Party::NONE },
            Force::Loyalists => {
                Party { loyalists: self.count - self.highlanders, highlanders: self.highlanders, ..Party::NONE }
            }
        }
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

    pub fn has_entered(self, at: &Position) -> bool {
        match self {
            Self::Militia => at.militia_entered,
            Self::Highlanders => at.highlanders_entered,
        }
    }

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

    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Militia => "militia",
            Self::Highlanders => "highlanders",
        }
    }
}
