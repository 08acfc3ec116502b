//! The types that are stored about games and people.
//! Their JSON is a released format: give a new field a default, and keep a stored name with `serde(rename)`.

mod event;
mod format;
mod game;
mod holiday;
mod ids;
mod post;
mod preferences;
mod sandbox;
mod standing;
mod step;
mod table_state;
mod time;
mod turn_clock;

pub use event::{Act, Event, EventStage, EventState, Fixture, FixtureResult, Format, Ruling, Verdict};
pub use format::FORMAT;
pub use game::{DRAW, Game, Person, PostIds, Seed, Venue, Writing, possible_results, result_name};
pub use holiday::{Absence, Holiday};
pub use ids::{
    ChannelId, EventId, Front, GameId, GuildId, InteractionId, MessageId, ParticipantId, Revision, RoleId, UserId,
};
pub use post::{Lane, Notice, Post, TurnView};
pub use preferences::{Config, InvalidHours, QuietHours, Settings};
pub use sandbox::{Sandbox, SandboxMove};
pub use standing::{StandingOrder, StandingOrders};
pub use step::{Consent, Entry, Origin, Step, chain_root, link};
pub use table_state::{
    AnnouncedTurn, Arrangement, Cause, Computer, Ending, HintTaken, LatePolicy, MAX_TIME_OUTS, Offer, Pause, Proposal,
    Score, SeatState, Source, Stage, Successor, TableState, Terms,
};
pub use time::{Clock, DAY, HOUR, InvalidPace, MINUTE, Now, Pace, SystemClock, TableTime, duration_words};
pub use turn_clock::{Bank, Ping, SentReminder, TurnClock, Untold};
