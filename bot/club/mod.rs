//! Tournaments and lessons, and finding a game.
//!
//! A request changes an event's state and returns. A worker then asks [`Club::next_work`] what is left to do, and does
//! it a step at a time. Each step is one transaction, so an event goes on from wherever a crash left it.

mod class;
mod class_report;
mod entries;
mod handle;
mod lobbies;
pub mod pairing;
mod progress;
pub mod rounds;
mod rulings;
mod spreadsheet;
pub mod standings;

pub use class::{LessonPart, LessonStep, Pupil};
pub use class_report::class_chart;
#[cfg(test)]
pub use entries::MAX_ENTRANTS;
pub use entries::NewTournament;
pub use handle::{Club, Which};
pub use progress::{Board, Work};
pub use spreadsheet::results_csv;
