//! Why a plan stops.

use std::fmt;

use super::stored::Plan;
use crate::kit::text::percent;

#[derive(Clone, Debug, PartialEq)]
pub enum Doubt {
    /// The rules refuse an order, for this reason.
    Illegal(String),
    /// The order would go to another piece than it was planned for.
    OtherPiece,
    EnemyNear(String),
    WorseOdds {
        planned: f64,
        now: f64,
    },
    /// It was no attack when it was planned.
    BecameAttack,
    /// The panel would ask for confirmation, with this warning.
    Grave(String),
    Opportunity(String),
    JourneyBlocked,
    JourneyTooLong,
    /// The turn that the plan was for went by without it.
    TurnPassed,
    /// Working the plan out failed.
    Fault,
}

/// Where a plan stopped, and why.
#[derive(Clone, Debug, PartialEq)]
pub struct Stop {
    /// The name of the step that was not given, if the doubt is about one.
    pub step: Option<String>,
    pub doubt: Doubt,
}

impl From<Doubt> for Stop {
    fn from(doubt: Doubt) -> Self {
        Self { step: None, doubt }
    }
}

impl fmt::Display for Doubt {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(words) | Self::Grave(words) | Self::Opportunity(words) => f.write_str(words),
            Self::OtherPiece => f.write_str("That piece is not the one to move."),
            Self::EnemyNear(enemy) => write!(f, "An enemy is near: {enemy}."),
            Self::WorseOdds { planned, now } => {
                write!(f, "Its chance has fallen from {} to {}.", percent(*planned), percent(*now))
            }
            Self::BecameAttack => f.write_str("It would now be an attack."),
            Self::JourneyBlocked => f.write_str("The piece is not as it was, or its way is shut."),
            Self::JourneyTooLong => write!(f, "A journey lasts {} rounds at most.", Plan::MOST_JOURNEY_ROUNDS),
            Self::Fault => f.write_str("Something went wrong on my side."),
            Self::TurnPassed => f.write_str("The turn that it was for has gone by."),
        }
    }
}
