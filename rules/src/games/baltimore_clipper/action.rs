//! What a player can decide.

use super::board::{Ship, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Puts the next ship on her starting line.
    Place { to: Square },
    /// Fires before rolling to move.
    Shoot,
    /// Rolls a ship's MOVE die.
    Activate { ship: Ship },
    /// Sails the ship that has just rolled.
    Move { to: Square },
}

/// An action that `check` has accepted, with what it found out on the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Checked {
    Place { ship: Ship, to: Square },
    Shoot,
    Activate { ship: Ship },
    Sail(Course),
}

/// A line that a ship may sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub ship: Ship,
    pub to: Square,
    /// Where she would roll her FIRE die.
    pub fires_from: Option<Square>,
    /// Where she would take the Merchant or, being the Merchant, be taken.
    pub capture_at: Option<Square>,
}
