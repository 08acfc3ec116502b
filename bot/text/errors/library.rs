//! The words for a [`LibraryRefusal`].

use std::fmt;

use privateer_rules::Scenario;
use privateer_rules::text::quote;

use crate::error::LibraryRefusal;

impl fmt::Display for LibraryRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::MissingGlyphs(letters) => {
                write!(
                    f,
                    "The map's fonts lack {}. Write its names in Latin, Greek or Cyrillic letters.",
                    quote(letters)
                )
            }
            Self::NotText(error) => error.fmt(f),
            Self::Invalid(error) => write!(f, "That scenario cannot be played: {error}"),
            Self::FileTooLarge => write!(f, "A scenario file may be {} kB at most.", Scenario::MOST_BYTES / 1000),
            Self::OutsideServer => f.write_str("Only a server keeps scenarios. Here, play yours with /game new file:."),
            Self::NameIsBuiltIn(name) => {
                write!(f, "{} is a built-in scenario. Change the name = line of yours.", quote(name))
            }
            Self::NameTaken(name) => {
                write!(f, "Someone else added {}. Change the name = line of yours.", quote(name))
            }
            Self::Full { max } => {
                write!(f, "This server has {max} scenarios, the limit. Make room with /scenario remove.")
            }
            Self::NotAdded => {
                f.write_str("This server has added no such scenario, and the built-in ones stay. See /scenario list.")
            }
            Self::InSeveralGames(name) => write!(f, "Several games have a {}. Say which with game:.", quote(name)),
            Self::NameNotWhole(name) => {
                write!(f, "Nothing was removed. If you mean {}, give its whole name.", quote(name))
            }
            Self::NotYoursToRemove => f.write_str("Only whoever added a scenario, or an organiser, can remove it."),
        }
    }
}
