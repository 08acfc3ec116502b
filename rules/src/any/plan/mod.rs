//! Plans: orders that a player lays out beforehand, and the conditions under which they are given.

mod doubt;
mod draft;
mod erased;
mod risk;
mod run;
mod stored;

pub use doubt::{Doubt, Stop};
pub use draft::{Draft, PlanFault};
pub(crate) use erased::AnyPlanning;
pub use run::Next;
pub use stored::{Caution, Plan};
