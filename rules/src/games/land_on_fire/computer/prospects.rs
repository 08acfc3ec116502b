//! The worth of a position once each general's best plan is counted.

use super::evaluation::Evaluation;
use super::plans::Planner;
use crate::game::Side;
use crate::games::land_on_fire::board::{GOVERNMENT, LandOnFire};
use crate::games::land_on_fire::position::Position;

/// The lead, in regiments, that counts as three chances in four. It is large so that a risk is weighed by its mean.
const CLEAR_LEAD: f32 = 200.0;

impl LandOnFire {
    /// How well the game stands for a side, between 0 and 1.
    pub(crate) fn prospects(&self, at: &Position, side: Side) -> f32 {
        let evaluation = Evaluation::of(self, at);
        let plans: f32 = at.in_play().map(|general| Planner::new(&evaluation, general).best_worth()).sum();
        let lead = evaluation.worth() + plans;
        let prospects = 0.5 + 0.5 * lead / (lead.abs() + CLEAR_LEAD);
        if side == GOVERNMENT { prospects } else { 1.0 - prospects }
    }
}
