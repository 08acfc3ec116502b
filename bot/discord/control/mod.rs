//! What a button, menu or form stands for. All of it is in its custom id, so a control outlives a restart.
//! Messages stay in channels for good, so these ids are a released format.

mod any;
mod club;
mod planning;
mod tutorial;

pub use any::{Action, Control};
pub use club::EventAction;
pub use planning::{PlanAction, SandboxAction, StandingChoice};
pub use tutorial::TutorialAction;
