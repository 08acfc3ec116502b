//! The orders that a player would weigh for a privateer or a fleet.

use super::plans::{Need, Plan, Plans};
use crate::games::empires::action::{Action, Party, Passage};
use crate::games::empires::board::ids::{FleetId, PortId, SeaId, TradeId};
use crate::games::empires::board::numbers::{GLORY_OF_A_HIT, SAILING_RANGE};
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Ground, Mission, Position, Station, Vessel};

const MOST_MISSIONS: usize = 9;
const MOST_PORTS: usize = 3;
const MOST_LANDINGS: usize = 4;
/// The most boxes, and the most missions in each, that are weighed. It bounds the work on a crowded custom map.
const MOST_WEIGHED: usize = 24;
/// What a privateer's raid destroys on average.
const MEAN_RAID: f64 = 3.5;
/// A mission or box that is listed already counts for this much less, so that the list shows different things.
const REPEAT_DISCOUNT: f64 = 0.8;

/// A mission in a box, with the dollars and glory at stake, by which the list is sorted.
#[derive(Clone, Copy)]
struct Cruise {
    sea: SeaId,
    mission: Mission,
    stake: f64,
}

impl Empires {
    pub(super) fn ship_plans(&self, at: &Position, vessel: Vessel) -> Plans {
        let (mut plans, Some(&station)) = (Plans::default(), at.station(vessel)) else { return Plans::default() };
        let (is_working, is_disabled) = (self.mission(at, vessel).is_some(), at.is_disabled(vessel));
        if station.sailed && is_working {
            return plans;
        }
        let (is_at_sea, is_at_war) =
            (matches!(station.berth, Berth::Sea(_)), self.enemies(at, at.to_act).next().is_some());
        let (cruises, ports) = (self.cruises(at, vessel, station), self.ways_to_port(at, vessel, station));
        let seeks_port = is_at_sea && (is_disabled || !is_at_war);
        plans.offer_each(ports.iter().copied().filter(|_| seeks_port));
        if let (Vessel::Fleet(fleet), Berth::Port(_)) = (vessel, station.berth) {
            plans.offer_each(self.landings(at, fleet));
        }
        cruises.iter().for_each(|cruise| plans.offer(cruise.plan(vessel, station)));
        plans.offer_each(ports.into_iter().filter(|_| is_at_sea || !is_disabled));
        plans.need = match vessel {
            _ if plans.offered.is_empty() => Need::Done,
            _ if is_disabled && is_at_sea && !station.sailed => Need::Urgent,
            _ if is_disabled || !is_at_war => Need::Optional,
            _ if is_working => {
                let best = cruises.first().map_or(0.0, |cruise| cruise.stake);
                Need::Standing((best - self.stake(at, vessel)).round() as u16)
            }
            Vessel::Fleet(_) if !is_at_sea => Need::Standing(0),
            _ => Need::Idle,
        };
        plans.expected = self.expected_of_ship(at, vessel, station);
        plans
    }

    /// A raid where the vessel lies, and a fleet's way to the richest box beyond American waters.
    fn expected_of_ship(&self, at: &Position, vessel: Vessel, station: Station) -> Vec<Action> {
        let (sea, side) = (self.sea_of(station.berth), at.to_act);
        let prey = |sea: SeaId| {
            self.chart.seas[sea].trades.iter().filter(move |&it| self.has_target(at, side, Mission::Raid(it)))
        };
        let mut expected = Vec::new();
        if station.berth == Berth::Sea(sea) && self.mission(at, vessel).is_none() {
            expected.extend(prey(sea).next().map(|trade| Action::Assign { vessel, mission: Mission::Raid(trade) }));
        }
        if matches!(vessel, Vessel::Fleet(_)) && !station.sailed {
            let near = self.chart.seas.ids().filter(|&it| it != sea && self.chart.distance(sea, it) <= SAILING_RANGE);
            let richest = near.filter(|&it| prey(it).next().is_some()).max_by_key(|&it| prey(it).count());
            expected.extend(richest.map(|to| Action::Sail { vessel, to: Berth::Sea(to), passage: None }));
        }
        expected
    }

