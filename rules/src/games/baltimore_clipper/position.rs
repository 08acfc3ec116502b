//! Everything that changes during a chase.

use std::ops::{Index, IndexMut};

use serde::{Deserialize, Serialize};

use super::board::{BaltimoreClipper, Nation, Ship, Square};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Position {
    pub round: u16,
    /// The side that opens every round, once the die has said which.
    pub first: Option<Nation>,
    pub active: Nation,
    pub phase: Phase,
    clipper: ShipState,
    navy: ShipState,
    merchant: ShipState,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct ShipState {
    /// `None` until she is placed.
    pub square: Option<Square>,
    /// Her hit segments that are filled.
    pub damage: u8,
    /// She has fired this turn.
    pub fired: bool,
    /// She has finished this turn.
    pub moved: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Placing(Ship),
    /// The active side is to roll a MOVE die, and perhaps to fire first.
    Rolling,
    /// A ship has rolled, and has at least one line to sail.
    Moving {
        ship: Ship,
        distance: u8,
    },
    Over(Ending),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ending {
    MerchantCaptured,
    NavySunk,
    ClipperSunk,
    ConvoyEscaped,
}

/// How a ship was lost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fate {
    Captured,
    Sunk,
}

impl Ending {
    pub fn winner(self) -> Nation {
        match self {
            Self::MerchantCaptured | Self::NavySunk => Nation::Americans,
            Self::ClipperSunk | Self::ConvoyEscaped => Nation::British,
        }
    }

    /// The ship that was lost, and how.
    pub fn loss(self) -> Option<(Ship, Fate)> {
        match self {
            Self::MerchantCaptured => Some((Ship::Merchant, Fate::Captured)),
            Self::NavySunk => Some((Ship::Navy, Fate::Sunk)),
            Self::ClipperSunk => Some((Ship::Clipper, Fate::Sunk)),
            Self::ConvoyEscaped => None,
        }
    }
}

impl Position {
    pub(crate) fn opening() -> Self {
        let unplaced = ShipState::default();
        Self {
            round: 1,
            first: None,
            active: Nation::Americans,
            phase: Phase::Placing(Ship::Clipper),
            clipper: unplaced,
            navy: unplaced,
            merchant: unplaced,
        }
    }

    /// How a ship was lost, if the game ended with her loss.
    pub fn fate(&self, ship: Ship) -> Option<Fate> {
        let Phase::Over(ending) = self.phase else { return None };
        ending.loss().filter(|&(lost, _)| lost == ship).map(|(_, fate)| fate)
    }

    /// The active side's ships that have not finished this turn.
    pub fn yet_to_move(&self) -> impl Iterator<Item = Ship> {
        Ship::ALL.into_iter().filter(|&ship| ship.nation() == self.active && !self[ship].moved)
    }

    /// The ships that the next order may be for.
    pub fn due_ships(&self) -> Vec<Ship> {
        match self.phase {
            Phase::Placing(ship) | Phase::Moving { ship, .. } => vec![ship],
            Phase::Rolling => self.yet_to_move().collect(),
            Phase::Over(_) => Vec::new(),
        }
    }

    /// Lets every ship fire and move again.
    pub(crate) fn ready_all(&mut self) {
        self.phase = Phase::Rolling;
        for ship in Ship::ALL {
            (self[ship].fired, self[ship].moved) = (false, false);
        }
    }

    /// Where a ship is, once the placing is over.
    pub(crate) fn square(&self, ship: Ship) -> Square {
        self[ship].square.expect("every ship is placed before the first turn")
    }

    pub(crate) fn ship_on(&self, square: Square) -> Option<Ship> {
        Ship::ALL.into_iter().find(|&ship| self[ship].square == Some(square))
    }

    /// Whether `ship`, if she were on `square`, would be next to `other`.
    pub(crate) fn would_meet(&self, ship: Ship, square: Square, other: Option<Ship>) -> bool {
        other.and_then(|other| self[other].square).is_some_and(|other| ship.is_next_to(square, other))
    }

    pub(crate) fn has_target_in_range(&self, ship: Ship) -> bool {
        self[ship].square.is_some_and(|square| self.would_meet(ship, square, ship.target()))
    }

    /// How far a ship must sail, if she has rolled and is yet to move.
    pub fn rolled_distance(&self, ship: Ship) -> Option<u8> {
        match self.phase {
            Phase::Moving { ship: mover, distance } if mover == ship => Some(distance),
            _ => None,
        }
    }
}

impl BaltimoreClipper {
    /// How many of a warship's hit segments are not yet filled.
    pub fn hits_left(&self, at: &Position, ship: Ship) -> Option<u8> {
        self.warship(ship).map(|_| self.segments_left(at, ship.nation()))
    }

    /// The hit segments left to a side's warship.
    pub(crate) fn segments_left(&self, at: &Position, nation: Nation) -> u8 {
        self.warship_of(nation).hits.saturating_sub(at[nation.warship()].damage)
    }
}

impl Index<Ship> for Position {
    type Output = ShipState;

    fn index(&self, ship: Ship) -> &ShipState {
        match ship {
            Ship::Clipper => &self.clipper,
            Ship::Navy => &self.navy,
            Ship::Merchant => &self.merchant,
        }
    }
}

impl IndexMut<Ship> for Position {
    fn index_mut(&mut self, ship: Ship) -> &mut ShipState {
        match ship {
            Ship::Clipper => &mut self.clipper,
            Ship::Navy => &mut self.navy,
            Ship::Merchant => &mut self.merchant,
        }
    }
}
