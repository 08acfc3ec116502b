//! Delivering the outbox to Discord.

mod dispatch;
mod sender;

pub use dispatch::deliver_posts;
