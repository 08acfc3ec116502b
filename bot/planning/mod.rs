//! What a player does in private: laying out a plan, trying moves in a sandbox, and keeping notes.
//! The table runs plans. Nothing here changes a game, except by asking it to start a journey.

mod handle;
mod notes;
mod plans;
mod replay;
mod sandboxes;

pub use handle::Planning;
pub use notes::{MAX_NOTES_CHARS, Private};
pub use plans::{PlanEdit, PlanPage};
pub use sandboxes::{SandboxEdit, SandboxPage};
