//! What the computer knows of Pirates.

mod candidates;
mod evaluation;
mod voyages;

use self::evaluation::Outlook;
use super::{Action, Flag, Pirates, Position};
use crate::computer::{Effort, Strategy};
use crate::game::{Odds, Seat, Side};

/// The lead, in gold, at which a side is rated to win about 85% of the time.
const CLEAR_LEAD: f32 = 12.0;

impl Strategy for Pirates {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        let lead = Outlook::new(self, at, Flag::ALL[usize::from(side.0)]).lead();
        0.5 + 0.5 * lead / lead.hypot(CLEAR_LEAD)
    }

    /// `/pass` is not one, as a shot may be waiting on it.
    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn candidates(&self, at: &Position, _: Seat, into: &mut Vec<Action>) {
        self.list_candidates(at, into);
    }

    fn effort(&self) -> Effort {
        Effort { iterations: 1200, ..Effort::USUAL }
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        self.attack_odds(at, action)
    }
}
