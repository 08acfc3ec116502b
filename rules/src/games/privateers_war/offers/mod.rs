//! What the order panel offers. These files find the facts, and `text/offers.rs` puts them into words.

mod actors;
mod barred;
mod facts;
mod groups;
mod proposals;
mod threats;
mod warnings;

pub use facts::Fact;
pub use groups::Group;
pub use threats::Threat;
pub use warnings::Warning;
