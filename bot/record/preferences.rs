//! What a user and a server have chosen.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use privateer_rules::Reaction;
use serde::{Deserialize, Serialize};

use super::holiday::Holiday;
use super::ids::{ChannelId, RoleId};
use super::standing::{StandingOrder, StandingOrders};
use super::time::Pace;

/// A user's choices, for all their games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub remind_every: Pace,
    pub quiet: Option<QuietHours>,
    /// The IANA name of the user's time zone.
    pub zone: String,
    /// Whether the user leaves retreats and return fire to the computer.
    pub delegates: bool,
    /// They take the place of `delegates`, kind by kind.
    pub standing_orders: StandingOrders,
    /// Whether reminders come by direct message.
    pub reminds_directly: bool,
    pub holiday: Holiday,
    /// How many steps of each title's guided game are done.
    pub tutorial_places: BTreeMap<String, usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            remind_every: Pace::Hours(24),
            quiet: None,
            zone: "UTC".to_owned(),
            delegates: false,
            standing_orders: StandingOrders::new(),
            reminds_directly: false,
            holiday: Holiday::default(),
            tutorial_places: BTreeMap::new(),
        }
    }
}

impl Settings {
    pub fn standing_order(&self, kind: &Reaction) -> Option<StandingOrder> {
        self.standing_orders.get(kind.id).cloned().or(self.delegates.then_some(StandingOrder::Computer))
    }

    /// The seconds from a Unix time to the end of the user's quiet hours, or 0 outside those hours.
    pub fn quiet_for(&self, unix: i64) -> i64 {
        self.quiet_around(unix).map_or(0, |quiet| quiet.end - unix)
    }

    /// The spell of quiet hours that a Unix time falls in. It follows the user's wall clock, even on a night when
    /// that is put forward or back.
    pub fn quiet_around(&self, unix: i64) -> Option<Range<i64>> {
        let (quiet, zone) = (self.quiet?, TimeZone::get(&self.zone).unwrap_or(TimeZone::UTC));
        let today = zone.to_datetime(Timestamp::from_second(unix).ok()?).date();
        let at =
            |date: Date, hour: u8| Some(zone.to_timestamp(date.at(hour.try_into().ok()?, 0, 0, 0)).ok()?.as_second());
        let starting_on = |date: Date| {
            let ends_on = if quiet.until < quiet.from { date.tomorrow().ok()? } else { date };
            Some(at(date, quiet.from)?..at(ends_on, quiet.until)?)
        };
        [today.yesterday().ok()?, today].into_iter().filter_map(starting_on).find(|spell| spell.contains(&unix))
    }
}

/// Whole hours of the day, which may span midnight.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuietHours {
    pub from: u8,
    pub until: u8,
}

/// Text that is not a range of hours.
#[derive(Debug, PartialEq, Eq)]
pub struct InvalidHours(pub String);

impl QuietHours {
    /// Reads `22-7`, or `none`.
    pub fn parse(typed: &str) -> Result<Option<Self>, InvalidHours> {
        let tidy = typed.trim().to_lowercase().replace("to", "-").replace('–', "-");
        if matches!(tidy.as_str(), "none" | "off") {
            return Ok(None);
        }
        let hour =
            |text: &str| text.trim().trim_end_matches(":00").parse::<u8>().ok().filter(|&h| h <= 24).map(|h| h % 24);
        match tidy.split_once('-').and_then(|(from, until)| hour(from).zip(hour(until))) {
            Some((from, until)) if from != until => Ok(Some(Self { from, until })),
            _ => Err(InvalidHours(typed.to_owned())),
        }
    }
}

impl fmt::Display for QuietHours {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:02}:00 to {:02}:00", self.from, self.until)
    }
}

/// A server's choices.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Config {
    /// Where games may start, their threads included. Empty allows every channel.
    pub channels: Vec<ChannelId>,
    /// The organisers' role. Without one, whoever may manage the channel is an organiser.
    pub organiser: Option<RoleId>,
    pub pace: Pace,
}
