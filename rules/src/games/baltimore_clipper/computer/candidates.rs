//! The legal actions that are worth a thought.

use crate::game::Seat;
use crate::games::baltimore_clipper::action::Action;
use crate::games::baltimore_clipper::board::BaltimoreClipper;
use crate::games::baltimore_clipper::check::check_shot;
use crate::games::baltimore_clipper::position::Position;

impl BaltimoreClipper {
    pub(crate) fn list_candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        // A shot saved for the move is the same shot, and may not come.
        if check_shot(at).is_ok() {
            into.push(Action::Shoot);
        } else {
            self.list_actions(at, seat, into);
        }
    }
}
