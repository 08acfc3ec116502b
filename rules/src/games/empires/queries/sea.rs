//! How things stand at sea: who holds a port, who may operate where, and which missions are in force.

use crate::game::Side;
use crate::games::empires::action::Party;
use crate::games::empires::board::chart::Tenure;
use crate::games::empires::board::ids::{CorpsId, FleetId, NationId, PortId, PrivateerId, SeaId, Set, TradeId};
use crate::games::empires::board::numbers::SAILING_RANGE;
use crate::games::empires::game::{DisabledPrivateers, Empires};
use crate::games::empires::position::{Berth, Force, Ground, Mission, Position, Vessel};

/// Whose privateers the fleets in a box let operate there (rule 10).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Access {
    Open,
    Only(Side),
    Shut,
}

impl Access {
    pub fn admits(self, side: Side) -> bool {
        self == Self::Open || self == Self::Only(side)
    }

    /// As it is once a fleet of `side` is there too.
    pub(crate) fn with_fleet_of(self, side: Side) -> Self {
        if self.admits(side) { Self::Only(side) } else { Self::Shut }
    }
}

impl Empires {
    pub fn side_of(&self, vessel: Vessel) -> Side {
        match vessel {
            Vessel::Privateer(id) => self.commissions[id].side,
            Vessel::Fleet(id) => self.fleets[id].side,
        }
    }

    pub(crate) fn nation_of(&self, at: &Position, vessel: Vessel) -> NationId {
        match vessel {
            Vessel::Privateer(id) => {
                at.privateers[id].map_or(self.players[self.side_of(vessel)].nation, |it| it.nation)
            }
            Vessel::Fleet(id) => self.fleets[id].nation,
        }
    }

    /// The box itself, or the one that a port opens on.
    pub fn sea_of(&self, berth: Berth) -> SeaId {
        match berth {
            Berth::Sea(sea) => sea,
            Berth::Port(port) => self.chart.ports[port].sea,
        }
    }

    pub(crate) fn is_american(&self, berth: Berth) -> bool {
        self.chart.seas[self.sea_of(berth)].american
    }

    /// A colony's ships keep to American waters (rule 23).
    pub(crate) fn may_visit(&self, nation: NationId, berth: Berth) -> bool {
        self.nations[nation].controller.is_none() || self.is_american(berth)
    }

    pub fn port_holder(&self, at: &Position, port: PortId) -> Option<Side> {
        match self.chart.ports[port].tenure {
            Tenure::Nation(nation) => self.nations[nation].side,
            Tenure::Province(province) => self.holder(at, province),
            Tenure::Minor(minor) => at.minors[minor],
        }
    }

    /// The port that a nation's ships may use nearest to a box: on a tie its home port, then the first listed.
    pub(crate) fn nearest_port(&self, at: &Position, nation: NationId, sea: SeaId) -> Option<PortId> {
        let (side, home) = (self.nations[nation].side, self.nations[nation].home_port);
        let usable = |&port: &PortId| self.port_holder(at, port) == side && self.may_visit(nation, Berth::Port(port));
        let remoteness = |&port: &PortId| (self.chart.distance(sea, self.chart.ports[port].sea), port != home);
        self.chart.ports.ids().filter(usable).min_by_key(remoteness)
    }

    pub fn access(&self, at: &Position, sea: SeaId) -> Access {
        let here = at.fleets.present().filter(|(_, fleet)| self.sea_of(fleet.station.berth) == sea);
        here.fold(Access::Open, |access, (id, _)| access.with_fleet_of(self.fleets[id].side))
    }

    /// Whether a privateer can fire: she is fit, at sea, and not shut out by fleets.
    pub fn is_operating(&self, at: &Position, id: PrivateerId) -> bool {
        at.privateers[id].is_some_and(|privateer| match privateer.station.berth {
            Berth::Sea(sea) => !privateer.disabled && self.access(at, sea).admits(self.commissions[id].side),
            Berth::Port(_) => false,
        })
    }

    /// Whether a vessel's damage leaves it able to carry out a mission (rule 17).
    pub(crate) fn is_fit_for(&self, at: &Position, vessel: Vessel, mission: Mission) -> bool {
        let is_attack = matches!(mission, Mission::Raid(_) | Mission::Hunt);
        !at.is_disabled(vessel) || (self.disabled_privateers == DisabledPrivateers::Unarmed && !is_attack)
    }

    /// A vessel's mission, unless fleets have suspended it.
    pub fn mission(&self, at: &Position, vessel: Vessel) -> Option<Mission> {
        let station = at.station(vessel)?;
        station.mission.filter(|_| match vessel {
            Vessel::Privateer(_) => self.access(at, self.sea_of(station.berth)).admits(self.side_of(vessel)),
            Vessel::Fleet(_) => true,
        })
    }

    /// Whether a mission of `side` has an enemy to work against, or its own trade to guard.
    pub(crate) fn has_target(&self, at: &Position, side: Side, mission: Mission) -> bool {
        match mission {
            Mission::Raid(trade) => at.at_war(side, self.chart.trades[trade].side),
            Mission::Escort(trade) => self.chart.trades[trade].side == side,
            Mission::Hunt => self.enemies(at, side).next().is_some(),
            Mission::Blockade(port) => self.port_holder(at, port).is_some_and(|holder| at.at_war(side, holder)),
        }
    }

    pub fn is_blockaded(&self, at: &Position, port: PortId) -> bool {
        self.blockaders(at, port).next().is_some()
    }

