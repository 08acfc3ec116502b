//! A game as a file that anyone can check, and the check itself. `docs/dice.md` states the format.

mod format;
mod verify;
mod write;

pub use verify::verify;
pub use write::export_json;
