//! The whole orders of one recipient, before they are put into words.

use crate::games::empires::action::Action;

/// The actions that one pick gives.
pub(crate) type Plan = Vec<Action>;

#[derive(Clone, Debug, Default)]
pub(crate) struct Plans {
    pub need: Need,
    /// The likeliest first.
    pub offered: Vec<Plan>,
    /// Orders that a player would look for. Those that are not legal are shown with their reasons.
    pub expected: Vec<Action>,
}

/// How much a recipient needs an order. The panel opens on the greatest, so whatever one order settles comes before
/// whatever a player may well leave as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    /// It has had its orders for this turn.
    #[default]
    Done,
    /// It may be left as it is.
    Optional,
    /// It has a mission, and could gain so many more dollars a turn with another.
    Standing(u16),
    /// It does nothing until it is given an order.
    Idle,
    /// Something is lost if it has no order this turn.
    Urgent,
}

impl Plans {
    /// Adds a plan, unless it is empty or is offered already.
    pub(super) fn offer(&mut self, actions: impl IntoIterator<Item = Action>) {
        let plan: Plan = actions.into_iter().collect();
        if !plan.is_empty() && !self.offered.contains(&plan) {
            self.offered.push(plan);
        }
    }

    pub(super) fn offer_each(&mut self, actions: impl IntoIterator<Item = Action>) {
        actions.into_iter().for_each(|action| self.offer([action]));
    }

    pub(super) fn raise_need(&mut self, need: Need) {
        self.need = self.need.max(need);
    }
}
