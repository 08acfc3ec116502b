//! The clock of those who must act. It runs only once they have been told, and while they can play.

use privateer_rules::Side;
use serde::{Deserialize, Serialize};

use super::ids::{ParticipantId, Revision};
use super::time::TableTime;

/// The time taken by those who must act.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TurnClock {
    /// When the turn began or the lobby opened, moved later by the length of every stop.
    /// While the clock is stopped, this allows for the time that the stop is expected to last.
    pub started: TableTime,
    /// The seconds that the previous players had used. If they undo their last order, their clock goes on from here.
    pub earlier_used: i64,
    pub warned: bool,
    #[serde(rename = "nudges")]
    pub reminders: Vec<SentReminder>,
    /// While the clock is stopped, the seconds that had been used by then.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stopped_after: Option<i64>,
    /// Whether the game's posts are failing to reach its channel.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub held: bool,
    /// The awaited players for whom no ping has sounded yet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub untold: Vec<Untold>,
    /// The deadline that the channel shows, as a Unix time.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub shown_deadline: Option<i64>,
    /// In a game with time banks, the seconds that this clock allows.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub allowed: Option<i64>,
    /// The side whose bank has yet to be charged for this clock. A reaction is charged to none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub bank_of: Option<Side>,
}

/// A side's time bank.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bank {
    pub side: Side,
    pub left: i64,
    /// The last round whose increment it has had, so that an undo earns none.
    pub round: u16,
}

impl TurnClock {
    pub fn starting(started: TableTime) -> Self {
        Self { started, ..Self::default() }
    }

    /// Moves the start, and the reminders that count from it.
    pub fn move_start(&mut self, to: TableTime) {
        let by = to - std::mem::replace(&mut self.started, to);
        self.reminders.iter_mut().for_each(|reminder| reminder.at = reminder.at + by);
    }

    /// Whether a post's delivery may start the clock.
    pub fn waits_for_post(&self) -> bool {
        self.held || !self.untold.is_empty()
    }
}

/// A reminder that was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SentReminder {
    pub to: ParticipantId,
    pub at: TableTime,
}

/// A player who must act, and has not yet heard so.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Untold {
    pub player: ParticipantId,
    /// The game's step when they came to need telling. An older turn message does not tell them.
    pub since: Revision,
    pub ping: Ping,
}

/// Where the ping that a player is owed has got to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Ping {
    /// It is in a turn message that has not been delivered.
    InTurnMessage,
    /// It is to be sent at this Unix time, when their quiet hours are over.
    DueAt(i64),
    /// It is in a notice that has not been delivered.
    InNotice,
    /// That notice was rejected, and another is due at this Unix time, or when their quiet hours are then over.
    AgainAt(i64),
}
