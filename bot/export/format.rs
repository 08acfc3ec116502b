//! The JSON of an export. It is a released format.

use serde::{Deserialize, Serialize};

use crate::record::ParticipantId;

/// The version of an export, which is counted apart from the database's.
pub(super) const EXPORT_FORMAT: u32 = 1;

/// The name of an export that is compressed with Zstandard ends in this.
pub const COMPRESSED_EXTENSION: &str = "zst";

/// Every key of an export but `steps`, whose entries each hold a step's hashed contents and its `hash`.
#[derive(Serialize, Deserialize)]
pub(super) struct Heading {
    pub format: u32,
    pub game: String,
    pub scenario: String,
    pub seed_sha256: String,
    /// It is `None` until the game is over.
    pub seed: Option<String>,
    pub last_hash: String,
    pub players: Vec<Player>,
    /// Those who took part and have erased their names. The first release's exports leave them out.
    pub erased: Option<Vec<Player>>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Player {
    #[serde(rename = "key")]
    pub participant: ParticipantId,
    pub name: String,
    pub seats: Vec<String>,
}
