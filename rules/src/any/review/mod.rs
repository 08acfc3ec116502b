//! The computer's opinion of decisions: advice on one that is due, and the review of a whole game.
//! `docs/reviews.md` has the method.

mod advice;
mod erased;
mod estimate;
mod report;
mod reviewer;

pub use advice::Advice;
pub(crate) use erased::AnyJudging;
pub use report::{Decision, JudgedOrder, Review, SideReview, TurnReview};
pub use reviewer::Reviewer;
