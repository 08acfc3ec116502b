//! Checks on sailing and missions.

use super::Refusal;
use crate::games::empires::{
    Access, Berth, Empires, FleetId, Force, Mission, Party, Passage, PortId, Position, SAILING_RANGE, SeaId, Station,
    Tenure, Unit, Vessel, rule,
};
use crate::kit::names::some_of;

impl Empires {
    fn own_station<'a, R: Refusal>(&self, at: &'a Position, vessel: Vessel) -> Result<&'a Station, R> {
        match at.station(vessel).filter(|_| self.side_of(vessel) == at.to_act) {
            Some(station) => Ok(station),
            None => {
                refuse!(rule::SAILING, "You have no {} afloat. Choose another, or /build.", self.vessel_name(vessel))
            }
        }
    }

    pub(super) fn check_sail<R: Refusal>(
        &self,
        at: &Position,
        vessel: Vessel,
        to: Berth,
        passage: Option<Passage>,
    ) -> Result<(), R> {
        let (station, name, place) = (self.own_station(at, vessel)?, self.vessel_name(vessel), self.berth_name(to));
        require!(!station.sailed, rule::SAILING, "{name} has had its move. It can sail again next turn.");
        require!(station.berth != to, rule::SAILING, "{name} is there already. Choose another box or port.");
        let from = self.sea_of(station.berth);
        let distance = self.chart.distance(from, self.sea_of(to));
        require!(
            distance <= SAILING_RANGE,
            rule::SAILING,
            "{place} is {distance} boxes away, and a move is {SAILING_RANGE}. Sail to {} on the way.",
            self.chart.seas[self.furthest_towards(from, self.sea_of(to))].name
        );
        if let Berth::Port(port) = to {
            require!(
                self.port_holder(at, port) == Some(at.to_act),
                rule::SAILING,
                "{place} is not your port. You can lie off it, in {}.",
                self.chart.seas[self.sea_of(to)].name
            );
        }
        require!(
            self.may_visit(self.nation_of(at, vessel), to),
            rule::COLONIES,
            "A colony's ships never leave American waters. Keep to {}.",
            self.american_waters()
        );
        let Vessel::Fleet(fleet) = vessel else {
            require!(passage.is_none(), rule::CARRYING, "A privateer carries no troops. Use a fleet.");
            return Ok(());
        };
        require!(
            !(at.powers[at.to_act].confined && self.is_american(station.berth) && !self.is_american(to)),
            rule::HOME_WATERS,
            "Your fleets did not outnumber the enemy's in America as this turn began. Keep to {}, or send a privateer.",
            self.american_waters()
        );
        passage.map_or(Ok(()), |passage| self.check_passage(at, fleet, station.berth, to, passage))
    }

    /// The end of one move on the shortest way between two boxes.
    pub(in crate::games::empires) fn furthest_towards(&self, from: SeaId, to: SeaId) -> SeaId {
        let in_range = self.chart.seas.ids().filter(|&sea| self.chart.distance(from, sea) <= SAILING_RANGE);
        in_range.min_by_key(|&sea| self.chart.distance(sea, to)).unwrap_or(from)
    }

    fn american_waters(&self) -> String {
        some_of(&self.chart.seas.values().filter(|sea| sea.american).map(|sea| &sea.name).collect::<Vec<_>>())
    }

    fn check_passage<R: Refusal>(
        &self,
        at: &Position,
        fleet: FleetId,
        from: Berth,
        to: Berth,
        Passage { party, land }: Passage,
    ) -> Result<(), R> {
        let Berth::Port(start) = from else {
            refuse!(
                rule::CARRYING,
                "Troops embark only on a fleet that starts its move in their port. Sail there first."
            )
        };
        self.check_landing(at, start, to, land)?;
        if let Party::One(id) = party {
            let (corps, carrier) = (&self.corps[id], self.fleets[fleet].nation);
            require!(
                corps.nation == carrier || self.nations[carrier].controller.is_none(),
                rule::COLONIES,
                "A colony's fleet carries only that colony's troops. Use a fleet of your own."
            );
            require!(
                self.ground_at(land, corps.nation).is_some(),
                rule::COLONIES,
                "A colony's troops never leave America. Land them in a province."
            );
        }
        let waiting = self.passengers(at, fleet, land);
        require!(
            waiting.iter().any(|id| party == Party::All || party == Party::One(id)),
            rule::CARRYING,
            "No such troops are waiting in {}. March them there first, or sail without carry:.",
            self.chart.ports[start].name
        );
        let aboard = self.boarding(at, fleet, party, land);
        require!(
            !aboard.is_empty(),
            rule::CARRYING,
            "The fleet has room for {} factors. Split the corps with /transfer, or build transports.",
            at.units(Force::Fleet(fleet)).lift()
        );
        require!(
            party != Party::All || aboard.len() > 1,
            rule::CARRYING,
            "Only one corps there can go aboard. Name it with carry:."
        );
        Ok(())
    }

    fn check_landing<R: Refusal>(&self, at: &Position, start: PortId, to: Berth, land: PortId) -> Result<(), R> {
        let (port, power) = (&self.chart.ports[land], self.players[at.to_act].nation);
        require!(
            to == Berth::Port(land) || to == Berth::Sea(port.sea),
            rule::CARRYING,
            "To land troops at {}, end the move in {}.",
            port.name,
            self.chart.seas[port.sea].name
        );
        require!(land != start, rule::CARRYING, "The troops are in {} already. Choose another port.", port.name);
        let is_open = match port.tenure {
            Tenure::Province(province) => self.may_enter(at, at.to_act, province),
            _ => self.ground_at(land, power).is_some(),
        };
        require!(
            is_open,
            rule::CARRYING,
            "Troops cannot land at {}. Choose your home port, or a province that you or an enemy holds.",
            port.name
        );
        let is_flooded = |port| self.ground_at(port, power).is_some_and(|ground| at.is_flooded(ground));
        require!(
            !is_flooded(start) && !is_flooded(land),
            rule::EVENTS,
            "Floods stop the troops this quarter. Sail without them, or wait a turn."
        );
        Ok(())
    }

    pub(super) fn check_mission<R: Refusal>(&self, at: &Position, vessel: Vessel, mission: Mission) -> Result<(), R> {
        let (station, name) = (self.own_station(at, vessel)?, self.vessel_name(vessel));
        let Berth::Sea(sea) = station.berth else {
            refuse!(rule::MISSIONS, "{name} is in port, where it is idle. /sail it to a sea box first.")
        };
        let here = &self.chart.seas[sea];
        match vessel {
            Vessel::Privateer(id) => {
                require!(
                    at.privateers[id].is_some_and(|privateer| !privateer.disabled),
                    rule::DAMAGE,
                    "{name} is disabled. /sail it to one of your ports, and leave it there for a turn."
                );
                let access = self.access(at, sea);
                require!(
                    access.admits(at.to_act),
                    rule::SHUT_BOXES,
                    "{} {} to your privateers, even from port. /sail {name} to another box.",
                    match access {
                        Access::Only(side) => format!("A fleet of {} shuts", self.side_name(side)),
                        _ => "The fleets of two powers shut".to_owned(),
                    },
                    here.name
                );
            }
            Vessel::Fleet(id) => {
                require!(
                    !matches!(mission, Mission::Escort(_)),
                    rule::MISSIONS,
                    "Only a privateer escorts. A fleet can /raid, /hunt or /blockade."
                );
                require!(
                    mission != Mission::Hunt || at.units(Force::Fleet(id))[Unit::Frigate] > 0,
                    rule::MISSIONS,
                    "Only a fleet's frigates hunt, and {name} has none. It can /raid or /blockade."
                );
            }
        }
        require!(
            self.has_object(at, at.to_act, mission),
            rule::MISSIONS,
            "{}",
            match mission {
                Mission::Raid(_) => "You can raid only the trade of a power that you are at war with.",
                Mission::Escort(_) => "You can escort only your own trade. An enemy's is for /raid.",
                Mission::Hunt => "You are at war with nobody, so there is nothing to hunt. Declare /war first.",
                Mission::Blockade(_) => "You can blockade only a port held by a power that you are at war with.",
            }
        );
        match mission {
            Mission::Raid(id) | Mission::Escort(id) => {
                let trade = &self.chart.trades[id];
                require!(
                    here.trades.contains(id),
                    rule::MISSIONS,
                    "{} is not open in {}. /sail to {}.",
                    trade.name,
                    here.name,
                    some_of(&self.sea_names(self.chart.routes[trade.route].seas))
                );
            }
            Mission::Blockade(id) => {
                let port = &self.chart.ports[id];
                require!(
                    port.sea == sea,
                    rule::MISSIONS,
                    "{} is blockaded from {}. /sail there first.",
                    port.name,
                    self.chart.seas[port.sea].name
                );
            }
            Mission::Hunt => {}
        }
        require!(
            station.mission != Some(mission),
            rule::STANDING_ORDERS,
            "{name} has that mission already, and keeps it until you change it. Give another order, or /end."
        );
        Ok(())
    }
}
