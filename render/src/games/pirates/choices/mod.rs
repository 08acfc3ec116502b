//! The private pictures that go with a choice.

pub mod orders;
pub mod preview;
pub mod shipyard;
