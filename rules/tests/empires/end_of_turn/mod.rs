//! When you end your turn (rules 12 to 17).

mod fleets;
mod privateers;
