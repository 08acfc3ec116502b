//! How the land should stand once the other sides' marches are made, and what threatens each province then.

use super::Weights;
use super::theatre::{Body, LIKELY, Site, Theatre};
use crate::computer::learning::sigmoid;
use crate::game::Side;
use crate::games::empires::action::Action;
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::board::units::Unit;
use crate::games::empires::computer::planner::Planner;
use crate::games::empires::computer::strength::Strength;
use crate::games::empires::computer::weights::GARRISON;
use crate::games::empires::position::{Ground, Relation};
use crate::kit::ids::{Id, Roster};

/// What is left of a province's worth, and of the good of facing it, for each further march to it.
const EACH_MARCH: f32 = 0.7;

type Armies = Roster<ProvinceId, Set<CorpsId>>;

impl Planner<'_> {
    pub(super) fn theatre(&self, weights: &Weights) -> Theatre {
        let armies = self.armies_after_others();
        let side_in = |it: ProvinceId| armies[it].iter().next().map(|id| self.game.corps[id].side);
        let provinces = self.game.chart.provinces.ids();
        let others: Roster<ProvinceId, _> = (provinces.clone())
            .map(|it| side_in(it).filter(|&side| side != self.side))
            .zip(armies.values())
            .map(|(side, &corps)| Some((side?, self.game.strength(self.at, corps))))
            .collect();
        let holder = |it: ProvinceId| side_in(it).or(self.game.owner(self.at, it));
        let is_ours_or_enemys =
            |side: Option<Side>| side.is_some_and(|it| it == self.side || self.at.at_war(self.side, it));
        let open: Set<_> = (provinces.clone())
            .filter(|&it| is_ours_or_enemys(holder(it)) && is_ours_or_enemys(self.game.owner(self.at, it)))
            .collect();
        let reach: Roster<ProvinceId, _> = provinces.clone().map(|it| self.reach_to(it, open)).collect();
        let at_sea = self.expeditions(weights);

        let site = |id: ProvinceId| {
            let (province, owner) = (&self.game.chart.provinces[id], self.game.owner(self.at, id));
            let is_own = owner == Some(self.side);
            let overland = self.others().filter_map(|side| {
                let near = province.borders.iter().filter_map(|next| others[next].filter(|it| it.0 == side));
                let strength: Strength = near.map(|(_, strength)| strength).sum();
                Some((strength, self.chance_of_attack(side, weights.attacked_overland, weights)?))
            });
            let threats = overland.chain(at_sea.iter().copied().filter(|_| province.port.is_some()));
            let later = match holder(id) {
                _ if open.contains(id) => sigmoid(weights.taken_later),
                Some(side) if self.may_fight(side) => sigmoid(weights.taken_later + weights.taken_in_peace),
                _ => 0.0,
            };
            let nearness = others.present().map(|(there, &(side, _))| {
                reach[there][id] * self.chance_of_attack(side, weights.attacked_overland, weights).unwrap_or(0.0)
            });
            let kind = if is_own { weights.own_province.exp() } else { 1.0 };
            Site {
                worth: kind * (1.0 + weights.province_money.exp() * f32::from(province.money)),
                is_own,
                defenders: others[id].map_or(Strength::default(), |(_, strength)| strength),
                borders: province.borders,
                threats: threats.filter(|(strength, _)| !strength.is_empty()).collect(),
                chance_later: reach[id].map(|share| later * share),
                nearness_to_front: nearness.fold(0.0, f32::max),
            }
        };
        Theatre {
            bodies: self.bodies(&armies, open),
            sites: provinces.map(site).collect(),
            battle_won: weights.battle_won.exp(),
            factor_destroyed: weights.factor_destroyed.exp(),
            factor_at_front: weights.factor_at_front.exp(),
            retaken: sigmoid(weights.retaken),
        }
    }

    /// Where every corps in America stands if each march that another side has ordered goes the likelier way.
    fn armies_after_others(&self) -> Armies {
        let (game, at) = (self.game, self.at);
        let mut armies: Armies = game.chart.provinces.ids().map(|it| at.corps_in(it)).collect();
        for &side in game.march_order.iter().filter(|&&side| side != self.side) {
            let marches = game.players[side].corps.iter().filter_map(|id| Some((id, at.corps[id]?.march?.to)));
            for to in game.chart.provinces.ids() {
                let column: Set<_> = marches.clone().filter(|it| it.1 == Ground::Province(to)).map(|it| it.0).collect();
                let defenders: Set<_> = armies[to].iter().filter(|&id| game.corps[id].side != side).collect();
                if column.is_empty() || game.strength(at, column).against(game.strength(at, defenders)).0 < LIKELY {
                    continue;
                }
                for army in armies.values_mut() {
                    *army = army.iter().filter(|&id| !column.contains(id) && !defenders.contains(id)).collect();
                }
                column.iter().for_each(|id| armies[to].insert(id));
                for id in defenders.iter() {
                    let refuge = game.retreat_to(at, game.corps[id].side, to);
                    let is_free = |&it: &ProvinceId| armies[it].iter().all(|other| game.corps[other].side != side);
                    refuge.filter(is_free).into_iter().for_each(|it| armies[it].insert(id));
                }
            }
        }
        armies
    }

    /// From each province, 1 if it borders `to`, and less for each further march through open ones.
    fn reach_to(&self, to: ProvinceId, open: Set<ProvinceId>) -> Roster<ProvinceId, f32> {
        let provinces = &self.game.chart.provinces;
        let (mut reach, mut share) = (provinces.map(|_| 0.0), 1.0);
        let mut ring: Set<_> = [to].into_iter().collect();
        while !ring.is_empty() {
            let beyond = ring.iter().flat_map(|it| provinces[it].borders.iter());
            ring = beyond.filter(|&it| it != to && open.contains(it) && reach[it] == 0.0).collect();
            ring.iter().for_each(|it| reach[it] = share);
            share *= EACH_MARCH;
        }
        reach
    }

    /// Whether the two are at war, or could be by the next quarter.
    fn may_fight(&self, other: Side) -> bool {
        match self.at.powers[self.side].relations[other.index()] {
            Relation::War { .. } => true,
            Relation::Peace { until } => until <= self.at.round + 1,
        }
    }

    fn chance_of_attack(&self, other: Side, log_odds: f32, weights: &Weights) -> Option<f32> {
        let in_peace = if self.at.at_war(self.side, other) { 0.0 } else { weights.attacked_in_peace };
        self.may_fight(other).then(|| sigmoid(log_odds + in_peace))
    }

    /// The troops that other sides have in Europe, each with the chance that they land at any one port.
    fn expeditions(&self, weights: &Weights) -> Vec<(Strength, f32)> {
        let expedition = |side| {
            let strength = self.game.strength(self.at, Planner::new(self.game, self.at, side).troops_at_home());
            Some((strength, self.chance_of_attack(side, weights.attacked_by_sea, weights)?))
        };
        self.others().filter_map(expedition).collect()
    }

    fn bodies(&self, armies: &Armies, open: Set<ProvinceId>) -> Vec<Body> {
        let (game, at) = (self.game, self.at);
        let (mut bodies, mut counters_taken) = (Vec::new(), Vec::new());
        for (id, corps) in self.player.corps.iter().filter_map(|id| Some((id, at.corps[id]?))) {
            let stands_in = armies.iter().find(|(_, army)| army.contains(id)).map(|(province, _)| province);
            let from = match corps.destination() {
                Ground::Province(beach) if corps.is_aboard() => Some(beach),
                _ => stands_in.filter(|_| !corps.is_aboard()),
            };
            let Some(from) = from else { continue };
            let is_free = corps.ground == Ground::Province(from) && !at.is_flooded(corps.ground);
            let can_enter = |&to: &ProvinceId| {
                is_free
                    && open.contains(to)
                    && game.may_enter(at, self.side, to)
                    && !at.is_flooded(Ground::Province(to))
            };
            let ways: Set<_> = game.chart.provinces[from].borders.iter().filter(can_enter).collect();
            let whole = game.strength(at, [id].into_iter().collect());
            let is_new = !corps.received.is_empty();
            let body = Body { corps: id, is_garrison: false, is_new, from, ways, strength: whole };
            let splits = (!ways.is_empty() && self.may_split(id, from)).then(|| game.garrison_splits(at, id));
            let Some(counter) = splits.into_iter().flatten().find_map(|split| match split {
                Action::Transfer { to, .. } if !counters_taken.contains(&to) => Some(to),
                _ => None,
            }) else {
                bodies.push(body);
                continue;
            };
            counters_taken.push(counter);
            let morale = u32::from(GARRISON) * u32::from(game.morale(at, game.corps[id].nation, Unit::Infantry).0);
            let tactics = game.nations[game.corps[id].nation].general.tactical;
            let rest = Strength { factors: whole.factors - GARRISON, morale: whole.morale - morale, ..whole };
            bodies.push(Body { strength: rest, ..body });
            bodies.push(Body { is_garrison: true, strength: Strength { factors: GARRISON, morale, tactics }, ..body });
        }
        bodies
    }

    /// Only an army's largest corps splits, and once a turn. Otherwise each new plan would break it up further.
    fn may_split(&self, id: CorpsId, here: ProvinceId) -> bool {
        let army = self.at.corps_in(here).iter();
        let has_split = army.clone().filter_map(|it| self.at.corps[it]).any(|corps| !corps.received.is_empty());
        !has_split && army.max_by_key(|&it| self.factors(it)) == Some(id)
    }
}
