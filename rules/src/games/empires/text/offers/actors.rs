//! Each recipient's name and state, with its picks and what it is barred from.

use super::fitting::{LONGEST_NAME, sentences};
use crate::game::{Actor, Barred, Proposal};
use crate::games::empires::action::Action;
use crate::games::empires::game::Empires;
use crate::games::empires::offers::plans::Plans;
use crate::games::empires::offers::recipient::Recipient;
use crate::games::empires::position::Position;
use crate::kit::text::shorten;

const MOST_BARRED: usize = 3;

impl Empires {
    pub(crate) fn actor_in_words(&self, at: &Position, recipient: Recipient, plans: Plans) -> Actor<Action> {
        let (name, facts) = match recipient {
            Recipient::Vessel(vessel) => (self.vessel_name(vessel).to_owned(), self.ship_note(at, vessel)),
            Recipient::Army(ground) => (
                format!("Army in {}", self.place_name(self.players[at.to_act].nation, ground)),
                self.army_note(at, ground),
            ),
            Recipient::Treasury => ("Treasury".to_owned(), self.treasury_note(at)),
            Recipient::Leaders => ("Leaders".to_owned(), self.leaders_note(at)),
            Recipient::Government => ("Politics".to_owned(), self.government_note(at)),
        };
        let mut actor = Actor::new(recipient.id(), shorten(&name, LONGEST_NAME), sentences(facts));
        for proposal in plans.offered.iter().map(|plan| self.proposal_in_words(at, plan)) {
            // Long names, once cut short, could make two picks read alike.
            if actor.proposals.iter().all(|other: &Proposal<_>| other.label != proposal.label) {
                actor.proposals.push(proposal);
            }
        }
        for action in plans.expected {
            let Err(fault) = self.check_action(at, action) else { continue };
            let reason = self.reason(at, fault);
            if actor.barred.len() < MOST_BARRED && actor.barred.iter().all(|other| other.reason != reason) {
                actor.barred.push(Barred { label: self.wording(at, &[action]).label, reason });
            }
        }
        actor
    }
}
