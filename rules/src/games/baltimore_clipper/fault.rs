//! Why an action is refused. `text/refusals.rs` gives each fault its words and its rule number.

use super::board::{Heading, Ship, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    // It is not the time for the order.
    GameOver,
    OtherSideActs,
    AllPlaced,
    MustPlace(Ship),
    MustRoll,
    MustSail { ship: Ship, distance: u8 },

    // Placing.
    StartTaken { ship: Ship, to: Square, by: Ship },
    NotOnStartingLine { ship: Ship, to: Square },

    // Rolling.
    NotYourShip(Ship),
    AlreadyRolled(Ship),

    // Firing before the move.
    ShotAfterRoll,
    AlreadyFired,
    DiagonalShot,
    OutOfRange,

    // Sailing.
    BadLine { ship: Ship, to: Square, why: LineFault },
}

/// Why a ship may not sail to a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LineFault {
    OffTheBoard,
    NoMove,
    NotStraight,
    Diagonal,
    WrongLength { rolled: u8 },
    Blocked(Heading),
}