    /// The missions within reach, those with most at stake first.
    fn cruises(&self, at: &Position, vessel: Vessel, station: Station) -> Vec<Cruise> {
        let sail = |sea| Action::Sail { vessel, to: Berth::Sea(sea), passage: None };
        let mut seas: Vec<_> =
            self.chart.seas.ids().filter(|&it| station.berth == Berth::Sea(it) || self.allows(at, sail(it))).collect();
        seas.sort_by_key(|&sea| station.berth != Berth::Sea(sea));
        let mut open = Vec::new();
        for sea in seas.into_iter().take(MOST_WEIGHED) {
            let mut there = self.preview(at, &[sail(sea)]);
            let missions =
                self.missions_in(sea).filter(|&mission| self.allows(&there, Action::Assign { vessel, mission }));
            for mission in missions.take(MOST_WEIGHED).collect::<Vec<_>>() {
                there.station_mut(vessel).into_iter().for_each(|station| station.mission = Some(mission));
                if self.has_effect(&there, vessel, mission) {
                    open.push(Cruise { sea, mission, stake: self.stake(&there, vessel) });
                }
            }
        }
        let mut chosen = Vec::new();
        while chosen.len() < MOST_MISSIONS
            && let Some(best) = (0..open.len()).min_by(|&a, &b| open[b].stake.total_cmp(&open[a].stake))
        {
            let best = open.remove(best);
            for alike in open.iter_mut().filter(|it| it.sea == best.sea || it.mission == best.mission) {
                alike.stake -= alike.stake.abs() * (1.0 - REPEAT_DISCOUNT);
            }
            chosen.push(best);
        }
        chosen
    }

    /// A hunt with no prey is legal, and so is a blockade that destroys nothing and shuts nobody in.
    fn has_effect(&self, at: &Position, vessel: Vessel, mission: Mission) -> bool {
        match mission {
            Mission::Hunt => !self.hunts_in_vain(at, vessel),
            Mission::Blockade(port) => self.blockade_toll(at, port, vessel) > 0 || self.shut_in(at, port) > 0,
            Mission::Raid(_) | Mission::Escort(_) => true,
        }
    }

    /// The dollars that a vessel stands to win or save in a turn where it lies, with glory counted as dollars.
    fn stake(&self, at: &Position, vessel: Vessel) -> f64 {
        let Some(Berth::Sea(sea)) = at.station(vessel).map(|station| station.berth) else { return 0.0 };
        // In a Trade War whatever the enemy loses is won as glory too.
        let destroying = if self.has_land() { 1.0 } else { 2.0 };
        let hit = destroying * f64::from(GLORY_OF_A_HIT);
        let mission = match self.mission(at, vessel) {
            Some(Mission::Raid(trade)) => destroying * self.mean_share(at, trade, vessel),
            Some(Mission::Escort(trade)) => self.escort_stake(at, trade, destroying),
            Some(Mission::Blockade(port)) => {
                let toll = f64::from(self.blockade_toll(at, port, vessel));
                destroying * toll + toll.min(1.0) * self.shut_in(at, port) as f64
            }
            Some(Mission::Hunt) | None => 0.0,
        };
        mission
            + match vessel {
                Vessel::Privateer(id) => self.exchange(at, id).map_or(0.0, |it| hit * (it.hits - it.is_hit)),
                Vessel::Fleet(fleet) => self.fleet_stake(at, fleet, sea, destroying),
            }
    }

    fn escort_stake(&self, at: &Position, trade: TradeId, destroying: f64) -> f64 {
        let (raids, passes) = self.raids_met(at, trade).unwrap_or_default();
        let left = f64::from(self.trade_left(at, trade));
        let saved = (MEAN_RAID * raids as f64).min(left) * passes;
        let earns_glory = !self.has_land() && self.escorts(at, trade).len() == 1;
        destroying * saved + if earns_glory { left / 2.0 } else { 0.0 }
    }

