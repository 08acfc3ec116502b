//! Why a request changed nothing.

use privateer_rules::{Illegal, ScenarioError, StoredError};

use crate::record::GameId;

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
    #[error("{0:#}")]
    Failed(#[from] anyhow::Error),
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
