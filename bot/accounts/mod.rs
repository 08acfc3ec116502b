//! What belongs to a user or to a server, and not to one game.

mod servers;
mod users;

pub use servers::{KEEP_AFTER_REMOVAL, Servers};
pub use users::Users;
