//! The loops that run with nobody asking: the computer's turns, the timers, packing, reviews, and any other queue of work.

mod computer;
mod packer;
mod queues;
mod reviewer;
mod timekeeper;

pub use computer::play_computers;
pub use packer::{keep_packing, pack_all};
pub use queues::{Urgency, run_queues};
pub use reviewer::keep_reviewing;
pub use timekeeper::{Liveness, keep_time};
