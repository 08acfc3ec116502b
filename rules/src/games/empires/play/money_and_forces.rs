//! Money and forces: income, building, arrival, transfers and upkeep (rules 18 to 23).

use std::cmp::Reverse;

use super::context::Play;
use crate::game::dice::Dice;
use crate::game::{Log, Side};
use crate::games::empires::action::Load;
use crate::games::empires::board::ids::{CorpsId, FleetId, NationId, PortId, PrivateerId, Set};
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::event::{Account, Cause, Event, Ledger, Score};
use crate::games::empires::position::{
    Berth, Build, Corps, Fleet, Force, Ground, Losses, Privateer, Purse, Site, Station,
};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn run_economy(&mut self) {
        let game = self.game;
        if game.has_land() {
            game.turn_order.iter().for_each(|&side| self.penalise_trade_loss(side));
        }
        game.turn_order.iter().for_each(|&side| self.collect_and_score(side));
        for losses in self.at.losses.values_mut() {
            *losses = Losses { last_quarter: losses.this_quarter(), ..Losses::default() };
        }
        self.at.throttled = Set::default();
        self.update_control();
    }

    fn collect_and_score(&mut self, side: Side) {
        let (game, scored_on) = (self.game, self.at.powers[side].square);
        let (minors, conquests) = (game.minors_held(self.at, side), game.conquests(self.at, side));
        let mut accounts: Vec<_> = game.players[side].purses.iter().map(|&nation| self.collect(side, nation)).collect();
        let (score, gained) = if game.has_land() {
            let policy = self.at.powers[side].policy.map(|policy| (policy, self.manipulate(side, policy)));
            self.shift(side, scored_on.drift());
            let score = Score::Victory { scored_on, minors, conquests, policy, ends_on: self.at.powers[side].square };
            (score, scored_on.victory_points() + minors + conquests)
        } else {
            let escorted = game.trades_of(side).filter(|&trade| !game.escorts(self.at, trade).is_empty());
            let escorting = escorted.map(|trade| game.trade_left(self.at, trade).div_ceil(2)).sum();
            let power = &mut self.at.powers[side];
            let (raiding, fighting) =
                (std::mem::take(&mut power.raiding_glory), std::mem::take(&mut power.fighting_glory));
            // The rest was added as it was won.
            (Score::Glory { raiding, fighting, escorting }, escorting)
        };
        let points = self.at.powers[side].points.saturating_add(gained);
        self.at.powers[side].points = points;
        for account in &mut accounts {
            Purse { money: account.balance, manpower: account.manpower } = self.at.purses[account.nation];
        }
        self.log.record(|| Event::Ledger(Box::new(Ledger { side, round: self.at.round, accounts, score, points })));
    }

    /// Collects a nation's income and pays its upkeep.
    fn collect(&mut self, side: Side, nation: NationId) -> Account {
        let game = self.game;
        let trades = game.trades_of(side).filter(|_| game.players[side].nation == nation);
        let trade = trades.clone().map(|id| game.trade_left(self.at, id)).sum();
        let trade_lost = trades.map(|id| self.at.losses[id].this_quarter()).sum();
        let (Purse { money: lands, manpower }, upkeep) = (game.revenue(self.at, nation), game.upkeep(self.at, nation));
        let left = self.at.purses[nation].money.saturating_add(trade + lands).checked_sub(upkeep);
        let balance = left.unwrap_or_default();
        self.at.purses[nation] = Purse { money: balance, manpower };
        if left.is_none() {
            self.lose_unpaid(nation);
        }
        Account { nation, trade, trade_lost, lands, manpower, upkeep, balance }
    }

    fn lose_unpaid(&mut self, nation: NationId) {
        let (game, at) = (self.game, &*self.at);
        let corps = at.corps.present().filter(|&(id, _)| game.corps[id].nation == nation);
        let largest = corps.min_by_key(|(_, corps)| Reverse(corps.troops.total())).map(|(id, _)| Force::Corps(id));
        let fleets = || at.fleets.present().filter(|&(id, _)| game.fleets[id].nation == nation);
        let with = |unit| fleets().find(|(_, fleet)| fleet.ships[unit] > 0).map(|(id, _)| Force::Fleet(id));
        if let Some(force) = largest.or_else(|| Unit::CHEAPEST_SHIPS_FIRST.into_iter().find_map(with)) {
            self.lose_one(force, Cause::Unpaid);
        }
    }

    pub(super) fn order_build(&mut self, nation: NationId, unit: Unit, site: Site, count: u8) {
        let (price, purse) = (unit.price().times(count), &mut self.at.purses[nation]);
        let count = count.into();
        purse.money -= price.money;
        purse.manpower -= price.manpower;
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
            Site::Home => self.raise_troops(build, Ground::Home),
            Site::Province(province) => {
                let holding = self.at.provinces[province];
                // Troops would wait for ever in a province that has been ceded.
                let own = self.at.provinces.iter().filter(|(_, it)| it.owner == build.nation).map(|(id, _)| id);
                let nearest = own.min_by_key(|&id| self.game.chart.provinces[province].distances[id]);
                let site = if holding.owner == build.nation { Some(province) } else { nearest };
                let free = site.filter(|&id| self.at.provinces[id].occupier.is_none());
                free.map_or(0, |id| self.raise_troops(build, Ground::Province(id)))
            }
        }
    }

    /// The home port, or the nearest to it if that is lost.
    fn launching_port(&self, nation: NationId) -> Option<PortId> {
        let home = self.game.nations[nation].home_port;
        self.game.nearest_port(self.at, nation, self.game.chart.ports[home].sea)
    }

    fn launch(&mut self, Build { nation, count, .. }: Build) -> u16 {
        let Some(port) = self.launching_port(nation) else { return 0 };
        for launched in 0..count {
            let Some(privateer) = self.next_name() else { return launched };
            let station = Station::idle(Berth::Port(port));
            self.at.privateers[privateer] = Some(Privateer { nation, station, disabled: false });
            self.at.sunk.retain(|&sunk| sunk != privateer);
            self.log.record(|| Event::Launched { privateer, port });
        }
        count
    }

    /// The first name that no ship has borne, or else that of the one sunk longest ago.
    fn next_name(&self) -> Option<PrivateerId> {
        let free = self.game.players[self.at.to_act].privateers.iter().filter(|&id| self.at.privateers[id].is_none());
        free.min_by_key(|id| self.at.sunk.iter().position(|sunk| sunk == id))
    }

    fn room(&self, force: Force, unit: Unit) -> u16 {
        self.game.capacity(self.at, force).map_or(0, |capacity| capacity.room(&self.at.units(force), unit))
    }

    fn join_fleet(&mut self, build: Build, id: FleetId) -> u16 {
        let (force, lying) = (Force::Fleet(id), self.at.fleets[id].map(|fleet| fleet.station.berth));
        let units = Units::of(build.unit, build.count.min(self.room(force, build.unit)));
        let Some(berth) = lying.or(self.launching_port(build.nation).map(Berth::Port)).filter(|_| !units.is_empty())
        else {
            return 0;
        };
        self.at.fleets[id].get_or_insert(Fleet::new(berth, Units::default())).ships += units;
        self.log.record(|| Event::Arrived { force, units });
        units.total()
    }

    fn raise_troops(&mut self, build: Build, ground: Ground) -> u16 {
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

    pub(super) fn transfer(&mut self, from: Force, to: Force, load: Load) {
        let units = load.out_of(self.at.units(from));
        let (held, received) = match (from, to) {
            (Force::Fleet(from), Force::Fleet(to)) => {
                let Some(Fleet { station, .. }) = self.at.fleets[from] else { return };
                let fleet = self.at.fleets[to].get_or_insert(Fleet::new(station.berth, Units::default()));
                // Or ships could move twice by changing fleets.
                fleet.station.sailed |= station.sailed;
                (&mut fleet.ships, &mut fleet.received)
            }
            (Force::Corps(from), Force::Corps(to)) => {
                let Some(Corps { ground, .. }) = self.at.corps[from] else { return };
                let corps = self.at.corps[to].get_or_insert(Corps::new(ground, Units::default()));
                (&mut corps.troops, &mut corps.received)
            }
            _ => return,
        };
        *held += units;
        units.iter().for_each(|(unit, _)| received.insert(unit));
        self.log.record(|| Event::Transferred { from, to, units });
        if units == self.at.units(from) {
            self.repost(from, Some(to));
        }
        self.deduct(from, units);
    }
}
