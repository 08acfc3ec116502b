//! What a player would weigh spending money on.

use std::cmp::Reverse;

use super::plans::{Need, Plans};
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{NationId, ProvinceId};
use crate::games::empires::board::numbers::{LARGEST_GIFT, MOST_PRIVATEERS};
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Ground, Position, Site};

impl Empires {
    pub(super) fn treasury_plans(&self, at: &Position) -> Plans {
        let (player, mut plans) = (&self.players[at.to_act], Plans::default());

        plans.offer_each(self.needed_depots(at).map(|(_, depot)| depot));

        let power = player.nation;
        let privateer = Action::Build { nation: power, unit: Unit::Privateer, site: Site::Home, count: 1 };
        self.offer_ships(at, privateer, &mut plans);
        for &nation in player.purses.iter().filter(|_| self.has_land()) {
            self.offer_infantry(at, nation, &mut plans);
        }
        let fleet = player
            .fleets
            .iter()
            .filter(|&id| self.fleets[id].nation == power)
            .min_by_key(|&id| at.fleets[id].is_none());
        let frigate =
            fleet.map(|id| Action::Build { nation: power, unit: Unit::Frigate, site: Site::Fleet(id), count: 1 });
        frigate.into_iter().for_each(|frigate| self.offer_ships(at, frigate, &mut plans));
        for &colony in player.purses.iter().filter(|&&nation| nation != power) {
            // Half of a gift is lost on the way.
            let sums = [self.budget(at, colony).shortfall.saturating_mul(2), self.spare_money(at, power) / 2 * 2];
            let gifts = sums.map(|sum| Action::Give { colony, money: sum.min(LARGEST_GIFT.into()) as u8 });
            plans.offer_each(gifts.into_iter().filter(|&gift| self.allows(at, gift)));
        }
        plans.offer_each(self.needless_depots(at));

        plans.need = match plans.offered.first().map(|plan| plan[0]) {
            None => Need::Done,
            Some(first) if first == privateer => Need::Standing(4),
            Some(_) => Need::Standing(1),
        };
        plans.expected = vec![privateer];
        plans
    }

    /// Offers one ship, and as many privateers as can be had. Each is its own order, as a player would type it.
    fn offer_ships(&self, at: &Position, one: Action, plans: &mut Plans) {
        let Action::Build { nation, unit, site, .. } = one else { return };
        let counts = 1..=if unit == Unit::Privateer { MOST_PRIVATEERS as u8 } else { 1 };
        let possible = counts.filter(|&count| self.allows(at, Action::Build { nation, unit, site, count }));
        if let Some(most) = possible.max().filter(|_| self.arrives_in_time(at, unit)) {
            plans.offer(vec![one; most.into()]);
            plans.offer([one]);
        }
    }

    /// Offers as much infantry as the spare money buys, and smaller batches, nearest to the front.
    fn offer_infantry(&self, at: &Position, nation: NationId, plans: &mut Plans) {
        let unit = Unit::Infantry;
        let Some(&site) = self.troop_sites(at, nation).first().filter(|_| self.arrives_in_time(at, unit)) else {
            return;
        };
        let build = |count| Action::Build { nation, unit, site, count };
        let most = (1..=u8::MAX).take_while(|&count| self.allows(at, build(count))).last().unwrap_or_default();
        let spare = u8::try_from(self.spare_money(at, nation) / unit.price().money).unwrap_or(u8::MAX);
        plans.offer_each([most.min(spare), most, 2, 1].into_iter().filter_map(|count| self.if_legal(at, build(count))));
    }

    /// Where a nation's new infantry would find a corps to join, the nearest to the front first.
    pub(super) fn troop_sites(&self, at: &Position, nation: NationId) -> Vec<Site> {
        if self.nations[nation].homeland.is_some() {
            return vec![Site::Home];
        }
        let has_room = |province: ProvinceId| {
            let own = self.corps.ids().filter(|&id| self.corps[id].nation == nation);
            let there = own.filter(|&id| at.corps[id].is_none_or(|it| it.destination() == Ground::Province(province)));
            there
                .map(Force::Corps)
                .any(|it| self.capacity(at, it).is_some_and(|room| room.room(&at.units(it), Unit::Infantry) > 0))
        };
        let free = at.provinces.iter().filter(|(_, it)| it.owner == nation && it.occupier.is_none()).map(|(id, _)| id);
        let (mut sites, front): (Vec<_>, _) = (free.filter(|&it| has_room(it)).collect(), self.front_provinces(at));
        sites.sort_by_key(|&it| (self.marches_to(it, front), Reverse(self.chart.provinces[it].money)));
        sites.into_iter().map(Site::Province).collect()
    }

    pub(crate) fn arrives_in_time(&self, at: &Position, unit: Unit) -> bool {
        unit.price().turns < self.quarters_left(at)
    }

    /// The money in a purse that this quarter's upkeep and policy do not need.
    pub(super) fn spare_money(&self, at: &Position, nation: NationId) -> u16 {
        at.purses[nation].money.min(self.next_purse(at, at.to_act, nation).money)
    }
}
