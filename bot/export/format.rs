//! The JSON of an export. It is a released format.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::record::ParticipantId;

#[derive(Serialize, Deserialize)]
pub(super) struct Export {
    pub format: u32,
    pub game: String,
    pub scenario: String,
    pub seed_sha256: String,
    /// It is `None` until the game is over.
    pub seed: Option<String>,
    pub last_hash: String,
    pub players: Vec<Player>,
    /// Each holds a step's hashed contents and its `hash`.
    pub steps: Vec<Map<String, Value>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Player {
    #[serde(rename = "key")]
    pub participant: ParticipantId,
    pub name: String,
    pub seats: Vec<String>,
}
