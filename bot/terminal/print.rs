//! Printing to standard output.

/// Like `println!`, but it returns an error where that would panic, which is when the reader has closed the pipe.
macro_rules! out {
    ($($text:tt)*) => {{
        use std::io::Write;
        writeln!(std::io::stdout(), $($text)*)?
    }};
}
pub(super) use out;
