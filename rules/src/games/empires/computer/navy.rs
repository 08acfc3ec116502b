//! The orders to ships that are worth the search's time.

use super::forecast::Forecast;
use super::planner::Planner;
use super::weights::{UNGIVEN_ORDER, WORTH_A_CHANGE};
use crate::games::empires::action::Action;
use crate::games::empires::position::{Berth, Station, Vessel};

impl Planner<'_> {
    pub(super) fn naval_orders(&self, into: &mut Vec<Action>) {
        let (game, at) = (self.game, self.at);
        let own = at.vessels().filter(|&(vessel, _)| game.side_of(vessel) == self.side);
        if !self.is_at_war() {
            let mut homeward = own.filter_map(|(vessel, station)| self.homeward(vessel, station));
            return into.push(homeward.next().unwrap_or(Action::End));
        }
        let forecast = Forecast::new(game, at, self.side);
        let is_idle =
            |&(vessel, it): &(Vessel, &Station)| it.mission.is_none() && forecast.mission_of(vessel).is_some();
        // A ship that has just arrived is given its mission before anything else is weighed.
        if let Some((vessel, station)) = own.clone().filter(|(_, station)| station.sailed).find(is_idle) {
            let missions = game.missions_in(game.sea_of(station.berth));
            return into.extend(missions.filter_map(|mission| self.legal(Action::Assign { vessel, mission })));
        }
        let idle = own.clone().filter(is_idle).filter_map(|(vessel, _)| Some((vessel, forecast.mission_of(vessel)?)));
        into.extend(idle.filter_map(|(vessel, mission)| self.legal(Action::Assign { vessel, mission })));
        let advantage = forecast.advantage();
        // A ship that has sailed got her mission this turn, and keeps it.
        let unmoved = own.filter(|(_, station)| !station.sailed);
        into.extend(unmoved.clone().filter_map(|(vessel, _)| self.better_mission(vessel, advantage)));
        for (vessel, station) in unmoved.filter(|&(vessel, _)| !self.has_twin(vessel)) {
            let seas = game.chart.seas.iter().filter(|(_, sea)| !sea.trades.is_empty()).map(|(id, _)| Berth::Sea(id));
            into.extend(seas.filter_map(|to| self.legal(Action::Sail { vessel, to, passage: None })));
            into.extend(self.homeward(vessel, station));
        }
        into.push(Action::End);
    }

    /// Whether an earlier privateer is just like this one, so that its orders need not be weighed twice.
    fn has_twin(&self, vessel: Vessel) -> bool {
        let Vessel::Privateer(id) = vessel else { return false };
        self.player.privateers.iter().any(|other| other < id && self.at.privateers[other] == self.at.privateers[id])
    }

    /// A change of mission is offered only if it raises the forecast, so missions cannot go round in circles.
    fn better_mission(&self, vessel: Vessel, advantage: f32) -> Option<Action> {
        self.game.mission(self.at, vessel)?;
        let mut idle = self.at.clone();
        idle.station_mut(vessel)?.mission = None;
        let forecast = Forecast::new(self.game, &idle, self.side);
        let change = self.legal(Action::Assign { vessel, mission: forecast.mission_of(vessel)? })?;
        (forecast.advantage() + UNGIVEN_ORDER > advantage + WORTH_A_CHANGE).then_some(change)
    }

    /// A move from the open sea into the nearest port, or towards it.
    pub(super) fn homeward(&self, vessel: Vessel, station: &Station) -> Option<Action> {
        let Berth::Sea(sea) = station.berth else { return None };
        let port = self.game.nearest_port(self.at, self.game.nation_of(self.at, vessel), sea)?;
        self.make_for(vessel, Berth::Port(port))
    }

    pub(super) fn make_for(&self, vessel: Vessel, to: Berth) -> Option<Action> {
        let (from, sea) = (self.game.sea_of(self.at.station(vessel)?.berth), self.game.sea_of(to));
        let stop = self.game.furthest_towards(from, sea);
        self.legal(Action::Sail { vessel, to: if stop == sea { to } else { Berth::Sea(stop) }, passage: None })
    }
}
