//! The orders that a player would weigh for the corps in one place.

use std::cmp::Reverse;

use super::plans::{Need, Plan, Plans};
use crate::games::empires::action::{Action, Load};
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Force, Ground, Position, Stance};

/// The infantry that is left behind to hold a province.
pub(crate) const GARRISON: u8 = 2;
/// The enemy provinces, and the side's own, to which marches are offered.
const MOST_TARGETS: usize = 3;
const MOST_MARCHES: usize = 12;
const MOST_STANCES: usize = 4;

impl Empires {
    pub(super) fn army_plans(&self, at: &Position, ground: Ground) -> Plans {
        let mut plans = Plans::default();
        let Ground::Province(here) = ground else { return plans };
        let (side, free) = (at.to_act, self.without_marches(at, at.corps_in(here)));
        let near = self.chart.provinces.ids().filter(|&to| !self.able_to_march(at, free, to).is_empty());
        let (mut friendly, mut hostile): (Vec<_>, Vec<_>) = near.partition(|&to| self.holder(at, to) == Some(side));
        let front = self.front_provinces(at);
        hostile.sort_by_key(|&to| (at.troops(at.corps_in(to)).total(), Reverse(self.chart.provinces[to].money)));
        friendly.sort_by_key(|&to| self.marches_to(to, front));

        let destinations = at.corps_in(here).iter().filter_map(|id| at.corps[id].map(|corps| corps.destination()));
        let is_own_camp = |camp| destinations.clone().any(|it| it == Ground::Province(camp));
        plans.offer_each(self.needed_depots(at).filter(|&(camp, _)| is_own_camp(camp)).map(|(_, depot)| depot));
        let is_hungry = !plans.offered.is_empty();
        let mut marches: Vec<_> = hostile.iter().take(MOST_TARGETS).map(|&to| self.attacks_on(at, here, to)).collect();
        marches.extend(friendly.iter().take(MOST_TARGETS).map(|&to| self.moves_to(at, free, to)));
        // The likeliest way to each province comes before the second way to any.
        let in_turn = (0..MOST_MARCHES).flat_map(|rank| marches.iter().filter_map(move |ways| ways.get(rank)));
        in_turn.take(MOST_MARCHES).for_each(|plan| plans.offer(plan.clone()));
        if !hostile.is_empty() {
            plans.offer(self.garrison_split(at, here));
        }
        if !self.enemies_near(at, side, here).is_empty() || !hostile.is_empty() {
            plans.offer_each(self.stances(at, here).take(MOST_STANCES));
        }

        plans.need = match plans.offered.is_empty() {
            true => Need::Done,
            false if is_hungry => Need::Idle,
            false if !hostile.is_empty() => Need::Standing(2),
            false => Need::Optional,
        };
        if let Some(corps) = free.iter().next() {
            let in_play = self.chart.provinces[here].borders.iter().filter(|&to| self.owner(at, to).is_some());
            plans.expected.extend(in_play.map(|to| Action::March { corps, to: Ground::Province(to) }));
        }
        plans
    }

    /// The provinces of the enemies of the side to act, or in peace those of every other power.
    pub(super) fn front_provinces(&self, at: &Position) -> Set<ProvinceId> {
        let (side, is_at_war) = (at.to_act, self.enemies(at, at.to_act).next().is_some());
        let faces = |holder| if is_at_war { at.at_war(side, holder) } else { holder != side };
        self.chart.provinces.ids().filter(|&it| self.holder(at, it).is_some_and(faces)).collect()
    }

    /// The marches from a province to the nearest of some others.
    pub(crate) fn marches_to(&self, from: ProvinceId, others: Set<ProvinceId>) -> u8 {
        others.iter().map(|it| self.chart.provinces[from].distances[it]).min().unwrap_or_default()
    }

    fn without_marches(&self, at: &Position, corps: Set<CorpsId>) -> Set<CorpsId> {
        corps.iter().filter(|&id| at.corps[id].is_some_and(|it| it.march.is_none())).collect()
    }

    fn able_to_march(&self, at: &Position, corps: Set<CorpsId>, to: ProvinceId) -> Set<CorpsId> {
        corps.iter().filter(|&corps| self.allows(at, Action::March { corps, to: Ground::Province(to) })).collect()
    }

