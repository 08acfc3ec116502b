//! The error that every part of the bot returns.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use privateer_rules::{Illegal, ScenarioError, StoredError};

use super::club::ClubRefusal;
use super::history::HistoryRefusal;
use super::lesson::LessonRefusal;
use super::library::LibraryRefusal;
use super::panel::PanelRefusal;
use super::plan::PlanRefusal;
use super::request::RequestRefusal;
use super::settings::SettingsRefusal;
use super::table::TableRefusal;
use crate::record::{InvalidHours, InvalidPace};
use crate::store::{Outage, StoreError};

pub type Result<T, E = Error> = std::result::Result<T, E>;

#[derive(Debug)]
pub enum Error {
    /// The rules refuse an order, or do not know a name.
    Illegal(Illegal),
    Table(TableRefusal),
    Panel(PanelRefusal),
    Plan(PlanRefusal),
    Club(ClubRefusal),
    History(HistoryRefusal),
    Library(LibraryRefusal),
    Lesson(LessonRefusal),
    Settings(SettingsRefusal),
    Request(RequestRefusal),
    /// The same interaction came twice, and the first was applied.
    Repeated,
    /// What is stored for the game cannot be read.
    Damaged,
    /// The database is locked or the disk is full. The same request may work later.
    Outage(Outage, StoreError),
    Panicked,
    /// A fault in the bot. Its details are for the host's log, and not for a player on Discord.
    Internal(anyhow::Error),
}

/// Returns a refusal as an error.
pub fn refuse<T>(refusal: impl Into<Error>) -> Result<T> {
    Err(refusal.into())
}

/// Turns a panic into an error, so that a fault in one game stops no other.
pub async fn catch_panic<T>(work: impl Future<Output = Result<T>>) -> Result<T> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or(Err(Error::Panicked))
}

/// Lets `?` and [`refuse`] put each type in its variant.
macro_rules! conversions {
    ($($source:ty => $convert:expr,)+) => {$(
        impl From<$source> for Error {
            fn from(source: $source) -> Self {
                $convert(source)
            }
        }
    )+};
}

conversions! {
    Illegal => Self::Illegal,
    TableRefusal => Self::Table,
    PanelRefusal => Self::Panel,
    PlanRefusal => Self::Plan,
    ClubRefusal => Self::Club,
    HistoryRefusal => Self::History,
    LibraryRefusal => Self::Library,
    LessonRefusal => Self::Lesson,
    SettingsRefusal => Self::Settings,
    RequestRefusal => Self::Request,
    anyhow::Error => Self::Internal,
    ScenarioError => |error| Self::Library(LibraryRefusal::Invalid(error)),
    InvalidPace => |error| Self::Settings(SettingsRefusal::InvalidPace(error)),
    InvalidHours => |error| Self::Settings(SettingsRefusal::InvalidHours(error)),
    StoredError => |error| Self::Internal(anyhow::Error::new(error)),
}

impl From<StoreError> for Error {
    fn from(error: StoreError) -> Self {
        match error.outage() {
            Some(outage) => Self::Outage(outage, error),
            None => Self::Internal(error.into()),
        }
    }
}
