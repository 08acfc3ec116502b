//! A validated scenario.

use super::ships::{Die, Nation, Ship, Warship};
use super::squares::Board;
use crate::game::Lineup;

#[derive(Clone, Debug)]
pub struct BaltimoreClipper {
    pub(crate) name: String,
    pub(crate) lineup: Lineup,
    pub(crate) board: Board,
    pub(crate) rounds: u16,
    pub(crate) clipper: Warship,
    pub(crate) navy: Warship,
}

impl BaltimoreClipper {
    pub fn board(&self) -> Board {
        self.board
    }

    /// The number of the last round.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    /// `None` for the Merchant, who neither fires nor is fired on.
    pub fn warship(&self, ship: Ship) -> Option<&Warship> {
        match ship {
            Ship::Clipper => Some(&self.clipper),
            Ship::Navy => Some(&self.navy),
            Ship::Merchant => None,
        }
    }

    pub fn move_die(&self, ship: Ship) -> Die {
        self.warship_of(ship.nation()).move_die
    }

    pub(crate) fn warship_of(&self, nation: Nation) -> &Warship {
        match nation {
            Nation::Americans => &self.clipper,
            Nation::British => &self.navy,
        }
    }

    pub fn starting_row(&self, nation: Nation) -> u8 {
        match nation {
            Nation::Americans => 0,
            Nation::British => self.board.rows - 1,
        }
    }
}
