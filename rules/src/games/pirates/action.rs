//! The decisions that a player can make.

use super::board::cargo::{Crew, Item, Role};
use super::board::hex::{Facing, Pose};
use super::board::roster::{Nation, ShipId};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Fleet(Pick),
    Move {
        ship: ShipId,
        course: Course,
    },
    WeighAnchor {
        ship: ShipId,
        facing: Facing,
    },
    /// Her own shot, or return fire when that is asked for.
    Shoot {
        ship: ShipId,
        target: ShipId,
    },
    Board {
        ship: ShipId,
        target: ShipId,
    },
    Explore {
        ship: ShipId,
        trade: Trade,
    },
    Repair {
        ship: ShipId,
    },
    Scuttle {
        ship: ShipId,
    },
    CastOff {
        ship: ShipId,
    },
    Take(Spoils),
    /// Declines return fire, spoils or a free move.
    Pass,
    /// Ends the turn, or the choosing of a fleet.
    End,
}

impl Action {
    /// The ship that it names to act.
    pub fn ship(self) -> Option<ShipId> {
        match self {
            Self::Move { ship, .. }
            | Self::WeighAnchor { ship, .. }
            | Self::Shoot { ship, .. }
            | Self::Board { ship, .. }
            | Self::Explore { ship, .. }
            | Self::Repair { ship }
            | Self::Scuttle { ship }
            | Self::CastOff { ship } => Some(ship),
            Self::Fleet(_) | Self::Take(_) | Self::Pass | Self::End => None,
        }
    }
}

/// One step in choosing a fleet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    Ready(Nation),
    Ship(ShipId),
    Crew(ShipId, Role),
    Drop(ShipId),
}

/// Where a move ends, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub to: Pose,
    pub then: Option<Finish>,
}

/// What lets a ship stop with movement to spare.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Finish {
    Dock,
    Contact(ShipId),
    Tow(ShipId),
}

/// One step of exploring. With nothing to take or leave, it is the first look at an island.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trade {
    /// The other ship; `None` is the island where she is docked.
    pub partner: Option<ShipId>,
    pub take: Option<Load>,
    pub leave: Option<Item>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Load {
    /// As many coins as fit, the best first.
    Gold,
    One(Item),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Spoils {
    BestCoin,
    Crew(Crew),
}
