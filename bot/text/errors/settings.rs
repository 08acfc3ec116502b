//! The words for a [`SettingsRefusal`].

use std::fmt;

use privateer_rules::text::{count, either, quote};

use crate::error::SettingsRefusal;
use crate::record::{Holiday, Pace};

impl fmt::Display for SettingsRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::InvalidPace(typed) => write!(
                f,
                "{} is not a span I know. Write none, or from 1 hour to {} days, as 12h or 2 days. \
                 A time bank is two spans, the larger first, as 3 days + 12 hours.",
                quote(&typed.0),
                Pace::MAX_DAYS
            ),
            Self::InvalidHours(typed) => write!(
                f,
                "{} is not a range of hours. Write two on the 24-hour clock, as 22-7, or none.",
                quote(&typed.0)
            ),
            Self::UnknownZone(typed) => write!(
                f,
                "{} is not a time zone. Type a large city near you and pick it, as America/Halifax.",
                quote(typed)
            ),
            Self::AmbiguousZone { typed, zones } => {
                write!(f, "{} could be {}. Give the one that you mean.", quote(typed), either(zones))
            }
            Self::BankForReminders => f.write_str("Reminders take one span, as 12h or 2 days, or none."),
            Self::HolidayTooLong { days_left } => write!(
                f,
                "You have {} of holiday left this year, of {}. Ask for no more than that.",
                count(*days_left, "day"),
                Holiday::DAYS_A_YEAR
            ),
            Self::NotAnAdmin => {
                f.write_str("Changing a server's settings takes its Manage Server permission. Ask an admin.")
            }
            Self::ChannelNotListed => {
                f.write_str("That channel is not on the list. To keep games to some channels, add each with allow:.")
            }
            Self::TooManyChannels { max } => write!(f, "The list holds {max} channels at most."),
        }
    }
}
