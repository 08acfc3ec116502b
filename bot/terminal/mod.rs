//! The terminal front, and the tools that need no Discord.

mod editor;
mod files;
mod play;
mod simulate;
mod tools;

pub use play::play;
pub use simulate::simulate;
pub use tools::{backup, check, referee, verify};

/// `println!` that returns an error, where that would panic, when the reader has gone.
macro_rules! out {
    ($($text:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($text)*)?
    }};
}
use out;
