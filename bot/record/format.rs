//! The version of what is stored.

/// The version of every stored JSON value. The tables that hold them change by migrations, and an export has its own.
pub const FORMAT: u32 = 1;
