//! The computer's judgement.

use super::{Action, Empires, Position};
use crate::{Effort, Side, Strategy};

impl Strategy for Empires {
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        let rival = self.players.ids().filter(|&other| other != side).map(|other| self.score(at, other)).max();
        let lead = self.score(at, side) as f32 - rival.unwrap_or_default() as f32;
        0.5 + 0.5 * lead / (lead.abs() + 100.0)
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn effort(&self) -> Effort {
        Effort { iterations: 600, ..Effort::USUAL }
    }
}
