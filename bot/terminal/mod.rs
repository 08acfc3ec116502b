//! The terminal front, and the tools that need no Discord.

mod editor;
mod files;
mod play;
mod print;
mod review;
mod simulate;
mod tools;

pub use play::play;
pub use review::review;
pub use simulate::simulate;
pub use tools::{backup, check, referee, verify};
