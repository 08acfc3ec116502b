//! Delivering the outbox to Discord.

mod dispatch;
mod send_error;
mod sender;

pub use dispatch::deliver_posts;
