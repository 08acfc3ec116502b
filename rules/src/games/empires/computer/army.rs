//! Where the corps march.

use std::cmp::Reverse;

use super::planner::Planner;
use super::weights::ATTACK_MARGIN;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::position::{Force, Ground};

impl Planner<'_> {
    /// The side's corps in America that are free to march, with their provinces.
    pub(super) fn field_corps(&self) -> impl Iterator<Item = (CorpsId, ProvinceId)> + Clone {
        self.player.corps.iter().filter_map(|id| match self.at.corps[id].filter(|corps| !corps.is_aboard())?.ground {
            Ground::Province(province) => Some((id, province)),
            Ground::Home => None,
        })
    }

    pub(super) fn factors(&self, id: CorpsId) -> u16 {
        self.at.units(Force::Corps(id)).total()
    }

    pub(super) fn is_hostile(&self, province: ProvinceId) -> bool {
        self.game.holder(self.at, province).is_some_and(|holder| self.at.at_war(self.side, holder))
    }

    /// The provinces to face: the enemy's, or in peace those of the strongest other power in America.
    pub(super) fn front(&self) -> Set<ProvinceId> {
        let (game, provinces) = (self.game, self.game.chart.provinces.ids());
        let hostile: Set<_> = provinces.clone().filter(|&province| self.is_hostile(province)).collect();
        if !hostile.is_empty() {
            return hostile;
        }
        let neighbour =
            self.conquest_target().or_else(|| self.others().max_by_key(|&other| self.weight_in_america(other)));
        provinces.filter(|&province| neighbour.is_some() && game.holder(self.at, province) == neighbour).collect()
    }

    /// The next corps whose orders differ from the plan.
    pub(super) fn march(&self) -> Option<Action> {
        if let Some(tuning) = &self.game.tuning {
            return self.tuned_march(tuning);
        }
        let mut orders = self.plan().into_iter().map(|(corps, to)| Action::March { corps, to: Ground::Province(to) });
        orders.find_map(|order| self.legal(order))
    }

    /// Where each corps should be when the quarter ends. It takes no notice of marches already ordered.
    fn plan(&self) -> Vec<(CorpsId, ProvinceId)> {
        let (game, at) = (self.game, self.at);
        let mut free: Vec<_> = self.field_corps().collect();
        free.sort_by_key(|&(id, _)| self.factors(id));
        let mut plan = Vec::new();
        // The smallest corps in each occupied province holds it, and any corps that floods have cut off stays too.
        free.retain(|&(id, here)| {
            let holds = at.provinces[here].occupier.is_some() && plan.iter().all(|&(_, held)| held != here);
            let stays = holds || at.is_flooded(Ground::Province(here));
            plan.extend(stays.then_some((id, here)));
            !stays
        });
        let mut targets: Vec<_> = game
            .chart
            .provinces
            .ids()
            .filter(|&it| self.is_hostile(it) && !at.is_flooded(Ground::Province(it)))
            .collect();
        targets.sort_by_key(|&it| (at.troops(at.corps_in(it)).total(), Reverse(game.chart.provinces[it].money)));
        for target in targets {
            let near = free.iter().filter(|&&(_, here)| game.chart.provinces[target].borders.contains(here));
            let defenders = at.corps_in(target);
            let column: Set<_> =
                near.take(if defenders.is_empty() { 1 } else { usize::MAX }).map(|&(id, _)| id).collect();
            if !column.is_empty() && self.attack_margin(column, defenders) > ATTACK_MARGIN {
                plan.extend(column.iter().map(|id| (id, target)));
                free.retain(|&(id, _)| !column.contains(id));
            }
        }
        let front = self.front();
        plan.extend(free.iter().map(|&(id, here)| (id, self.approach(here, front))));
        plan
    }

    /// A step nearer to the front through the side's own land, or `from` if there is none.
    fn approach(&self, from: ProvinceId, front: Set<ProvinceId>) -> ProvinceId {
        let is_open = |&next: &ProvinceId| {
            self.game.holder(self.at, next) == Some(self.side) && !self.at.is_flooded(Ground::Province(next))
        };
        let steps = [from].into_iter().chain(self.game.chart.provinces[from].borders.iter().filter(is_open));
        steps.min_by_key(|&next| self.game.marches_to(next, front)).unwrap_or(from)
    }

    /// Splits a garrison from a corps that would otherwise be tied down holding a province.
    pub(super) fn detach(&self) -> Option<Action> {
        if let Some(tuning) = &self.game.tuning {
            return self.tuned_split(tuning);
        }
        let is_tied = |&(id, here): &(CorpsId, ProvinceId)| {
            let mut beyond = self.game.chart.provinces[here].borders.iter().filter(|&next| self.is_hostile(next));
            self.at.provinces[here].occupier.is_some()
                && beyond.any(|next| {
                    self.attack_margin([id].into_iter().collect(), self.at.corps_in(next)) > 2.0 * ATTACK_MARGIN
                })
        };
        self.field_corps().filter(is_tied).find_map(|(_, here)| self.game.garrison_split(self.at, here))
    }

    /// Roughly the chance that an attack wins, less the chance that it loses.
    pub(super) fn attack_margin(&self, attackers: Set<CorpsId>, defenders: Set<CorpsId>) -> f32 {
        if defenders.is_empty() {
            return 1.0;
        }
        let [attackers, defenders] = [attackers, defenders].map(|corps| self.game.strength(self.at, corps));
        let (wins, loses) = attackers.against(defenders);
        wins - loses
    }
}
