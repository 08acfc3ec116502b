//! What each of a side's pieces is doing, and which are doing nothing.

use crate::game::Side;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Ground, Mission, Position, Station, Vessel};
use crate::kit::text;

/// Gathers names under what is said of them, in the order in which each was first said.
fn grouped<'a>(said: impl Iterator<Item = (&'a str, String)>) -> Vec<String> {
    let mut groups: Vec<(String, Vec<&str>)> = Vec::new();
    for (name, state) in said {
        match groups.iter_mut().find(|(known, _)| *known == state) {
            Some((_, names)) => names.push(name),
            None => groups.push((state, vec![name])),
        }
    }
    groups.into_iter().map(|(state, names)| format!("{} {state}", text::all(&names))).collect()
}

impl Empires {
    fn own_vessels<'a>(&self, at: &'a Position, side: Side) -> impl Iterator<Item = (Vessel, &'a Station)> {
        at.vessels().filter(move |&(vessel, _)| self.side_of(vessel) == side)
    }

    pub(super) fn work_words(&self, at: &Position, side: Side) -> Vec<String> {
        let route = |trade| &self.chart.routes[self.chart.trades[trade].route].name;
        let missions = self.own_vessels(at, side).filter_map(|(vessel, station)| {
            let work = match self.mission(at, vessel).filter(|_| !self.hunts_in_vain(at, vessel))? {
                Mission::Raid(trade) => format!("raiding {}", route(trade)),
                Mission::Escort(trade) => format!("escorting {}", route(trade)),
                Mission::Hunt => format!("hunting in {}", self.berth_name(station.berth)),
                mission @ Mission::Blockade(_) => self.mission_words(mission),
            };
            Some((self.vessel_name(vessel), work))
        });
        let held = self.chart.provinces.iter().filter(|&(id, _)| self.garrison(at, id) == Some(side));
        let armies: Vec<_> =
            held.map(|(id, it)| format!("{} in {}", at.troops(at.corps_in(id)).total(), it.name)).collect();
        let armies = (!armies.is_empty()).then(|| format!("troops: {}", armies.join(", ")));
        grouped(missions).into_iter().chain(armies).collect()
    }

    pub(super) fn idle_words(&self, at: &Position, side: Side) -> Vec<String> {
        let is_at_war = self.enemies(at, side).next().is_some();
        let ships = self.own_vessels(at, side).filter_map(|(vessel, station)| {
            let state = match (vessel, station.berth) {
                _ if self.hunts_in_vain(at, vessel) => "hunting where there is no prey",
                _ if self.mission(at, vessel).is_some() => return None,
                (_, Berth::Port(_)) if at.is_disabled(vessel) => "under repair",
                _ if at.is_disabled(vessel) => "disabled at sea",
                (_, Berth::Port(_)) if !is_at_war => return None,
                (_, Berth::Port(port)) if self.must_run_blockade(at, vessel, port) => "blockaded in port",
                (_, Berth::Port(_)) => "in port",
                (Vessel::Privateer(id), _) if !self.is_operating(at, id) => "shut out by a fleet",
                _ => "at sea with no mission",
            };
            Some((self.vessel_name(vessel), state.to_owned()))
        });
        let is_at_home = |&id: &_| at.corps[id].is_some_and(|it| it.destination() == Ground::Home);
        let at_home = self.players[side].corps.iter().filter(is_at_home).filter(|_| is_at_war);
        let troops = at_home.map(|id| (self.corps[id].name.as_str(), "still in Europe".to_owned()));
        let unposted = self.leaders.iter().filter(|&(id, leader)| {
            self.nations[leader.nation].side == Some(side) && self.is_serving(at, id) && at.leaders[id].with.is_none()
        });
        let leaders = unposted.map(|(_, leader)| (leader.name.as_str(), "without a post".to_owned()));
        let policy = (self.has_land() && at.powers[side].policy.is_none())
            .then(|| "no policy to buy political points".to_owned());
        let promotion = (self.has_land() && self.is_dominant(at, side) && at.powers[side].promoted.is_none())
            .then(|| "no leader promoted".to_owned());
        grouped(ships.chain(troops).chain(leaders)).into_iter().chain(policy).chain(promotion).collect()
    }
}
