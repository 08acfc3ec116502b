//! The words for a [`PlanRefusal`].

use std::fmt;

use privateer_rules::text::quote;
use privateer_rules::{Plan, PlanFault};

use crate::error::PlanRefusal;
use crate::record::Sandbox;

impl fmt::Display for PlanRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(_, PlanFault::Full) => write!(
                f,
                "A plan holds {} steps at most, and {} journeys. Remove one first.",
                Plan::MOST_STEPS,
                Plan::MOST_JOURNEYS
            ),
            Self::Step(step, PlanFault::Unreachable) => {
                write!(f, "“{step}” cannot be planned, because the turn would be over by then.")
            }
            Self::Step(step, PlanFault::Doubtful(doubt)) => {
                write!(f, "“{step}” cannot be planned as the real game stands. {doubt}")
            }
            Self::NoTurnToPlan => f.write_str(
                "There is no turn to plan just now. Try again once the game is set up and your own turn is over.",
            ),
            Self::NothingToKeep { round } => {
                write!(
                    f,
                    "The sandbox shows no order of yours for round {round}, your next turn. Play that turn first."
                )
            }
            Self::SandboxFull => {
                write!(f, "A sandbox holds {} moves at most. Step back, or start again.", Sandbox::MOST_MOVES)
            }
            Self::NoDiceToChange => f.write_str("The last move rolled no die. Step to one that did."),
            Self::NotDice(typed) => write!(f, "{} is not a list of dice. Write their faces, as 6 5 1.", quote(typed)),
            Self::NoSuchFace { sides, face } => write!(f, "That die has {sides} sides, so it cannot show {face}."),
            Self::NotesTooLong { max } => write!(f, "Notes hold {max} characters at most. Shorten them."),
        }
    }
}
