//! Trains the computer's learned values by self-play, and measures them. `docs/training.md` says how to use it.

pub mod boards;
mod calibration;
mod cli;
pub mod fitting;
pub mod luck;
mod matches;
pub mod projecting;
pub mod self_play;
pub mod solver;
mod training;
pub mod tuning;

pub use cli::{Projecting, Tuning, run};
