//! Why a setting is refused.

use crate::record::{InvalidHours, InvalidPace};

#[derive(Debug)]
pub enum SettingsRefusal {
    InvalidPace(InvalidPace),
    InvalidHours(InvalidHours),
    UnknownZone(String),
    AmbiguousZone { typed: String, zones: Vec<String> },
    BankForReminders,
    HolidayTooLong { days_left: u16 },
    NotAnAdmin,
    ChannelNotListed,
    TooManyChannels { max: usize },
}
