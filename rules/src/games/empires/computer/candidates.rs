//! The orders that the computer weighs.

use super::planner::Planner;
use crate::game::Side;
use crate::games::empires::action::Action;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;

impl Empires {
    pub(crate) fn list_candidates(&self, at: &Position, side: Side, into: &mut Vec<Action>) {
        Planner::new(self, at, side).list_candidates(into);
    }

    pub(crate) fn list_beginners_candidates(&self, at: &Position, side: Side, into: &mut Vec<Action>) {
        Planner { is_beginner: true, ..Planner::new(self, at, side) }.list_candidates(into);
    }
}

impl Planner<'_> {
    fn list_candidates(&self, into: &mut Vec<Action>) {
        match self.routine_order() {
            Some(order) => into.push(order),
            None => self.naval_orders(into),
        }
    }

    /// No rule undoes an earlier one's order unless something has been spent between, so a turn always ends.
    fn routine_order(&self) -> Option<Action> {
        if !self.game.has_land() {
            return self.build_raiders();
        }
        (self.diplomacy())
            .or_else(|| self.ship_troops())
            .or_else(|| self.detach())
            .or_else(|| self.post_leaders())
            .or_else(|| self.march())
            .or_else(|| self.set_stances())
            .or_else(|| self.supply())
            .or_else(|| self.spending())
    }
}
