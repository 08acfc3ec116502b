//! The few things that are grave enough to confirm.

use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{CorpsId, NationId, PrivateerId, ProvinceId, Set};
use crate::games::empires::board::politics::Policy;
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Ground, Position, Vessel};

/// A purse that could still buy this many infantry has much unspent.
const UNSPENT_INFANTRY: u8 = 4;
/// One privateer left in port may be meant, but this many are likely forgotten.
const FORGOTTEN_PRIVATEERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Concern {
    UnaffordablePolicy(Policy),
    /// An occupied province goes back to its owner when the last corps leaves.
    GivenUp(ProvinceId),
    /// No corps stays in a province that these enemies could march into.
    LeftOpen(ProvinceId, Set<CorpsId>),
    Unspent(NationId),
    UnusedPrivateers(Set<PrivateerId>),
}

impl Empires {
    pub(super) fn concerns(&self, at: &Position, actions: &[Action]) -> Vec<Concern> {
        let moves_troops =
            |action: &Action| matches!(action, Action::March { .. } | Action::Sail { passage: Some(_), .. });
        match *actions {
            [Action::End | Action::CarryOn] => self.left_undone(at),
            [Action::Manipulate { policy: Some(policy) }] if !self.can_afford(at, at.to_act, policy) => {
                vec![Concern::UnaffordablePolicy(policy)]
            }
            _ if actions.iter().any(moves_troops) => self.left_empty(at, &self.preview(at, actions)),
            _ => Vec::new(),
        }
    }

    /// The corps of the side to act that will be in a province once their marches are made.
    pub(crate) fn ending_in(&self, at: &Position, province: ProvinceId) -> Set<CorpsId> {
        let ends_there = |&id: &CorpsId| at.corps[id].is_some_and(|it| it.destination() == Ground::Province(province));
        self.players[at.to_act].corps.iter().filter(ends_there).collect()
    }

    fn left_empty(&self, before: &Position, after: &Position) -> Vec<Concern> {
        let side = before.to_act;
        let is_emptied = |&it: &ProvinceId| {
            self.holder(before, it) == Some(side)
                && !self.ending_in(before, it).is_empty()
                && self.ending_in(after, it).is_empty()
        };
        let concern = |province: ProvinceId| {
            if before.provinces[province].occupier.is_some() {
                return Some(Concern::GivenUp(province));
            }
            // Marching on an enemy is the way to meet it, so those under attack do not count.
            let is_free = |&id: &CorpsId| match after.corps[id].map(|corps| corps.ground) {
                Some(Ground::Province(there)) => self.bound_for(after, side, there).is_empty(),
                _ => true,
            };
            let enemies: Set<_> = self.enemies_near(after, side, province).iter().filter(is_free).collect();
            (!enemies.is_empty()).then_some(Concern::LeftOpen(province, enemies))
        };
        self.chart.provinces.ids().filter(is_emptied).filter_map(concern).collect()
    }

    /// At peace a power may well save its money and keep its ships in port.
    fn left_undone(&self, at: &Position) -> Vec<Concern> {
        let (side, player) = (at.to_act, &self.players[at.to_act]);
        let policy = at.powers[side].policy.filter(|&it| self.quarters_left(at) > 1 && !self.can_afford(at, side, it));
        let mut concerns = Vec::from_iter(policy.map(Concern::UnaffordablePolicy));
        if self.enemies(at, side).next().is_none() {
            return concerns;
        }
        concerns
            .extend(player.purses.iter().copied().filter(|&it| self.has_much_unspent(at, it)).map(Concern::Unspent));
        let is_unused = |&id: &PrivateerId| {
            at.privateers[id].is_some_and(|it| !it.disabled && !it.station.sailed)
                && self.mission(at, Vessel::Privateer(id)).is_none()
        };
        let unused: Set<_> = player.privateers.iter().filter(is_unused).collect();
        concerns.extend((unused.len() >= FORGOTTEN_PRIVATEERS).then_some(Concern::UnusedPrivateers(unused)));
        concerns
    }

    /// Money counts as spare only if upkeep and the policy do not need it.
    fn has_much_unspent(&self, at: &Position, nation: NationId) -> bool {
        let (unit, count) = (Unit::Infantry, UNSPENT_INFANTRY);
        self.arrives_in_time(at, unit)
            && self.spare_money(at, nation) >= unit.price().times(count).money
            && !at.builds.iter().any(|it| it.nation == nation && it.due == at.round + it.unit.price().turns)
            && self
                .troop_sites(at, nation)
                .into_iter()
                .any(|site| self.allows(at, Action::Build { nation, unit, site, count }))
    }
}
