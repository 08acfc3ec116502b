//! Resolving marches, supply, and who holds what afterwards (rules 24 to 26).

use super::context::Play;
use crate::game::dice::Dice;
use crate::game::{Log, Side};
use crate::games::empires::board::ids::{CorpsId, ProvinceId, Set};
use crate::games::empires::event::{Cause, Event, Movement};
use crate::games::empires::position::{Berth, Force, Ground, March, Vessel};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    /// Provinces change hands only once all of the side's corps have moved, so one corps can relieve another.
    pub(super) fn resolve_marches(&mut self, side: Side) {
        let (game, own) = (self.game, self.game.players[side].corps);
        own.iter().for_each(|id| self.set_out(id));
        for province in game.chart.provinces.ids() {
            let is_bound = |&id: &CorpsId| self.march_of(id).is_some_and(|it| it.to == Ground::Province(province));
            let column: Set<_> = own.iter().filter(is_bound).collect();
            if !column.is_empty() {
                self.enter(side, column, province);
            }
        }
        self.update_control();
        own.iter().for_each(|id| self.forage(id));
        self.update_control();
    }

    fn march_of(&self, id: CorpsId) -> Option<March> {
        self.at.corps[id]?.march
    }

    /// Calls off a march that can no longer be made, and takes any step of it that meets no enemy.
    fn set_out(&mut self, id: CorpsId) {
        let (game, side) = (self.game, self.game.corps[id].side);
        let Some(march) = self.march_of(id) else { return };
        let Ground::Province(to) = march.to else { return self.complete_march(id) };
        let first = if march.aboard.is_some() { Some(to) } else { game.first_step(self.at, id, to) };
        let Some(first) = first.filter(|_| game.may_enter(self.at, side, to)) else { return self.halt(id) };
        let is_barred = |province| game.garrison(self.at, province).is_some_and(|there| there != side);
        let (stop, goes_on) = if is_barred(first) { (first, false) } else { (to, is_barred(to)) };
        if goes_on {
            self.relocate(id, Ground::Province(first), Movement::March);
        }
        self.at.corps[id]
            .iter_mut()
            .for_each(|corps| corps.march = Some(March { to: Ground::Province(stop), ..march }));
        if game.garrison(self.at, stop).is_none_or(|there| there == side) {
            self.complete_march(id);
        }
    }

    fn enter(&mut self, side: Side, column: Set<CorpsId>, province: ProvinceId) {
        if self.attack(side, column, province) {
            column.iter().for_each(|id| self.complete_march(id));
        } else {
            column.iter().for_each(|id| self.at.corps[id].iter_mut().for_each(|corps| corps.march = None));
        }
    }

    fn complete_march(&mut self, id: CorpsId) {
        if let Some(March { to, aboard }) = self.march_of(id) {
            self.relocate(id, to, if aboard.is_some() { Movement::Voyage } else { Movement::March });
        }
    }

    /// Moves a corps, which ends any march that it had.
    pub(super) fn relocate(&mut self, id: CorpsId, to: Ground, how: Movement) {
        if let Some(corps) = &mut self.at.corps[id] {
            let from = std::mem::replace(&mut corps.ground, to);
            corps.march = None;
            self.log.record(|| Event::Moved { corps: id, from, to, how });
        }
    }

    fn forage(&mut self, corps: CorpsId) {
        let Some(Ground::Province(province)) = self.at.corps[corps].map(|it| it.ground) else { return };
        if self.game.is_supplied(self.at, self.game.corps[corps].side, province) {
            return;
        }
        let (die, is_winter) = (self.d6(), self.game.date(self.at.round).quarter == 1);
        let starved = die <= 3 + u8::from(is_winter);
        self.log.record(|| Event::Foraged { corps, die, starved });
        if starved {
            self.lose_one(Force::Corps(corps), Cause::Hunger);
        }
    }

    /// Brings provinces, depots, ports and missions into line with where the corps stand and who is at war.
    pub(super) fn update_control(&mut self) {
        let game = self.game;
        game.corps.ids().for_each(|id| self.repatriate(id));
        for province in game.chart.provinces.ids() {
            let by = game.garrison(self.at, province).filter(|&side| Some(side) != game.owner(self.at, province));
            if std::mem::replace(&mut self.at.provinces[province].occupier, by) != by {
                self.log.record(|| Event::Occupied { province, by });
            }
            if self.at.provinces[province]
                .depot
                .is_some_and(|it| game.nations[it].side != game.holder(self.at, province))
            {
                self.remove_depot(province);
            }
        }
        for vessel in game.commissions.ids().map(Vessel::Privateer).chain(game.fleets.ids().map(Vessel::Fleet)) {
            let (Some(&station), side) = (self.at.station(vessel), game.side_of(vessel)) else { continue };
            if matches!(station.berth, Berth::Port(port) if game.port_holder(self.at, port) != Some(side)) {
                self.force_move(vessel, Berth::Sea(game.sea_of(station.berth)));
            } else if station.mission.is_some_and(|mission| !game.has_target(self.at, side, mission)) {
                self.at.station_mut(vessel).into_iter().for_each(|station| station.mission = None);
            }
        }
    }

    pub(super) fn remove_depot(&mut self, province: ProvinceId) {
        if let Some(nation) = self.at.provinces[province].depot.take() {
            self.log.record(|| Event::DepotRemoved { nation, province });
        }
    }

    /// Takes a corps out of a province whose owner is neither its side nor an enemy (rule 36).
    fn repatriate(&mut self, id: CorpsId) {
        let (game, side, force) = (self.game, self.game.corps[id].side, Force::Corps(id));
        let Some(Ground::Province(from)) = self.at.corps[id].map(|corps| corps.ground) else { return };
        if game.owner(self.at, from).is_some_and(|owner| owner == side || self.at.at_war(side, owner)) {
            return;
        }
        let is_haven = |&it: &ProvinceId| {
            // Foreign corps that are not enemies are about to be sent away too.
            let is_enemy = |corps: CorpsId| self.at.at_war(side, game.corps[corps].side);
            game.owner(self.at, it) == Some(side) && !self.at.corps_in(it).iter().any(is_enemy)
        };
        let haven =
            game.chart.provinces.ids().filter(is_haven).min_by_key(|&it| game.chart.provinces[from].distances[it]);
        let home = game.nations[game.corps[id].nation].homeland.map(|_| Ground::Home);
        match haven.map(Ground::Province).or(home) {
            Some(to) => self.relocate(id, to, Movement::Repatriation),
            None => self.surrender(force),
        }
    }

    pub(super) fn surrender(&mut self, force: Force) {
        let units = self.at.units(force);
        self.log.record(|| Event::Lost { force, units, cause: Cause::Surrender });
        self.deduct(force, units);
    }
}
