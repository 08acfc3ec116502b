//! What the order panel offers: whole orders, and the facts that go with them. `text/offers/` has their words.

pub(super) mod armies;
pub(super) mod budget;
mod depots;
mod government;
pub(super) mod gunfire;
mod leaders;
pub(super) mod plans;
mod preview;
mod raids;
pub(super) mod recipient;
mod ships;
pub(super) mod threats;
mod treasury;
pub(super) mod warnings;

use std::cmp::Reverse;

use super::action::Action;
use super::game::Empires;
use super::position::Position;
use crate::game::{Actor, ActorId, Attack, Game, Offering, Proposal, Seat};
use plans::Plans;
use recipient::Recipient;

impl Offering for Empires {
    fn actors(&self, at: &Position, seat: Seat) -> Vec<Actor<Action>> {
        let mut all: Vec<_> = self.recipients(at, seat).into_iter().map(|it| (it, self.plans_for(at, it))).collect();
        all.sort_by_key(|(_, plans)| Reverse(plans.need));
        all.into_iter().map(|(recipient, plans)| self.actor_in_words(at, recipient, plans)).collect()
    }

    fn actor_of(&self, at: &Position, _: Seat, action: Action) -> Option<ActorId> {
        Recipient::of_action(at, action).map(Recipient::id)
    }

    fn propose(&self, at: &Position, _: Seat, action: Action) -> Proposal<Action> {
        self.proposal_in_words(at, &[action])
    }

    fn warning(&self, at: &Position, _: Seat, actions: &[Action]) -> Option<String> {
        self.warning_words(at, &self.concerns(at, actions))
    }

    fn attacks(&self, at: &Position) -> Vec<Attack> {
        self.open_attacks(at).iter().map(|threat| self.attack_in_words(at, threat)).collect()
    }
}

impl Empires {
    /// Everything that has a legal order other than a pass.
    fn recipients(&self, at: &Position, seat: Seat) -> Vec<Recipient> {
        let (mut legal, mut recipients) = (Vec::new(), Vec::new());
        self.legal(at, seat, &mut legal);
        for recipient in legal.into_iter().filter_map(|action| Recipient::of_action(at, action)) {
            if !recipients.contains(&recipient) {
                recipients.push(recipient);
            }
        }
        recipients
    }

    fn plans_for(&self, at: &Position, recipient: Recipient) -> Plans {
        match recipient {
            Recipient::Vessel(vessel) => self.ship_plans(at, vessel),
            Recipient::Army(ground) => self.army_plans(at, ground),
            Recipient::Treasury => self.treasury_plans(at),
            Recipient::Leaders => self.leader_plans(at),
            Recipient::Government => self.government_plans(at),
        }
    }
}
