//! Checks on sailing and missions.

use crate::games::empires::action::{Party, Passage};
use crate::games::empires::board::chart::Tenure;
use crate::games::empires::board::ids::{FleetId, PortId};
use crate::games::empires::board::numbers::SAILING_RANGE;
use crate::games::empires::board::units::Unit;
use crate::games::empires::fault::{Fault, require};
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Mission, Position, Station, Vessel};

impl Empires {
    fn own_station<'a>(&self, at: &'a Position, vessel: Vessel) -> Result<&'a Station, Fault> {
        at.station(vessel).filter(|_| self.side_of(vessel) == at.to_act).ok_or(Fault::NotAfloat(vessel))
    }

    pub(super) fn check_sail(
        &self,
        at: &Position,
        vessel: Vessel,
        to: Berth,
        passage: Option<Passage>,
    ) -> Result<(), Fault> {
        let station = self.own_station(at, vessel)?;
        require(!station.sailed, Fault::HasSailed(vessel))?;
        require(station.berth != to, Fault::AlreadyThere(vessel))?;
        let from = self.sea_of(station.berth);
        require(self.chart.distance(from, self.sea_of(to)) <= SAILING_RANGE, Fault::OutOfRange { from, to })?;
        if let Berth::Port(port) = to {
            require(self.port_holder(at, port) == Some(at.to_act), Fault::ForeignPort(port))?;
        }
        require(self.may_visit(self.nation_of(at, vessel), to), Fault::ColonialShipLeavesAmerica)?;
        let Vessel::Fleet(fleet) = vessel else { return require(passage.is_none(), Fault::PrivateerCarries) };
        let leaves_america = self.is_american(station.berth) && !self.is_american(to);
        require(!(at.powers[at.to_act].confined && leaves_america), Fault::ConfinedToHomeWaters)?;
        passage.map_or(Ok(()), |passage| self.check_passage(at, fleet, station.berth, to, passage))
    }

    fn check_passage(
        &self,
        at: &Position,
        fleet: FleetId,
        from: Berth,
        to: Berth,
        Passage { party, land }: Passage,
    ) -> Result<(), Fault> {
        let Berth::Port(start) = from else { return Err(Fault::EmbarksAtSea) };
        self.check_landing(at, start, to, land)?;
        if let Party::One(id) = party {
            let (corps, carrier) = (&self.corps[id], self.fleets[fleet].nation);
            let may_carry = corps.nation == carrier || self.nations[carrier].controller.is_none();
            require(may_carry, Fault::ColonialFleetCarriesOthers)?;
            require(self.ground_at(land, corps.nation).is_some(), Fault::ColonialTroopsLeaveAmerica)?;
        }
        let is_called = |id| party == Party::All || party == Party::One(id);
        require(self.passengers(at, fleet, land).iter().any(is_called), Fault::NoTroopsWaiting(start))?;
        let aboard = self.boarding(at, fleet, party, land);
        require(!aboard.is_empty(), Fault::NoRoomAboard(fleet))?;
        require(party != Party::All || aboard.len() > 1, Fault::OnlyOneCorpsFits)
    }

    fn check_landing(&self, at: &Position, start: PortId, to: Berth, land: PortId) -> Result<(), Fault> {
        let (port, power) = (&self.chart.ports[land], self.players[at.to_act].nation);
        require(to == Berth::Port(land) || to == Berth::Sea(port.sea), Fault::LandingInAnotherBox(land))?;
        require(land != start, Fault::LandingAtStart(land))?;
        let is_open = match port.tenure {
            Tenure::Province(province) => self.may_enter(at, at.to_act, province),
            _ => self.ground_at(land, power).is_some(),
        };
        require(is_open, Fault::ClosedLanding(land))?;
        let is_flooded = |port| self.ground_at(port, power).is_some_and(|ground| at.is_flooded(ground));
        require(!is_flooded(start) && !is_flooded(land), Fault::FloodedLanding)
    }

    pub(super) fn check_mission(&self, at: &Position, vessel: Vessel, mission: Mission) -> Result<(), Fault> {
        let station = self.own_station(at, vessel)?;
        let Berth::Sea(sea) = station.berth else { return Err(Fault::InPort(vessel)) };
        match vessel {
            Vessel::Privateer(_) => {
                require(self.is_fit_for(at, vessel, mission), Fault::Disabled(vessel))?;
                require(self.access(at, sea).admits(at.to_act), Fault::ShutOut(vessel, sea))?;
            }
            Vessel::Fleet(id) => {
                require(!matches!(mission, Mission::Escort(_)), Fault::FleetEscorts)?;
                let lacks_hunters = mission == Mission::Hunt && at.units(Force::Fleet(id))[Unit::Frigate] == 0;
                require(!lacks_hunters, Fault::NoFrigates(vessel))?;
            }
        }
        require(self.has_target(at, at.to_act, mission), Fault::NoTarget(mission))?;
        match mission {
            Mission::Raid(trade) | Mission::Escort(trade) => {
                require(self.chart.seas[sea].trades.contains(trade), Fault::TradeNotOpen(trade, sea))?;
            }
            Mission::Blockade(port) => require(self.chart.ports[port].sea == sea, Fault::PortInAnotherBox(port))?,
            Mission::Hunt => {}
        }
        require(station.mission != Some(mission), Fault::SameMission(vessel))
    }
}
