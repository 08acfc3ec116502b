//! What each side could do to the others as things stand.

use std::cmp::Reverse;

use crate::game::Side;
use crate::games::empires::board::ids::{CorpsId, FleetId, ProvinceId, SeaId, Set, TradeId};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Ground, Mission, Position, Vessel};

/// Working out a battle's odds takes time, and a longer list would not be read.
const MOST_OF_A_KIND: usize = 6;

#[derive(Clone, Debug)]
pub(crate) struct Threat {
    pub by: Side,
    pub against: Side,
    pub kind: ThreatKind,
}

#[derive(Clone, Debug)]
pub(crate) enum ThreatKind {
    /// `is_ordered` if these corps are on their way, as against being near enough to come.
    Invasion {
        province: ProvinceId,
        corps: Set<CorpsId>,
        is_ordered: bool,
    },
    /// The attacker is first.
    SeaBattle {
        sea: SeaId,
        fleets: [FleetId; 2],
    },
    /// A fleet has orders to hunt, and has prey in its box.
    Hunt {
        sea: SeaId,
        fleet: FleetId,
    },
    Raid {
        trade: TradeId,
        raiders: Vec<Vessel>,
    },
}

impl Empires {
    /// The threats to every side, those on land first and raids last.
    pub(super) fn open_attacks(&self, at: &Position) -> Vec<Threat> {
        let mut all: Vec<_> = self.players.ids().flat_map(|side| self.threats_to(at, side)).collect();
        all.sort_by_key(|threat| match threat.kind {
            ThreatKind::Invasion { .. } => 0,
            ThreatKind::SeaBattle { .. } => 1,
            ThreatKind::Hunt { .. } => 2,
            ThreatKind::Raid { .. } => 3,
        });
        all
    }

    /// The weightiest first. There are none once the game is over.
    pub(crate) fn threats_to(&self, at: &Position, side: Side) -> Vec<Threat> {
        let kinds =
            [self.invasions(at, side), self.sea_battles(at, side), self.hunts(at, side), self.raids_on(at, side)];
        let threats = kinds.into_iter().flat_map(|kind| kind.into_iter().take(MOST_OF_A_KIND));
        threats.filter(|_| at.ending.is_none()).collect()
    }

    /// The corps of a side that are bound for a province.
    pub(crate) fn bound_for(&self, at: &Position, side: Side, province: ProvinceId) -> Set<CorpsId> {
        let march = |id: CorpsId| at.corps[id].and_then(|corps| corps.march);
        self.players[side]
            .corps
            .iter()
            .filter(|&id| march(id).is_some_and(|it| it.to == Ground::Province(province)))
            .collect()
    }

    /// The corps of a side that are one march from a province.
    pub(crate) fn within_a_march(&self, at: &Position, side: Side, province: ProvinceId) -> Set<CorpsId> {
        let is_near = |&id: &CorpsId| {
            at.corps[id].is_some_and(|corps| !corps.is_aboard() && corps.ground != Ground::Province(province))
                && self.first_step(at, id, province).is_some()
        };
        self.players[side].corps.iter().filter(is_near).collect()
    }

    /// The corps of a side's enemies that are bound for a province or one march from it.
    pub fn enemies_near(&self, at: &Position, side: Side, province: ProvinceId) -> Set<CorpsId> {
        let near =
            |enemy| self.within_a_march(at, enemy, province).iter().chain(self.bound_for(at, enemy, province).iter());
        self.enemies(at, side).flat_map(near).collect()
    }

    fn invasions(&self, at: &Position, against: Side) -> Vec<Threat> {
        let mut found = Vec::new();
        for province in self.chart.provinces.ids().filter(|&it| self.holder(at, it) == Some(against)) {
            for by in self.enemies(at, against) {
                let bound = self.bound_for(at, by, province);
                let is_ordered = !bound.is_empty();
                let corps = if is_ordered { bound } else { self.within_a_march(at, by, province) };
                if !corps.is_empty() {
                    let [attackers, defenders] =
                        [corps, at.corps_in(province)].map(|it| i32::from(at.troops(it).total()));
                    let kind = ThreatKind::Invasion { province, corps, is_ordered };
                    found.push(((is_ordered, defenders == 0, attackers - defenders), Threat { by, against, kind }));
                }
            }
        }
        found.sort_by_key(|&(weight, _)| Reverse(weight));
        found.into_iter().map(|(_, threat)| threat).collect()
    }

    fn sea_battles(&self, at: &Position, against: Side) -> Vec<Threat> {
        let mut found = Vec::new();
        for own in self.players[against].fleets.iter() {
            let Some(Berth::Sea(sea)) = at.fleets[own].map(|fleet| fleet.station.berth) else { continue };
            for enemy in self.fleets_in_reach(at, against, sea).iter() {
                let kind = ThreatKind::SeaBattle { sea, fleets: [enemy, own] };
                found.push((
                    self.sea_odds(at, [enemy, own]).beaten[1],
                    Threat { by: self.fleets[enemy].side, against, kind },
                ));
            }
        }
        likeliest_first(found)
    }

    fn hunts(&self, at: &Position, against: Side) -> Vec<Threat> {
        let hunters = at.fleets.present().filter(|(_, fleet)| fleet.station.mission == Some(Mission::Hunt));
        let threats = hunters.filter_map(|(fleet, it)| {
            let (by, sea) = (self.fleets[fleet].side, self.sea_of(it.station.berth));
            let has_prey = self.enemy_privateers(at, by, sea).iter().any(|id| self.commissions[id].side == against);
            has_prey.then_some(Threat { by, against, kind: ThreatKind::Hunt { sea, fleet } })
        });
        threats.collect()
    }

    fn raids_on(&self, at: &Position, against: Side) -> Vec<Threat> {
        let (whole, mut found) = (self.with_trade_whole(at), Vec::new());
        for (trade, by) in
            self.trades_of(against).flat_map(|trade| self.enemies(at, against).map(move |by| (trade, by)))
        {
            let mut raiders = self.raiders(at, trade);
            raiders.retain(|&raider| self.side_of(raider) == by);
            if !raiders.is_empty() {
                let loss = self.mean_loss(&whole, trade, &raiders);
                found.push((loss, Threat { by, against, kind: ThreatKind::Raid { trade, raiders } }));
            }
        }
        likeliest_first(found)
    }

    /// The position with no trade lost yet, as the raids of a new quarter find it.
    pub(crate) fn with_trade_whole(&self, at: &Position) -> Position {
        Position { losses: self.opening.losses.clone(), ..at.clone() }
    }
}

fn likeliest_first(mut found: Vec<(f64, Threat)>) -> Vec<Threat> {
    found.sort_by(|a, b| b.0.total_cmp(&a.0));
    found.into_iter().map(|(_, threat)| threat).collect()
}
