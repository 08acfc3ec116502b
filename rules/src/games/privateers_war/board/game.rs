//! A validated scenario.

use super::areas::{AreaId, Board};
use super::distances::Distances;
use super::pieces::{Party, Place, VesselId};
use crate::game::Lineup;
use crate::kit::ids::Roster;

#[derive(Clone, Debug)]
pub struct PrivateersWar {
    pub(crate) name: String,
    pub(crate) lineup: Lineup,
    pub(crate) rounds: u16,
    pub(crate) board: Board,
    pub(crate) distances: Distances,
    /// The figures that start in each area.
    pub(crate) starting_figures: Roster<AreaId, Party>,
    pub(crate) sloops: Roster<VesselId, Sloop>,
    pub(crate) starting_privateers: u8,
}

/// A sloop as the game starts.
#[derive(Clone, Debug)]
pub struct Sloop {
    pub name: String,
    /// `None` if the player places her.
    pub area: Option<AreaId>,
    pub aboard: Party,
}

impl PrivateersWar {
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The number of the last round.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    /// The raid is over once this many privateers are lost (rule 26).
    pub fn loss_limit(&self) -> u8 {
        self.starting_privateers / 2 + 1
    }

    /// Every area, and every vessel that the scenario has.
    pub(crate) fn all_places(&self) -> impl Iterator<Item = Place> {
        let vessels = self.sloops.ids().chain([VesselId::BOAT]);
        self.board.areas.ids().map(Place::Area).chain(vessels.map(Place::Vessel))
    }

    /// Whether the defenders of `field` have the blockhouse's cover (rule 15).
    pub(crate) fn is_fortified(&self, field: Place) -> bool {
        self.board.blockhouse().map(Place::Area) == Some(field)
    }
}
