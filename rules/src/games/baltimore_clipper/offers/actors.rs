//! The one page of the panel, which holds every choice of the moment.

use crate::game::{Actor, ActorId, Barred, Proposal, Seat};
use crate::games::baltimore_clipper::action::Action;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Ship};
use crate::games::baltimore_clipper::check::check_shot;
use crate::games::baltimore_clipper::fault::Fault;
use crate::games::baltimore_clipper::position::Position;

impl Position {
    /// A ship goes by her place in [`Ship::ALL`]. The British pair, while either may roll, comes after them.
    pub(crate) fn actor(&self) -> ActorId {
        match self.due_ships()[..] {
            [only] => ActorId(only as u16),
            _ => ActorId(Ship::ALL.len() as u16),
        }
    }
}

impl BaltimoreClipper {
    pub(crate) fn list_actors(&self, at: &Position, seat: Seat) -> Vec<Actor<Action>> {
        let mut legal = Vec::new();
        self.list_actions(at, seat, &mut legal);
        if legal.is_empty() {
            return Vec::new();
        }
        let orders: Vec<_> = match legal.split_first() {
            // A shot costs nothing, so rolling without it is left behind "More".
            Some((Action::Shoot, rolls)) => rolls.iter().map(|&roll| vec![Action::Shoot, roll]).collect(),
            _ => legal.into_iter().map(|action| vec![action]).collect(),
        };
        let barred = check_shot(at).err().filter(|&fault| fault == Fault::DiagonalShot);
        let barred = barred.map(|fault| Barred { label: self.shot_label(at), reason: self.refusal(at, fault).reason });
        vec![Actor {
            proposals: orders.into_iter().map(|actions| self.proposal(at, actions)).collect(),
            barred: barred.into_iter().collect(),
            ..Actor::new(at.actor(), self.actor_name(at), self.actor_note(at))
        }]
    }

    /// `actions` is one legal action, or a shot and then a roll.
    pub(crate) fn proposal(&self, at: &Position, actions: Vec<Action>) -> Proposal<Action> {
        let (label, detail) = (self.order_label(at, &actions), self.order_detail(at, actions[0]));
        let odds = (actions[0] == Action::Shoot).then(|| self.shot_odds(at, at.active));
        Proposal::new(actions, label, detail).with_odds(odds)
    }

    /// Whether the action sails the Merchant into a capture that she could avoid, which is to resign.
    pub(crate) fn is_surrender(&self, at: &Position, action: Action) -> bool {
        let Action::Move { to } = action else { return false };
        self.check_move(at, to).is_ok_and(|course| course.ship == Ship::Merchant && course.capture_at.is_some())
            && self.courses(at).iter().any(|course| course.capture_at.is_none())
    }
}