    /// The ways for the corps in one province to go for an enemy's, alone and with their neighbours.
    fn attacks_on(&self, at: &Position, here: ProvinceId, to: ProvinceId) -> Vec<Plan> {
        let everyone = self.able_to_march(at, self.without_marches(at, self.players[at.to_act].corps), to);
        let local = self.able_to_march(at, self.without_marches(at, at.corps_in(here)), to);
        let spare =
            |corps: Set<CorpsId>| corps.iter().filter(|&id| !self.holds_its_province(at, id)).collect::<Vec<_>>();
        let one_by_one = smallest_first(at, local).into_iter().map(|id| vec![id]);
        let mut columns = Vec::new();
        if at.corps_in(to).is_empty() {
            columns.extend(one_by_one.chain([local.iter().collect()]));
            columns.sort_by_key(|column| column.iter().any(|&id| self.holds_its_province(at, id)));
        } else {
            columns.extend([spare(everyone), spare(local), everyone.iter().collect(), local.iter().collect()]);
        }
        let mut ways = Plans::default();
        // A corps that alone holds an occupied province would give it up by marching whole.
        let split = self.garrison_split(at, here).filter(|_| at.provinces[here].occupier.is_some());
        if let (Some(split), Some(corps)) = (split, local.iter().next()) {
            ways.offer([split, Action::March { corps, to: Ground::Province(to) }]);
        }
        for column in columns.into_iter().filter(|column| column.iter().any(|&id| local.contains(id))) {
            ways.offer(column.into_iter().map(|corps| Action::March { corps, to: Ground::Province(to) }));
        }
        ways.offered
    }

    /// Whether a corps is the smallest of those that will be in an occupied province, which is lost without one.
    fn holds_its_province(&self, at: &Position, id: CorpsId) -> bool {
        let Some(Ground::Province(here)) = at.corps[id].map(|corps| corps.ground) else { return false };
        at.provinces[here].occupier.is_some() && smallest_first(at, self.ending_in(at, here)).first() == Some(&id)
    }

    /// The ways to march to a province of the side's own: all together, and one corps at a time.
    fn moves_to(&self, at: &Position, free: Set<CorpsId>, to: ProvinceId) -> Vec<Plan> {
        let corps = smallest_first(at, self.able_to_march(at, free, to));
        let march = |&corps: &CorpsId| Action::March { corps, to: Ground::Province(to) };
        let mut ways = Plans::default();
        ways.offer(corps.iter().filter(|&&id| !self.holds_its_province(at, id)).map(march));
        ways.offer_each(corps.iter().map(march));
        ways.offered
    }

    /// Splits a garrison from a corps that is alone, so that the rest of it is free to march.
    pub(crate) fn garrison_split(&self, at: &Position, here: ProvinceId) -> Option<Action> {
        let corps = at.corps_in(here);
        let from = corps.iter().next().filter(|_| corps.len() == 1)?;
        self.garrison_splits(at, from).next()
    }

    /// The legal orders that split a garrison from a corps, one for each unused counter.
    pub(crate) fn garrison_splits(&self, at: &Position, from: CorpsId) -> impl Iterator<Item = Action> {
        let (from, load) = (Force::Corps(from), Load::Part(Unit::Infantry, GARRISON));
        let is_large = at.units(from).total() >= 2 * u16::from(GARRISON);
        let unused: Vec<_> = self.players[at.to_act].corps.iter().filter(|&id| at.corps[id].is_none()).collect();
        // The later counters are the smaller.
        let splits = unused.into_iter().rev().map(move |to| Action::Transfer { from, to: Force::Corps(to), load });
        splits.filter(move |&split| is_large && self.allows(at, split))
    }

    fn stances(&self, at: &Position, here: ProvinceId) -> impl Iterator<Item = Action> {
        let of_stance = move |stance| at.corps_in(here).iter().map(move |corps| Action::Stance { corps, stance });
        [Stance::Commit, Stance::Stand, Stance::Withdraw]
            .into_iter()
            .flat_map(of_stance)
            .filter(|&it| self.allows(at, it))
    }
}

fn smallest_first(at: &Position, corps: Set<CorpsId>) -> Vec<CorpsId> {
    let mut corps: Vec<_> = corps.iter().collect();
    corps.sort_by_key(|&id| at.units(Force::Corps(id)).total());
    corps
}
