//! The version of what is stored.

/// The version of every stored JSON value, and of an export.
pub const FORMAT: u32 = 1;
