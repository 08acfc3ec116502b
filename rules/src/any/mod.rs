//! A game of any title, for callers that serve every game alike.

pub(crate) mod erased;
mod menu;
mod offer;
mod opaque;
mod panel;
mod plan;
mod reactions;
mod referee;
pub(crate) mod resolve;
mod review;
mod scenario;
mod state;
mod title;
mod tutorial;

pub use menu::{Choice, Menu};
pub use offer::{Key, Offer};
pub use opaque::Event;
pub use panel::{Link, MOST_PICKS, Panel, Pick, Press, Tap, TappedGame, View};
pub use plan::{Caution, Doubt, Draft, Next, Plan, PlanFault, Stop};
pub use referee::{RefereeError, Refereed, Report, referee};
pub use review::{Advice, Decision, JudgedOrder, Review, Reviewer, SideReview, TurnReview};
pub use scenario::{Scenario, StoredError};
pub use state::{State, Step};
pub use title::{BuiltIn, Title};
pub use tutorial::{Tutorial, TutorialChoice, TutorialStep};