    /// A fleet also shuts out privateers, sinks those that it hunts, and fights any fleet that it meets.
    fn fleet_stake(&self, at: &Position, fleet: FleetId, sea: SeaId, destroying: f64) -> f64 {
        let (side, hit) = (at.to_act, destroying * f64::from(GLORY_OF_A_HIT));
        let prey = self.enemy_privateers(at, side, sea);
        let shut_out =
            prey.iter().filter(|&id| at.privateers[id].is_some_and(|it| it.station.mission.is_some())).count();
        let is_hunting = self.mission(at, Vessel::Fleet(fleet)) == Some(Mission::Hunt) && !prey.is_empty();
        let sunk = if is_hunting { f64::from(at.units(Force::Fleet(fleet))[Unit::Frigate]) / 6.0 } else { 0.0 };
        let battle = self.enemy_fleet(at, side, sea).map(|enemy| self.sea_odds(at, [fleet, enemy]));
        destroying * MEAN_RAID * shut_out as f64
            + hit * sunk.min(prey.len() as f64 * self.hunting_chance(at, fleet))
            + hit * battle.map_or(0.0, |odds| odds.beaten[1] - odds.beaten[0])
    }

    /// Moves into the nearest port, the home port and any where troops wait, or as far towards them as a move goes.
    fn ways_to_port(&self, at: &Position, vessel: Vessel, station: Station) -> Vec<Action> {
        let (nation, from) = (self.nation_of(at, vessel), self.sea_of(station.berth));
        let nearest = self.nearest_port(at, nation, from).filter(|_| station.berth == Berth::Sea(from));
        let has_troops = |&port: &PortId| {
            let ground = self.ground_at(port, nation).filter(|_| matches!(vessel, Vessel::Fleet(_)));
            at.corps.present().any(|(id, it)| self.corps[id].nation == nation && Some(it.destination()) == ground)
        };
        let home = Some(self.nations[nation].home_port).filter(|_| nearest.is_some());
        let ports = nearest.into_iter().chain(home).chain(self.chart.ports.ids().filter(has_troops));
        let mut ways = Vec::new();
        for port in ports.filter(|&port| self.port_holder(at, port) == Some(at.to_act)) {
            let sea = self.chart.ports[port].sea;
            let stop = self.furthest_towards(from, sea);
            let way = Action::Sail {
                vessel,
                to: if stop == sea { Berth::Port(port) } else { Berth::Sea(stop) },
                passage: None,
            };
            if ways.len() < MOST_PORTS && self.allows(at, way) && !ways.contains(&way) {
                ways.push(way);
            }
        }
        ways
    }

    /// Voyages with the troops in the fleet's port: to the enemy's least defended coast, or its own nearest the front.
    fn landings(&self, at: &Position, fleet: FleetId) -> Vec<Action> {
        let (front, mut hostile, mut friendly) = (self.front_provinces(at), Vec::new(), Vec::new());
        for (land, port) in self.chart.ports.iter() {
            let Some(Ground::Province(province)) = self.ground_at(land, self.fleets[fleet].nation) else { continue };
            let is_own = self.holder(at, province) == Some(at.to_act);
            let to = if is_own { Berth::Port(land) } else { Berth::Sea(port.sea) };
            let mut waiting: Vec<_> = self.passengers(at, fleet, land).iter().collect();
            waiting.sort_by_key(|&id| std::cmp::Reverse(at.units(Force::Corps(id)).total()));
            let mut parties = [Party::All].into_iter().chain(waiting.into_iter().map(Party::One));
            let voyage =
                |party| Action::Sail { vessel: Vessel::Fleet(fleet), to, passage: Some(Passage { party, land }) };
            let Some(voyage) = parties.find_map(|party| self.if_legal(at, voyage(party))) else { continue };
            let poverty = u16::MAX - self.chart.provinces[province].money;
            match is_own {
                true => friendly.push((self.marches_to(province, front), voyage)),
                false => hostile.push(((at.troops(at.corps_in(province)).total(), poverty), voyage)),
            }
        }
        hostile.sort_by_key(|&(defence, _)| defence);
        let nearest = friendly.into_iter().min_by_key(|&(marches, _)| marches).map(|(_, voyage)| voyage);
        hostile.into_iter().map(|(_, voyage)| voyage).take(MOST_LANDINGS - 1).chain(nearest).collect()
    }
}

impl Cruise {
    fn plan(self, vessel: Vessel, station: Station) -> Plan {
        let to = Berth::Sea(self.sea);
        let sail = (station.berth != to).then_some(Action::Sail { vessel, to, passage: None });
        sail.into_iter().chain([Action::Assign { vessel, mission: self.mission }]).collect()
    }
}
