//! A user's holiday, which stops their clocks in all their games.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use serde::{Deserialize, Serialize};

use super::ids::ParticipantId;
use super::time::DAY;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Holiday {
    /// When the latest holiday ends or ended, as a Unix time.
    until: i64,
    /// The year in which it began, and the days charged to that year.
    year: i16,
    days_taken: u16,
}

/// A holiday that a game's channel has been told of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Absence {
    pub player: ParticipantId,
    /// A Unix time.
    pub until: i64,
}

impl Holiday {
    pub const DAYS_A_YEAR: u16 = 30;

    /// When it ends, if it is going on.
    pub fn ends(self, now: i64) -> Option<i64> {
        Some(self.until).filter(|&until| until > now)
    }

    pub fn days_left(self, now: i64) -> u16 {
        Self::DAYS_A_YEAR.saturating_sub(if self.year == year_of(now) { self.days_taken } else { 0 })
    }

    /// Ends any holiday, and gives back its whole days that were not used.
    fn ended(self, now: i64) -> Self {
        // A day that has begun counts, or holidays of a minute would cost nothing.
        let refund = u16::try_from((self.until - now - 1) / DAY).unwrap_or_default();
        Self { until: self.until.min(now), days_taken: self.days_taken.saturating_sub(refund), ..self }
    }

    /// A holiday from now, in place of any that is going on, so one of no days ends that. It fails with the days that are left.
    pub fn taken(self, days: u16, now: i64) -> Result<Self, u16> {
        let left = self.ended(now).days_left(now);
        let days_taken = Self::DAYS_A_YEAR - left.checked_sub(days).ok_or(left)?;
        Ok(Self { until: now + i64::from(days) * DAY, year: year_of(now), days_taken })
    }
}

fn year_of(unix: i64) -> i16 {
    Timestamp::from_second(unix).map_or(0, |time| TimeZone::UTC.to_datetime(time).year())
}
