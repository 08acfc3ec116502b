//! What the order panel offers. Each general is one actor, and `text/offers.rs` has the words.

mod attacks;
mod barred;
mod shortlist;
pub(super) mod task;
pub(super) mod warnings;

use self::task::{Task, Work};
use super::action::Action;
use super::board::{GeneralId, LandOnFire};
use super::event::{Cause, Event};
use super::position::{Phase, Position};
use crate::game::{Actor, ActorId, Proposal};

/// A seat has one general, so it needs only one id.
pub const GENERAL: ActorId = ActorId(0);

impl LandOnFire {
    pub(crate) fn general_as_actor(&self, at: &Position, general: GeneralId) -> Option<Actor<Action>> {
        if !at.awaits(general) {
            return None;
        }
        let mut actor = Actor::new(GENERAL, self.actor_name(at, general), self.actor_note(at, general));
        if at.phase == Phase::Acting {
            actor.proposals = self.shortlist(at, general).iter().map(|task| self.propose_task(at, task)).collect();
            actor.barred = self.barred(at, general);
        } else {
            actor.proposals.push(self.propose_action(at, general, Action::Activate));
        }
        Some(actor)
    }

    pub(crate) fn propose_action(&self, at: &Position, own: GeneralId, action: Action) -> Proposal<Action> {
        match action {
            Action::Activate => self.activation_proposal(),
            Action::Command(general, command) => self.propose_task(at, &Task::only(general, command)),
            Action::End => self.propose_task(at, &Task::here(own, Work::End)),
        }
    }

    fn propose_task(&self, at: &Position, task: &Task) -> Proposal<Action> {
        let ready = self.before_work(at, task);
        let (label, detail) = (self.task_label(at, &ready, task), self.task_detail(at, &ready, task));
        let actions = self.actions_of(&ready, task);
        let odds = actions.last().and_then(|&last| self.action_odds(&ready, last));
        Proposal::new(actions, label, detail).with_odds(odds)
    }
}

/// A band that a general has provoked changes the odds that he accepted, so he stops to be asked again.
pub(crate) fn interrupts(event: &Event) -> bool {
    matches!(event, Event::Rose(rising) if rising.cause == Cause::Provocation && !rising.prevented)
}
