//! Clocks and durations. All durations are in seconds.

use std::fmt;
use std::ops::{Add, Sub};
use std::str::FromStr;

use privateer_rules::text::count;
use serde::{Deserialize, Serialize};

pub const MINUTE: i64 = 60;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

pub trait Clock: Send + Sync {
    /// The present, in Unix seconds.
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
pub struct TableTime(i64);

impl Add<i64> for TableTime {
    type Output = Self;

    fn add(self, seconds: i64) -> Self {
        Self(self.0 + seconds)
    }
}

impl Sub for TableTime {
    type Output = i64;

    fn sub(self, earlier: Self) -> i64 {
        self.0 - earlier.0
    }
}

/// The present, in Unix time and in table time.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    pub unix: i64,
    pub table_time: TableTime,
}

impl Now {
    pub fn new(unix: i64, seconds_down: i64) -> Self {
        Self { unix, table_time: TableTime(unix - seconds_down) }
    }

    /// The Unix time at which a table time will come, if the bot stays up.
    pub fn unix_of(self, table_time: TableTime) -> i64 {
        self.unix + (table_time - self.table_time)
    }

    /// The table time at which a Unix time will come, if the bot stays up.
    pub fn table_time_of(self, unix: i64) -> TableTime {
        self.table_time + (unix - self.unix)
    }
}

/// The time allowed for a turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    None,
    Hours(u16),
    /// Each side has a bank of so many hours, which each turn tops up by the increment, never past full.
    Bank {
        hours: u16,
        increment: u16,
    },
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
    pub const SUGGESTED_BANKS: [Self; 2] =
        [Self::Bank { hours: 72, increment: 12 }, Self::Bank { hours: 168, increment: 24 }];
    pub const MAX_DAYS: u16 = 14;

    /// The most time that a turn can have.
    pub fn seconds(self) -> Option<i64> {
        match self {
            Self::None => None,
            Self::Hours(hours) | Self::Bank { hours, .. } => Some(i64::from(hours) * HOUR),
        }
    }

    /// A bank's size and increment, in seconds.
    pub fn bank(self) -> Option<(i64, i64)> {
        let Self::Bank { increment, .. } = self else { return None };
        Some((self.seconds()?, i64::from(increment) * HOUR))
    }

    /// In a game with banks, the time for a reaction: a day or the increment, whichever is longer, up to a whole bank.
    pub fn reaction_time(self) -> Option<i64> {
        self.bank().map(|(size, increment)| size.min(increment.max(DAY)))
    }

    /// The least time that a player has left when they are warned or told again: a quarter, up to 12 hours or half
    /// of an increment.
    pub fn fair_notice(self) -> Option<i64> {
        let most = self.bank().map_or(i64::MAX, |(_, increment)| increment / 2);
        Some((self.seconds()? / 4).min(12 * HOUR).min(most))
    }
}

impl fmt::Display for Pace {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.seconds().map_or_else(|| "none".to_owned(), duration_words))?;
        self.bank().map_or(Ok(()), |(_, increment)| write!(f, " + {}", duration_words(increment)))
    }
}

/// Text that is not a duration that a turn may have.
#[derive(Debug, PartialEq, Eq)]
pub struct InvalidPace(pub String);

impl FromStr for Pace {
    type Err = InvalidPace;

    fn from_str(typed: &str) -> Result<Self, InvalidPace> {
        let text = typed.trim().to_lowercase();
        if matches!(text.as_str(), "none" | "off" | "never") {
            return Ok(Self::None);
        }
        let pace = match text.split_once('+').filter(|(bank, _)| !bank.is_empty()) {
            None => whole_hours(&text).map(Self::Hours),
            Some((bank, increment)) => whole_hours(bank.trim())
                .zip(whole_hours(increment.trim()))
                .filter(|(hours, increment)| increment <= hours)
                .map(|(hours, increment)| Self::Bank { hours, increment }),
        };
        pace.ok_or_else(|| InvalidPace(typed.to_owned()))
    }
}

fn whole_hours(text: &str) -> Option<u16> {
    let duration = text.parse::<jiff::Span>().ok()?.to_duration(jiff::SpanRelativeTo::days_are_24_hours()).ok()?;
    let hours = u16::try_from(duration.as_hours()).ok().filter(|_| duration.as_secs() % HOUR == 0)?;
    (1..=Pace::MAX_DAYS * 24).contains(&hours).then_some(hours)
}

/// A duration in the largest unit that suits it: "40 minutes", "36 hours", "2 days".
pub fn duration_words(seconds: i64) -> String {
    match seconds {
        ..60 => count(seconds, "second"),
        60..HOUR => count(seconds / 60, "minute"),
        _ if seconds % DAY == 0 => count(seconds / DAY, "day"),
        _ => count((seconds + HOUR / 2) / HOUR, "hour"),
    }
}
