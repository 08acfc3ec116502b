//! The record of a game: a chain of steps, each with the position after it.

use privateer_rules::dice::Roll;
use privateer_rules::{Seat, Seats, Turn};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};
use sha2::{Digest, Sha256};

use super::ids::{InteractionId, ParticipantId, Revision};
use super::table_state::{Computer, Ending};

/// The position after a step is by far its largest part, so it is loaded apart, and only when it is needed.
#[derive(Clone, Debug, PartialEq)]
pub struct Step {
    pub revision: Revision,
    pub rules_version: u32,
    pub made_at: i64,
    /// Who made the step. It is `None` for the computer and the clock.
    pub by: Option<ParticipantId>,
    /// The latest interaction that a player made. The dice depend on it.
    pub interaction: InteractionId,
    /// The turn that it was made in.
    pub turn: Turn,
    pub entry: Entry,
    pub dice: Vec<Roll>,
    /// In the game's own JSON.
    pub events: String,
    pub hash: String,
    /// Whether a later step took this one back.
    pub undone: bool,
    /// What gave the order in its player's place. It is no part of the hash.
    pub origin: Option<Origin>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "lowercase")]
pub enum Origin {
    Standing,
    Plan,
    /// It involved no decision, and was given as the turn came to its player.
    Unasked,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Entry {
    Start,
    /// `seats` are the awaited ones that its giver held.
    Order {
        seats: Seats,
        order: String,
    },
    /// Takes back the step `from`, whose order is given, and every order since.
    Undo {
        from: Revision,
        order: String,
        consent: Consent,
    },
    /// A deadline passed. `running` counts the deadlines missed in a row.
    TimeOut {
        seats: Seats,
        running: u8,
        forfeits: bool,
    },
    Reseated {
        seat: Seat,
        left: Vec<ParticipantId>,
        joined: Option<ParticipantId>,
        computer: Option<Computer>,
    },
    /// `for_at_most` is in seconds.
    Paused {
        for_at_most: Option<i64>,
    },
    Resumed,
    Closed {
        ending: Ending,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Consent {
    /// No die was rolled and nobody else had acted.
    NotNeeded,
    /// There is no other player to ask.
    Unopposed,
    GivenBy(ParticipantId),
}

impl Step {
    /// Everything that the step's hash covers, given the position after it.
    pub fn contents(&self, position: &str) -> serde_json::Result<Value> {
        let mut contents = self.contents_but_position()?;
        contents["position"] = serde_json::from_str(position)?;
        Ok(contents)
    }

    pub fn contents_but_position(&self) -> serde_json::Result<Value> {
        Ok(json!({
            "step": self.revision,
            "rules_version": self.rules_version,
            "time": self.made_at,
            "by": self.by,
            // This is text, because many JSON readers round large numbers.
            "interaction": self.interaction.to_string(),
            "turn": self.turn,
            "entry": self.entry,
            "dice": self.dice,
            "events": serde_json::from_str::<Value>(&self.events)?,
        }))
    }
}

/// The hash that comes before the first step's.
pub fn chain_root(title: &str, scenario: &str, seed_hash: &str) -> String {
    link("", json!({ "game": title, "scenario": scenario, "seed_sha256": seed_hash }))
}

/// The next hash of the chain: see `docs/dice.md`.
pub fn link(previous: &str, mut contents: Value) -> String {
    contents.sort_all_objects();
    hex::encode(Sha256::digest(format!("{previous}{contents}")))
}
