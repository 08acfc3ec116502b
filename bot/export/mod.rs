//! A game as a file that anyone can check, and the check itself. `docs/dice.md` states the format.

mod ending;
mod format;
mod read;
mod review;
mod seating;
mod verify;
mod write;

pub use format::COMPRESSED_EXTENSION;
pub use review::review;
#[cfg(test)]
pub use verify::Verified;
pub use verify::verify;
pub use write::{Export, Exports};
