//! A game of any title, for callers that serve every game alike.

pub(crate) mod erased;
mod menu;
mod referee;
pub(crate) mod resolve;
mod scenario;
mod state;
mod title;

pub use erased::Event;
pub use menu::{Choice, Menu};
pub use referee::{RefereeError, Refereed, Report, referee};
pub use scenario::{Scenario, StoredError};
pub use state::{State, Step};
pub use title::{BuiltIn, Title};
