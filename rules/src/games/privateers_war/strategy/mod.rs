//! What the computer knows of Privateer's War.

mod candidates;
mod chart;
mod evaluation;
mod weights;

pub(super) use chart::Chart;

use super::{Action, Force, Position, PrivateersWar};
use crate::computer::{Effort, Strategy};
use crate::game::{Odds, Seat, Side};

impl Strategy for PrivateersWar {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        let prospects = evaluation::prospects(self, at);
        if side == Force::Privateers.side() { prospects } else { 1.0 - prospects }
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn candidates(&self, at: &Position, _: Seat, into: &mut Vec<Action>) {
        self.list_candidates(at, into);
    }

    fn effort(&self) -> Effort {
        // Every order uses up an activation, so it is safe to look through the enemy's reply and beyond.
        Effort { turns: 3, ..Effort::USUAL }
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        self.attack_odds(at, action)
    }
}
