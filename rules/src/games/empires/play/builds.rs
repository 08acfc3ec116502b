//! Paying for units, and their arrival (rules 19 and 20).

use super::Play;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::empires::{
    Berth, Build, Corps, CorpsId, Event, Fleet, FleetId, Force, Ground, NationId, PortId, Privateer, Site, Station,
    Unit, Units,
};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn order_build(&mut self, nation: NationId, unit: Unit, site: Site, count: u16) {
        let (price, purse) = (unit.price(), &mut self.at.purses[nation]);
        purse.money -= price.money * count;
        purse.manpower -= price.manpower * count;
        let build = Build { nation, unit, site, count, due: self.at.round + price.turns };
        match self.at.builds.iter_mut().find(|other| Build { count, ..**other } == build) {
            Some(alike) => alike.count += count,
            None => self.at.builds.push(build),
        }
        self.log.record(|| Event::Ordered { build });
    }

    pub(super) fn deliver_builds(&mut self) {
        let mut builds = std::mem::take(&mut self.at.builds);
        for build in &mut builds {
            if build.due <= self.at.round && self.game.nations[build.nation].side == Some(self.at.to_act) {
                build.count -= self.deliver(*build);
            }
        }
        builds.retain(|build| build.count > 0);
        self.at.builds = builds;
    }

    /// How many arrive.
    fn deliver(&mut self, build: Build) -> u16 {
        match build.site {
            Site::Fleet(fleet) => self.join_fleet(build, fleet),
            Site::Home if build.unit == Unit::Privateer => self.launch(build),
            Site::Home => self.muster(build, Ground::Home),
            Site::Province(province) => {
                let holding = self.at.provinces[province];
                // Troops would wait for ever in a province that has been ceded.
                let own = self.at.provinces.iter().filter(|(_, it)| it.owner == build.nation).map(|(id, _)| id);
                let nearest = own.min_by_key(|&id| self.game.chart.provinces[province].distances[id]);
                let site = if holding.owner == build.nation { Some(province) } else { nearest };
                let free = site.filter(|&id| self.at.provinces[id].occupier.is_none());
                free.map_or(0, |id| self.muster(build, Ground::Province(id)))
            }
        }
    }

    /// The home port, or the nearest to it if that is lost.
    fn dockyard(&self, nation: NationId) -> Option<PortId> {
        let home = self.game.nations[nation].home_port;
        self.game.nearest_port(self.at, nation, self.game.chart.ports[home].sea)
    }

    fn launch(&mut self, Build { nation, count, .. }: Build) -> u16 {
        let Some(port) = self.dockyard(nation) else { return 0 };
        let mut launched = 0;
        for privateer in self.game.players[self.at.to_act].privateers.iter() {
            if launched < count && self.at.privateers[privateer].is_none() {
                let station = Station::idle(Berth::Port(port));
                self.at.privateers[privateer] = Some(Privateer { nation, station, disabled: false });
                self.log.record(|| Event::Launched { privateer, port });
                launched += 1;
            }
        }
        launched
    }

    fn room(&self, force: Force, unit: Unit) -> u16 {
        self.game.capacity(self.at, force).map_or(0, |capacity| capacity.room(&self.at.units(force), unit))
    }

    fn join_fleet(&mut self, build: Build, id: FleetId) -> u16 {
        let (force, lying) = (Force::Fleet(id), self.at.fleets[id].map(|fleet| fleet.station.berth));
        let units = Units::of(build.unit, build.count.min(self.room(force, build.unit)));
        let Some(berth) = lying.or(self.dockyard(build.nation).map(Berth::Port)).filter(|_| !units.is_empty()) else {
            return 0;
        };
        self.at.fleets[id].get_or_insert(Fleet::new(berth, Units::default())).ships += units;
        self.log.record(|| Event::Arrived { force, units });
        units.total()
    }

    fn muster(&mut self, build: Build, ground: Ground) -> u16 {
        let own = self.game.corps.iter().filter(|(_, corps)| corps.nation == build.nation).map(|(id, _)| id);
        let mut open: Vec<CorpsId> = own.filter(|&id| self.at.corps[id].is_none_or(|it| it.ground == ground)).collect();
        open.sort_by_key(|&id| self.at.corps[id].is_none());
        let mut waiting = build.count;
        for id in open {
            let units = Units::of(build.unit, waiting.min(self.room(Force::Corps(id), build.unit)));
            if !units.is_empty() {
                self.at.corps[id].get_or_insert(Corps::new(ground, Units::default())).troops += units;
                self.log.record(|| Event::Arrived { force: Force::Corps(id), units });
                waiting -= units.total();
            }
        }
        build.count - waiting
    }
}
