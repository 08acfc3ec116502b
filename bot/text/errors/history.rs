//! The words for a [`HistoryRefusal`].

use std::fmt;

use crate::error::HistoryRefusal;

impl fmt::Display for HistoryRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NothingToShow => {
                f.write_str("That game has not started, so there is nothing to show. /status lists its seats.")
            }
            Self::NoRecord => {
                f.write_str("That game has not started, so it has no record. Pick an earlier one with game:.")
            }
            Self::TooLargeToSend => f.write_str("Even compressed, that record is over this server's upload limit. Ask for it in a server with a higher one."),
            Self::ReviewOfLiveGame => {
                f.write_str("That game is not over, and a review would be advice. Pick a finished one with game:.")
            }
            Self::ReviewFailed => f.write_str("I could not review that game. /log and /replay still show it."),
            Self::NoSuchRound { last } => write!(f, "That game's log runs from round 1 to round {last}."),
        }
    }
}
