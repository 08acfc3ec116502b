//! Orders that achieve nothing. A search sees a little good in almost any order, so it cannot be left to tell.

use crate::games::privateers_war::action::{Action, Destination};
use crate::games::privateers_war::board::{Place, PrivateersWar};
use crate::games::privateers_war::play::WINNING_SCORE;
use crate::games::privateers_war::position::Position;

impl PrivateersWar {
    /// Tells whether an order comes too late to change the result. No attack does, as players expect a fight to the end.
    pub(super) fn too_late(&self, at: &Position) -> impl Fn(Action) -> bool {
        let (is_last_turn, is_won) = (at.round == self.rounds, at.score() >= WINNING_SCORE && self.can_get_away(at));
        move |action| match action {
            _ if !is_last_turn && !is_won => false,
            Action::Plunder { .. } | Action::Spike | Action::Sail { to: Destination::Area(_), .. } => is_won,
            Action::MoveCivilians { .. } => true,
            Action::Reinforce { to, .. } => !self.board[to].is_sea(),
            _ => match action.quiet_march(at) {
                None | Some((_, Place::Vessel(_))) => false,
                Some(_) if is_won => is_last_turn || !self.is_step_aboard(at, action),
                // The battery may yet cut off a sloop's retreat.
                Some((_, Place::Area(to))) => Some(to) != self.board.blockhouse(),
            },
        }
    }
}
