//! What belongs to a user or to a server, and not to one game.

mod servers;
mod users;
mod zones;

pub use servers::{KEEP_AFTER_REMOVAL, Servers};
pub use users::{Erased, Users};
pub use zones::{describe_zone, find_zone, suggest_zones};
