//! Tournaments, lessons and the list of games, as Discord's messages and threads.

mod lesson;
mod lobby;
mod pictures;
mod taps;
mod tournament;
mod visibility;
mod worker;

pub use lesson::{next_step, save_writing};
pub use lobby::{join_listed, lobby_beside, lobby_page, look_for_game};
pub use taps::{event_message, export, tap_event};
pub use visibility::Places;
pub use worker::run_events;
