//! Clocks and spans. All spans are in seconds.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use privateer_rules::text::{count, quote};
use serde::{Deserialize, Serialize};

pub const HOUR: i64 = 3600;
pub const DAY: i64 = 24 * HOUR;

pub trait Clock: Send + Sync {
    /// Unix seconds.
    fn now(&self) -> i64;
}

pub struct SystemClock;

impl Clock for SystemClock {
    fn now(&self) -> i64 {
        jiff::Timestamp::now().as_second()
    }
}

/// A point in table time, which stands still while the bot is down, so that no player is charged for an outage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, sqlx::Type)]
#[sqlx(transparent)]
pub struct Moment(i64);

impl Add<i64> for Moment {
    type Output = Self;

    fn add(self, seconds: i64) -> Self {
        Self(self.0 + seconds)
    }
}

impl Sub for Moment {
    type Output = i64;

    fn sub(self, earlier: Self) -> i64 {
        self.0 - earlier.0
    }
}

/// The present by both clocks.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub unix: i64,
    pub moment: Moment,
}

impl Now {
    pub fn new(unix: i64, seconds_down: i64) -> Self {
        Self { unix, moment: Moment(unix - seconds_down) }
    }

    /// When a moment comes if the bot stays up.
    pub fn unix_of(self, moment: Moment) -> i64 {
        self.unix + (moment - self.moment)
    }
}

/// The time allowed for a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    None,
    Hours(u16),
}

impl Pace {
    pub const SUGGESTED: [Self; 7] = [
        Self::None,
        Self::Hours(6),
        Self::Hours(12),
        Self::Hours(24),
        Self::Hours(48),
        Self::Hours(72),
        Self::Hours(168),
    ];
    const MOST_DAYS: u16 = 14;

    pub fn seconds(self) -> Option<i64> {
        match self {
            Self::None => None,
            Self::Hours(hours) => Some(i64::from(hours) * HOUR),
        }
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.seconds().map_or_else(|| "none".to_owned(), span_words))
    }
}

impl FromStr for Pace {
    type Err = String;

    fn from_str(typed: &str) -> Result<Self, String> {
        let tidy = typed.trim().to_lowercase();
        let (number, unit) = tidy.split_at(tidy.find(|c: char| !c.is_ascii_digit()).unwrap_or(tidy.len()));
        let hours_each = match unit.trim() {
            "none" | "off" | "never" if number.is_empty() => return Ok(Self::None),
            "h" | "hr" | "hrs" | "hour" | "hours" => Some(1),
            "d" | "day" | "days" => Some(24),
            "w" | "week" | "weeks" => Some(168),
            _ => None,
        };
        let hours = number.parse::<u16>().ok().zip(hours_each).and_then(|(number, each)| number.checked_mul(each));
        hours.filter(|hours| (1..=Self::MOST_DAYS * 24).contains(hours)).map(Self::Hours).ok_or_else(|| {
            let most = Self::MOST_DAYS;
            format!(
                "{} is not a span I know. Write none, or from 1 hour to {most} days, as 12h or 2 days.",
                quote(typed)
            )
        })
    }
}

/// A span in the largest unit that tells it well: "40 minutes", "36 hours", "2 days".
pub fn span_words(seconds: i64) -> String {
    match seconds {
        ..60 => count(seconds, "second"),
        60..HOUR => count(seconds / 60, "minute"),
        _ if seconds % DAY == 0 => count(seconds / DAY, "day"),
        _ => count((seconds + HOUR / 2) / HOUR, "hour"),
    }
}
