//! Putting each group's page together.

use std::cmp::Reverse;

use super::groups::Group;
use crate::game::{Actor, Proposal, Seat};
use crate::games::privateers_war::action::Action;
use crate::games::privateers_war::board::PrivateersWar;
use crate::games::privateers_war::check::check_decider;
use crate::games::privateers_war::position::Position;

impl PrivateersWar {
    /// The groups come in the order of their likeliest proposals, and then the largest first.
    pub(crate) fn list_actors(&self, at: &Position, seat: Seat) -> Vec<Actor<Action>> {
        if check_decider(at, seat).is_err() {
            return Vec::new();
        }
        let shortlist = |(group, legal): (Group, Vec<Action>)| (group, self.shortlist(at, group, &legal));
        let mut groups: Vec<_> = self.orders_by_group(at).into_iter().map(shortlist).collect();
        groups.sort_by_key(|(group, orders)| {
            let size = group.place().map(|place| at[place].ready().strength(at.active));
            (orders.is_empty(), orders.first().map(|&(purpose, _)| purpose), Reverse(size))
        });
        let actor = |(group, orders): (Group, Vec<(_, Vec<Action>)>)| Actor {
            proposals: orders.into_iter().map(|(_, actions)| self.proposal(at, actions)).collect(),
            barred: self.barred_orders(at, group),
            ..Actor::new(group.id(), self.group_name(at, group), self.group_note(at, group))
        };
        groups.into_iter().map(actor).collect()
    }

    /// `actions` is one legal action, or a few of one kind that roll no die.
    pub(crate) fn proposal(&self, at: &Position, actions: Vec<Action>) -> Proposal<Action> {
        let (label, facts) = (self.order_label(at, &actions), self.facts(at, &actions));
        let odds = self.forecast(at, actions[0]).map(|forecast| self.odds_words(&forecast));
        Proposal::new(actions, label, self.facts_words(at, &facts)).with_odds(odds)
    }
}
