//! How each of the table's posts looks in a channel.

mod card;
mod game_over;
mod log;
mod notice;
mod turn;
mod writer;

pub use game_over::replay_alt_text;
pub use writer::PostWriter;
