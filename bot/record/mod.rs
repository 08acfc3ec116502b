//! What is kept about games and people. The store saves these types and the table changes them.
//! Their JSON forms are released formats: add to them with defaults, and never rename.

mod game;
mod ids;
mod post;
mod preferences;
mod standing;
mod step;
mod time;

pub use game::{Game, Person, Posted, Seed, Venue, Writing};
pub use ids::{ChannelId, Front, GameId, GuildId, InteractionId, Key, MessageId, Revision, RoleId, UserId};
pub use post::{Lane, Notice, Post, TurnView};
pub use preferences::{Config, QuietHours, Settings};
pub use standing::{
    Cause, Chair, Computer, Ending, Late, Nudge, Offer, Pause, Proposal, Score, Shown, Stage, Standing, Terms,
    TurnClock,
};
pub use step::{Consent, Entry, Step, chain_root, link};
pub use time::{Clock, DAY, HOUR, Moment, Now, Pace, SystemClock, span_words};

/// The version of every stored JSON value, and of an export.
pub const FORMAT: u32 = 1;