    /// Whether a vessel must roll to enter or leave a port. A fleet shuts the box to any privateer in its way (rule 10).
    pub(crate) fn must_run_blockade(&self, at: &Position, vessel: Vessel, port: PortId) -> bool {
        let fears_privateers = matches!(vessel, Vessel::Privateer(_)) || !self.is_corrected;
        self.blockaders(at, port).any(|blockader| fears_privateers || matches!(blockader, Vessel::Fleet(_)))
    }

    fn blockaders(&self, at: &Position, port: PortId) -> impl Iterator<Item = Vessel> {
        let ordered = at.vessels().filter(move |(_, station)| station.mission == Some(Mission::Blockade(port)));
        ordered.map(|(vessel, _)| vessel).filter(move |&vessel| self.mission(at, vessel).is_some())
    }

    /// The privateers that are operating as escorts of a trade.
    pub fn escorts(&self, at: &Position, trade: TradeId) -> Set<PrivateerId> {
        let owned = self.players[self.chart.trades[trade].side].privateers.iter();
        owned.filter(|&id| self.mission(at, Vessel::Privateer(id)) == Some(Mission::Escort(trade))).collect()
    }

    /// The escorts that meet a raid on a trade in a box: none, if fleets shut that box to them (rule 10).
    pub(crate) fn escorts_in(&self, at: &Position, trade: TradeId, sea: SeaId) -> Set<PrivateerId> {
        let is_shut = self.is_corrected && !self.access(at, sea).admits(self.chart.trades[trade].side);
        if is_shut { Set::default() } else { self.escorts(at, trade) }
    }

    /// The perilous box that a privateer cannot avoid between two others (rule 8).
    pub(crate) fn strait_between(&self, from: SeaId, to: SeaId) -> Option<SeaId> {
        if self.chart.seas[from].safe_distances[to] <= SAILING_RANGE {
            return None;
        }
        let perilous = self.chart.seas.ids().filter(|&sea| sea != from && self.chart.seas[sea].perilous);
        perilous.min_by_key(|&sea| u16::from(self.chart.distance(from, sea)) + u16::from(self.chart.distance(sea, to)))
    }

    /// The end of one move on the shortest way between two boxes.
    pub(crate) fn furthest_towards(&self, from: SeaId, to: SeaId) -> SeaId {
        let in_range = self.chart.seas.ids().filter(|&sea| self.chart.distance(from, sea) <= SAILING_RANGE);
        in_range.min_by_key(|&sea| self.chart.distance(sea, to)).unwrap_or(from)
    }

    /// Every mission that has its object in a box, whoever might undertake it.
    pub(crate) fn missions_in(&self, sea: SeaId) -> impl Iterator<Item = Mission> {
        let trades = self.chart.seas[sea].trades.iter();
        let ports = self.chart.ports.iter().filter(move |(_, port)| port.sea == sea);
        let on_trade = trades.clone().map(Mission::Raid).chain(trades.map(Mission::Escort));
        on_trade.chain([Mission::Hunt]).chain(ports.map(|(id, _)| Mission::Blockade(id)))
    }

    /// The ships in fleets in American waters: a side's own, and its enemies' together (rule 11).
    pub(crate) fn ships_in_america(&self, at: &Position, side: Side) -> (u16, u16) {
        let count = |counts: &dyn Fn(Side) -> bool| {
            let there = at.fleets.present().filter(|(_, fleet)| self.is_american(fleet.station.berth));
            there.filter(|&(id, _)| counts(self.fleets[id].side)).map(|(_, fleet)| fleet.ships.total()).sum()
        };
        (count(&|owner| owner == side), count(&|owner| at.at_war(side, owner)))
    }

    /// Where a nation's corps stands when it is in a port, if it can be there at all (rule 25).
    pub(crate) fn ground_at(&self, port: PortId, nation: NationId) -> Option<Ground> {
        match self.chart.ports[port].tenure {
            Tenure::Province(province) => Some(Ground::Province(province)),
            _ => (self.nations[nation].home_port == port).then_some(Ground::Home),
        }
    }

    /// The corps in a fleet's port that it could take aboard for `land`, if it had the room.
    pub(crate) fn passengers(&self, at: &Position, fleet: FleetId, land: PortId) -> Set<CorpsId> {
        let Some(Berth::Port(port)) = at.fleets[fleet].map(|fleet| fleet.station.berth) else { return Set::default() };
        let carrier = &self.fleets[fleet];
        let is_waiting = |&id: &CorpsId| {
            let nation = self.corps[id].nation;
            at.corps[id].is_some_and(|corps| !corps.is_aboard() && Some(corps.ground) == self.ground_at(port, nation))
                && (nation == carrier.nation || self.nations[carrier.nation].controller.is_none())
                && self.ground_at(land, nation).is_some()
        };
        self.players[carrier.side].corps.iter().filter(is_waiting).collect()
    }

    /// Those of a party that are in the port and fit aboard.
    pub(crate) fn boarding(&self, at: &Position, fleet: FleetId, party: Party, land: PortId) -> Set<CorpsId> {
        let mut room = at.units(Force::Fleet(fleet)).lift();
        let called =
            self.passengers(at, fleet, land).iter().filter(|&id| party == Party::All || party == Party::One(id));
        let fits = |&id: &CorpsId| {
            let left = room.checked_sub(at.units(Force::Corps(id)).total());
            room = left.unwrap_or(room);
            left.is_some()
        };
        called.filter(fits).collect()
    }
}
