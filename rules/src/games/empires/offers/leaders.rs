//! The postings that a player would weigh for the named leaders.

use std::cmp::Reverse;

use super::plans::{Need, Plans};
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::LeaderId;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Position};

/// As many as a pick has the room to name.
const MOST_POSTINGS: usize = 4;

impl Empires {
    pub(super) fn leader_plans(&self, at: &Position) -> Plans {
        let (leaders, mut plans) = (self.best_tacticians(at), Plans::default());
        let postings = self.postings_by_merit(at, &leaders);
        plans.offer(postings.iter().copied().take(MOST_POSTINGS));
        plans.offer_each(postings.iter().copied().take(MOST_POSTINGS));
        if at.powers[at.to_act].promoted.is_none() {
            let promotions = leaders.iter().filter_map(|&leader| self.if_legal(at, Action::Promote { leader }));
            plans.offer_each(promotions.take(MOST_POSTINGS));
        }
        let is_waiting = |action: &Action| match *action {
            Action::Lead { leader, .. } => at.leaders[leader].with.is_none(),
            _ => true,
        };
        plans.need = match plans.offered.is_empty() {
            true => Need::Done,
            false if plans.offered.iter().flatten().any(is_waiting) => Need::Idle,
            false => Need::Optional,
        };
        plans
    }

    /// The serving leaders of the side to act, the best general first.
    pub(crate) fn best_tacticians(&self, at: &Position) -> Vec<LeaderId> {
        let is_own = |&id: &LeaderId| self.nations[self.leaders[id].nation].side == Some(at.to_act);
        let mut leaders: Vec<_> = self.leaders.ids().filter(is_own).filter(|&id| self.is_serving(at, id)).collect();
        leaders.sort_by_key(|&id| Reverse(self.leaders[id].general.map(|ratings| ratings.tactical)));
        leaders
    }

    /// The moves that give each leader in turn the largest force that he would lead better than its own officer does.
    pub(crate) fn postings_by_merit(&self, at: &Position, leaders: &[LeaderId]) -> Vec<Action> {
        let player = &self.players[at.to_act];
        let forces = player.corps.iter().map(Force::Corps).chain(player.fleets.iter().map(Force::Fleet));
        let mut forces: Vec<_> = forces.filter(|&force| !at.units(force).is_empty()).collect();
        forces.sort_by_key(|&force| (matches!(force, Force::Fleet(_)), Reverse(at.units(force).total())));
        let posting = |&leader: &LeaderId| {
            let post = forces.iter().position(|&force| self.leads_better(at, leader, force));
            self.if_legal(at, Action::Lead { leader, with: post.map(|post| forces.remove(post)) })
        };
        leaders.iter().filter_map(posting).collect()
    }

    fn leads_better(&self, at: &Position, id: LeaderId, force: Force) -> bool {
        let (leader, nation) = (&self.leaders[id], &self.nations[self.leaders[id].nation]);
        let (ratings, officer) = match force {
            Force::Corps(corps) => {
                (leader.general.filter(|_| leader.own_corps.is_none_or(|own| own == corps)), nation.general)
            }
            Force::Fleet(_) => (leader.admiral, nation.admiral),
        };
        self.formation(force).nation == leader.nation
            && at.leaders[id].wounded_through < at.round
            && ratings.is_some_and(|it| it.tactical > officer.tactical)
    }
}
