//! The loops that run with nobody asking: the computer's turns, the timers, and any other queue of work.

mod computer;
mod queues;
mod timekeeper;

pub use computer::play_computers;
pub use queues::run_queues;
pub use timekeeper::{Liveness, keep_time};
