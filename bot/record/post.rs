//! What a game has yet to tell its channel. Each post is one request to Discord, so that it can be retried whole.

use privateer_rules::Seats;
use serde::{Deserialize, Serialize};

use super::{ChannelId, Key, MessageId, Offer, Revision};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Post {
    /// The game's first message, sent or brought up to date: its lobby, and then who plays by what terms.
    Card,
    /// Make the log's thread.
    OpenLog,
    Log {
        from: Revision,
        to: Revision,
    },
    /// A hand-over: a new turn message.
    Turn {
        view: TurnView,
        ping: Vec<Key>,
    },
    /// Bring the turn message up to date. Only the latest of these is worth sending.
    Refresh(TurnView),
    /// Take the buttons off an old turn message.
    Retire(MessageId),
    Notice(Notice),
    /// The result, which tells the story from the step `since`.
    Finale {
        since: Revision,
        ping: Vec<Key>,
    },
}

/// A queue of posts that go out in order. Each channel has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, sqlx::FromRow)]
pub struct Lane {
    pub channel: ChannelId,
    /// The lane for what nobody waits on: a log in its own thread, and taking buttons off old messages.
    pub aside: bool,
}

impl Lane {
    pub fn main(channel: ChannelId) -> Self {
        Self { channel, aside: false }
    }
}

impl std::fmt::Display for Lane {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "the posts of channel {}", self.channel)
    }
}

/// What a turn message shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnView {
    /// The first step that it tells.
    pub since: Revision,
    pub revision: Revision,
    /// The seats whose players must act.
    pub seats: Seats,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Notice {
    /// A step that should not wait for the log, such as a time-out.
    Step(Revision),
    Offered {
        offer: Offer,
        to: Vec<Key>,
    },
    Declined {
        offer: Offer,
        by: Key,
    },
    Reminder {
        to: Vec<Key>,
    },
    /// `deadline` is a Unix time.
    Warning {
        to: Vec<Key>,
        deadline: i64,
    },
    /// Someone filed their write-up.
    Report(Key),
    LogOpened,
}

impl Post {
    /// Whether a later post about the turn makes it pointless.
    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Refresh(_))
    }

    pub fn is_log(&self) -> bool {
        matches!(self, Self::OpenLog | Self::Log { .. } | Self::Notice(Notice::LogOpened))
    }

    pub fn supersedes_edits(&self) -> bool {
        matches!(self, Self::Refresh(_) | Self::Turn { .. } | Self::Finale { .. })
    }
}
