//! What the computer knows of Land on Fire. It plans for one general at a time, so it can sit beside people.

mod appraisal;
mod candidates;
mod errands;
mod weights;

use self::appraisal::Appraisal;
use self::errands::Planner;
use super::{Action, Deed, GOVERNMENT, LandOnFire, Phase, Position};
use crate::computer::{Effort, Strategy};
use crate::game::{Game, Odds, Seat, Side};

/// The lead, in regiments, that counts as three chances in four. It is large so that a risk is weighed by its mean.
const CLEAR_LEAD: f32 = 200.0;

impl Strategy for LandOnFire {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        let appraisal = Appraisal::of(self, at);
        let outlooks: f32 = at.in_play().map(|general| Planner::new(&appraisal, general).outlook()).sum();
        let lead = appraisal.worth() + outlooks;
        let prospects = 0.5 + 0.5 * lead / (lead.abs() + CLEAR_LEAD);
        if side == GOVERNMENT { prospects } else { 1.0 - prospects }
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        if at.phase == Phase::Acting {
            self.list_candidates(at, seat.into(), into);
        } else {
            self.legal(at, seat, into);
        }
    }

    fn effort(&self) -> Effort {
        Effort { iterations: 240, ..Effort::USUAL }
    }

    /// Suppression has none: its one die is in the menu's label, and needs no confirming.
    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        let Action::Command(general, Deed::Engage) = action else { return None };
        Some(self.battle_odds(at, general, at.invasion?))
    }
}
