//! The words for the bot's own failures.

use std::fmt;

use crate::error::Error;
use crate::store::Outage;

impl std::error::Error for Error {}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Illegal(illegal) => illegal.fmt(f),
            Self::Table(refusal) => refusal.fmt(f),
            Self::Panel(refusal) => refusal.fmt(f),
            Self::Plan(refusal) => refusal.fmt(f),
            Self::Club(refusal) => refusal.fmt(f),
            Self::History(refusal) => refusal.fmt(f),
            Self::Library(refusal) => refusal.fmt(f),
            Self::Lesson(refusal) => refusal.fmt(f),
            Self::Settings(refusal) => refusal.fmt(f),
            Self::Request(refusal) => refusal.fmt(f),
            Self::Repeated => f.write_str("That was already done."),
            Self::Damaged => {
                f.write_str("The record of this game is damaged. An organiser can free the channel with /game end.")
            }
            Self::Outage(Outage::Locked, _) => {
                f.write_str("My database is busy, so nothing was changed. Try again in a minute.")
            }
            Self::Outage(Outage::DiskFull, _) => f.write_str(
                "My disk is full or failing, so nothing was changed. Tell whoever hosts me, and try again later.",
            ),
            Self::Panicked => f.write_str(
                "Something went wrong on my side. \
                 If it keeps happening, an organiser can free the channel with /game end.",
            ),
            Self::Internal(error) => write!(f, "{error:#}"),
        }
    }
}

impl Error {
    /// The words for someone who is not the host, and so is not shown the details of an internal fault.
    pub fn for_player(&self) -> String {
        match self {
            Self::Internal(_) => "Something went wrong on my side. \
                 Check /status, and try again in a minute if nothing happened."
                .to_owned(),
            other => other.to_string(),
        }
    }
}
