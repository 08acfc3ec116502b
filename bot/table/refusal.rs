//! Why a request changed nothing.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;
use privateer_rules::{Illegal, ScenarioError, StoredError};

use crate::record::GameId;
use crate::store::Outage;

pub type Answer<T> = Result<T, Refusal>;

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    /// Plain text that names the cause and the way out.
    #[error("{0}")]
    Said(String),
    #[error("The game has moved on since that was shown, so nothing was done.")]
    Stale,
    #[error("This channel already has a game. Finish it, or start yours in another channel or thread.")]
    ChannelTaken,
    /// The same interaction came twice, and the first was applied.
    #[error("That was already done.")]
    Repeated,
    #[error("The record of this game is damaged. An organiser can free the channel with /game end.")]
    Damaged(GameId),
    #[error("{words}", words = outage_words(*.0))]
    Unsaved(Outage, anyhow::Error),
    #[error(
        "Something went wrong on my side. If it keeps happening, an organiser can free the channel with /game end."
    )]
    Panicked,
    #[error("{0:#}")]
    Failed(anyhow::Error),
}

fn outage_words(outage: Outage) -> &'static str {
    match outage {
        Outage::Locked => "My database is busy, so nothing was changed. Try again in a minute.",
        Outage::DiskFull => {
            "My disk is full or failing, so nothing was changed. Tell whoever hosts me, and try again later."
        }
    }
}

/// Turns a panic into a refusal, so that one game's fault stops no other.
pub async fn contained<T>(work: impl Future<Output = Answer<T>>) -> Answer<T> {
    AssertUnwindSafe(work).catch_unwind().await.unwrap_or(Err(Refusal::Panicked))
}

impl From<anyhow::Error> for Refusal {
    fn from(error: anyhow::Error) -> Self {
        match Outage::behind(&error) {
            Some(outage) => Self::Unsaved(outage, error),
            None => Self::Failed(error),
        }
    }
}

pub fn refuse<T>(reason: impl Into<String>) -> Answer<T> {
    Err(Refusal::Said(reason.into()))
}

impl From<Illegal> for Refusal {
    fn from(illegal: Illegal) -> Self {
        Self::Said(illegal.to_string())
    }
}

impl From<ScenarioError> for Refusal {
    fn from(error: ScenarioError) -> Self {
        Self::Said(format!("That scenario cannot be played: {error}"))
    }
}

impl From<StoredError> for Refusal {
    fn from(error: StoredError) -> Self {
        Self::Failed(error.into())
    }
}
