//! What to buy first, with the money that the policy leaves. Nothing is bought whose priority is below 0.

use serde::Deserialize;

use super::Tuning;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::MinorId;
use crate::games::empires::board::numbers::{COURTING_PRICE, MOST_PRIVATEERS};
use crate::games::empires::computer::planner::Planner;
use crate::games::empires::computer::spending::{Budget, SQUADRON};

/// What two dice must show to take a minor state from another power, with no modifier.
const USUAL_TARGET: f32 = 10.0;

/// The terms of the priority of one kind of purchase.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Priority {
    usual: f32,
    at_war: f32,
    when_late: f32,
    /// For how much it has of the kind. Troops are measured against the strongest other side's.
    plenty: f32,
}

/// What the need for troops adds to their priority and to that of gifts, and the logarithm of the upkeep that it takes on
/// beyond the income.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Need {
    troops: f32,
    gifts: f32,
    overspending: f32,
}

/// The terms of the priority of courting a minor state.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Courting {
    unheld: f32,
    held: f32,
    held_by_side_to_beat: f32,
    each_pip_harder: f32,
}

impl Planner<'_> {
    pub(super) fn first_purchase(&self, tuning: &Tuning, budget: Budget) -> Option<Action> {
        let (game, at, nation) = (self.game, self.at, self.player.nation);
        let priority = |weights: &Priority, plenty: f32| {
            weights.usual
                + weights.at_war * f32::from(self.is_at_war())
                + weights.when_late * self.lateness()
                + weights.plenty * plenty
        };
        let privateers = game.privateers_of(at, self.side) as f32 / MOST_PRIVATEERS as f32;
        let frigates = self.first_fleet(nation).map_or(0, |fleet| self.frigates_of(fleet));
        let edges = self.others().filter(|_| self.owns_land(self.side)).map(|other| self.edge_on_land(other));
        let edge = edges.reduce(f32::min).unwrap_or(0.0);
        let troops = if game.nations[nation].homeland.is_some() { &tuning.expeditions } else { &tuning.troops };
        let need = self.need_for_troops(tuning);
        let beyond_income = (need * tuning.need.overspending.exp()) as i32;
        let forces = [
            (priority(&tuning.privateers, privateers), self.buy_privateer(budget)),
            (priority(&tuning.frigates, f32::from(frigates) / f32::from(SQUADRON)), self.buy_frigate(budget)),
            (priority(troops, edge) + tuning.need.troops * need, self.buy_troops(budget, -beyond_income)),
            (priority(&tuning.gifts, edge) + tuning.need.gifts * need, self.fund_colony(budget)),
        ];
        let minors = game.chart.minors.ids().filter(|_| budget.spare >= COURTING_PRICE.into());
        let courtships =
            minors.map(|minor| (self.courting(minor, &tuning.courting), self.legal(Action::Court { minor })));
        // After the last turn there is nothing else to keep money for.
        let is_wanted = |priority: f32| priority > 0.0 || self.turns_left() == 0;
        let wanted =
            forces.into_iter().chain(courtships).filter(|&(priority, order)| is_wanted(priority) && order.is_some());
        wanted.max_by(|one, other| one.0.total_cmp(&other.0))?.1
    }

    fn courting(&self, minor: MinorId, weights: &Courting) -> f32 {
        let harder = f32::from(self.game.courting_target(self.at, self.side, minor)) - USUAL_TARGET;
        let by_holder = match self.at.minors[minor] {
            None => weights.unheld,
            Some(holder) => weights.held + weights.held_by_side_to_beat * f32::from(holder == self.side_to_beat()),
        };
        by_holder + weights.each_pip_harder * harder
    }
}
