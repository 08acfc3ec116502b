//! Identifiers. Each has its own type, so that one cannot be passed for another.

use std::fmt;
use std::hash::Hash;

use serde::{Deserialize, Serialize};

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident($inner:ty);)+) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(pub $inner);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    )+};
}

ids! {
    GameId(i64);
    /// A tournament or a lesson.
    EventId(i64);
    UserId(i64);
    GuildId(i64);
    ChannelId(i64);
    MessageId(i64);
    RoleId(i64);
    /// The id of a Discord command or tap. It is 0 in the terminal.
    InteractionId(i64);
    /// A person's number within one game. Steps hold this and not a user id, so that a user can be erased.
    ParticipantId(u32);
}

/// The number of a game's latest step: 0 in the lobby, 1 once it is set up.
pub type Revision = u32;

/// Where a game is played. Each front sees only its own games, so they can share a database.
#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "lowercase")]
pub enum Front {
    Discord,
    Terminal,
}
