//! The bot's token and application, and the one server that it is in.

pub const TOKEN: &str = "stand-in.token.never-to-be-logged";
pub const GUILD: u64 = 700 << 22;
pub const APPLICATION: u64 = 42;
