//! What a game has yet to tell its channel. Each post is one request to Discord, so that it can be retried whole.

use std::hash::Hash;

use privateer_rules::Seats;
use serde::{Deserialize, Serialize};

use super::holiday::Absence;
use super::ids::{ChannelId, MessageId, ParticipantId, Revision};
use super::table_state::Offer;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Post {
    /// Send or update the game's first message, which shows its lobby, and later its players and terms.
    Card,
    /// Make the log's thread.
    OpenLog,
    /// Add these steps to the log. They are one turn, or a few if the log has fallen behind.
    Log {
        from: Revision,
        to: Revision,
    },
    /// Send a new turn message, because someone else is to act.
    Turn {
        view: TurnView,
        ping: Vec<ParticipantId>,
    },
    /// Bring the turn message up to date. Only the latest of these is worth sending.
    Refresh(TurnView),
    /// Take the buttons off an old turn message.
    #[serde(rename = "retire")]
    RemoveButtons(MessageId),
    Notice(Notice),
    /// Remind a player by direct message, or in the channel if that fails.
    DirectReminder(ParticipantId),
    /// Send the result, with the story from the step `since` on.
    #[serde(rename = "finale")]
    GameOver {
        since: Revision,
        ping: Vec<ParticipantId>,
    },
    /// Close the log's thread with the chart and summary of the game's review.
    Review,
    /// Take the buttons off the last turn message, and then add the replay to the message that has the result.
    Replay {
        result: MessageId,
        since: Revision,
        last_turn: Option<MessageId>,
    },
}

/// A queue of posts that go out in order. Each channel has two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Lane {
    pub channel: ChannelId,
    /// Whether it carries what nobody waits for: a log in its own thread, a replay, and the removal of old buttons.
    pub low_priority: bool,
}

impl Lane {
    pub fn main(channel: ChannelId) -> Self {
        Self { channel, low_priority: false }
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
        to: Vec<ParticipantId>,
    },
    Declined {
        offer: Offer,
        by: ParticipantId,
    },
    Reminder {
        to: Vec<ParticipantId>,
    },
    /// The ping that starts their clock, where no turn message has sounded for them. It always sounds.
    YourMove {
        to: Vec<ParticipantId>,
    },
    /// The deadline, a Unix time, is near.
    Warning {
        to: Vec<ParticipantId>,
        deadline: i64,
    },
    /// Someone filed their write-up.
    Report(ParticipantId),
    LogOpened,
    Holiday(Absence),
    HolidayOver {
        player: ParticipantId,
        ping: bool,
    },
}

impl Post {
    /// Whether this edits the turn message, and so can be dropped for a later post about the turn.
    pub fn is_edit(&self) -> bool {
        matches!(self, Self::Refresh(_))
    }

    /// Whether it changes an old message in a way that nobody waits for.
    pub fn is_low_priority(&self) -> bool {
        matches!(self, Self::RemoveButtons(_) | Self::Replay { .. })
    }

    pub fn is_log(&self) -> bool {
        matches!(self, Self::OpenLog | Self::Log { .. } | Self::Review | Self::Notice(Notice::LogOpened))
    }

    /// Those whom this tells that they have yet to move, if that is all it says.
    pub fn reminds(&self) -> Option<&[ParticipantId]> {
        match self {
            Self::Notice(Notice::Reminder { to } | Notice::YourMove { to } | Notice::Warning { to, .. }) => Some(to),
            Self::DirectReminder(to) => Some(std::slice::from_ref(to)),
            _ => None,
        }
    }

    pub fn supersedes_edits(&self) -> bool {
        matches!(self, Self::Refresh(_) | Self::Turn { .. } | Self::GameOver { .. })
    }
}
