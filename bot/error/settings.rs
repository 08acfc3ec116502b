//! Why a setting is refused.

use crate::record::{InvalidHours, InvalidPace};

#[derive(Debug)]
pub enum SettingsRefusal {
    InvalidPace(InvalidPace),
    InvalidHours(InvalidHours),
    UnknownZone(String),
    NotAnAdmin,
    ChannelNotListed,
    TooManyChannels { max: usize },
}
