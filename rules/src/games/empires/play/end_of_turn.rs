//! When you end your turn: battles at sea, raids, blockades, fire and damage (rules 12 to 17).

use super::context::Play;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::empires::board::ids::{FleetId, PortId, PrivateerId, SeaId, Set, TradeId};
use crate::games::empires::board::numbers::{BLOCKADE_TOLL, MOST_PRIVATEERS};
use crate::games::empires::board::units::Unit;
use crate::games::empires::event::{Broadside, Event, Hit};
use crate::games::empires::position::{Berth, Force, Mission, Vessel};
use crate::games::empires::queries::battle::{beaten_fleet, ships_sunk};
use crate::kit::ids::Id;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn resolve_missions(&mut self) {
        let (game, player) = (self.game, &self.game.players[self.at.to_act]);
        for fleet in player.fleets.iter() {
            game.fleets.ids().for_each(|enemy| self.engage(fleet, enemy));
        }
        for fleet in player.fleets.iter() {
            match self.mission_and_box(Vessel::Fleet(fleet)) {
                Some((sea, Mission::Hunt)) => self.fleet_hunt(fleet, sea),
                Some((sea, Mission::Raid(trade))) => self.fleet_raid(fleet, sea, trade),
                _ => {}
            }
        }
        let mut raided = Vec::new();
        for raider in player.privateers.iter() {
            if let Some((sea, Mission::Raid(trade))) = self.mission_and_box(Vessel::Privateer(raider)) {
                self.raid(raider, sea, trade);
                raided.push((trade, sea));
            }
        }
        for vessel in player.fleets.iter().map(Vessel::Fleet).chain(player.privateers.iter().map(Vessel::Privateer)) {
            // The toll is an attack on trade, which no disabled privateer makes.
            if let Some((_, Mission::Blockade(port))) = self.mission_and_box(vessel)
                && !self.at.is_disabled(vessel)
            {
                self.blockade(vessel, port);
            }
        }
        self.exchange_fire(&raided);
        self.sink_or_repair();
    }

    /// A vessel's box and its mission in force.
    fn mission_and_box(&self, vessel: Vessel) -> Option<(SeaId, Mission)> {
        Some((self.game.sea_of(self.at.station(vessel)?.berth), self.game.mission(self.at, vessel)?))
    }

    /// Fights a battle, if these fleets are enemies at sea in one box.
    fn engage(&mut self, fleet: FleetId, enemy: FleetId) {
        let (game, ids) = (self.game, [fleet, enemy]);
        let (Some(own), Some(theirs)) = (self.at.fleets[fleet], self.at.fleets[enemy]) else { return };
        let (Berth::Sea(sea), sides) = (own.station.berth, ids.map(|id| game.fleets[id].side)) else { return };
        if theirs.station.berth != own.station.berth || !self.at.at_war(sides[0], sides[1]) {
            return;
        }
        let (ships, dice) = ([own.ships, theirs.ships], [self.d6(), self.d6()]);
        let bonus = [game.sea_bonus(self.at, fleet, enemy), game.sea_bonus(self.at, enemy, fleet)];
        let lost = [(0, 1), (1, 0)].map(|(it, foe)| ships_sunk(&ships[foe], dice[foe] + bonus[foe], &ships[it]));
        let loser = beaten_fleet(&lost);
        let fleets = [0, 1].map(|it| Broadside { fleet: ids[it], die: dice[it], bonus: bonus[it], lost: lost[it] });
        self.log.record(|| Event::SeaBattle { sea, fleets, loser: loser.map(|it| ids[it]) });
        for (it, foe) in [(0, 1), (1, 0)] {
            self.deduct(Force::Fleet(ids[it]), lost[it]);
            self.win_glory(sides[foe], 0, lost[it].total());
        }
        if let Some(loser) = loser {
            self.move_point(sides[loser], sides[1 - loser]);
            self.put_back_passengers(ids[loser]);
            self.at.fleets[ids[loser]].iter_mut().for_each(|fleet| fleet.station.mission = None);
            if let Some(port) = game.nearest_port(self.at, game.fleets[ids[loser]].nation, sea) {
                self.force_move(Vessel::Fleet(ids[loser]), Berth::Port(port));
            }
        }
    }

    fn fleet_hunt(&mut self, fleet: FleetId, sea: SeaId) {
        let (game, side) = (self.game, self.at.to_act);
        let at_sea = self.at.privateers.present().filter(|(_, privateer)| privateer.station.berth == Berth::Sea(sea));
        let prey: Set<_> =
            at_sea.map(|(id, _)| id).filter(|&id| self.at.at_war(side, game.commissions[id].side)).collect();
        let frigates = self.at.units(Force::Fleet(fleet))[Unit::Frigate];
        if prey.is_empty() || frigates == 0 {
            return;
        }
        let dice: Vec<_> = (0..frigates).map(|_| self.d6()).collect();
        let mut sunk = Set::default();
        for _ in dice.iter().filter(|&&die| die == 6) {
            if let Some(victim) = self.pick(prey.iter().filter(move |&id| !sunk.contains(id))) {
                sunk.insert(victim);
                self.sink(victim);
                self.win_glory(side, 0, 1);
            }
        }
        self.log.record(|| Event::FleetHunted { fleet, sea, dice, sunk });
    }

    fn fleet_raid(&mut self, fleet: FleetId, sea: SeaId, trade: TradeId) {
        let (ships, mut dice, mut damage) = (self.at.units(Force::Fleet(fleet)), Vec::new(), 0);
        for unit in Unit::SHIPS {
            for _ in 0..ships[unit] {
                let die = self.d6();
                damage += u16::from(die.saturating_sub(unit.raiding_penalty()));
                self.log.keep(&mut dice, die);
            }
        }
        let destroyed = self.raid_damage(trade, sea, damage);
        self.log.record(|| Event::Raided { vessel: Vessel::Fleet(fleet), sea, trade, dice, destroyed, prize: false });
    }

    fn raid(&mut self, raider: PrivateerId, sea: SeaId, trade: TradeId) {
        let dice: Vec<_> = self.game.escorts_in(self.at, trade, sea).iter().map(|_| self.d6()).collect();
        let foiled = dice.iter().any(|&die| die >= 4);
        if !dice.is_empty() {
            self.log.record(|| Event::Escorted { raider, sea, trade, dice, foiled });
        }
        if foiled {
            return;
        }
        let (vessel, die) = (Vessel::Privateer(raider), self.d6());
        let (destroyed, prize) = (self.raid_damage(trade, sea, die.into()), die == 6);
        let nation = self.game.nation_of(self.at, vessel);
        self.at.purses[nation].earn(prize.into());
        self.log.record(|| Event::Raided { vessel, sea, trade, dice: vec![die], destroyed, prize });
    }

    /// Destroys as much of `damage` as the trade has at stake in the box.
    fn raid_damage(&mut self, trade: TradeId, sea: SeaId, damage: u16) -> u16 {
        let destroyed = damage.min(self.game.exposed(self.at, trade, sea));
        if self.game.chart.seas[sea].most_loss.is_some() {
            self.at.losses[trade].where_limited += destroyed;
        }
        self.destroy(trade, destroyed);
        destroyed
    }

    fn destroy(&mut self, trade: TradeId, money: u16) {
        let side = self.at.to_act;
        self.at.losses[trade].to[side.index()] += money;
        self.win_glory(side, money, 0);
    }

    fn blockade(&mut self, vessel: Vessel, port: PortId) {
        let game = self.game;
        let Some(victim) = game.port_holder(self.at, port).filter(|_| !self.at.throttled.contains(port)) else {
            return;
        };
        self.at.throttled.insert(port);
        let mut destroyed = 0;
        for trade in game.trades_of(victim) {
            let toll = game.trade_left(self.at, trade).min(BLOCKADE_TOLL - destroyed);
            self.destroy(trade, toll);
            destroyed += toll;
        }
        self.log.record(|| Event::Blockaded { vessel, port, victim, destroyed });
    }

    /// `raided` lists the privateers' raids of this turn, in order.
    fn exchange_fire(&mut self, raided: &[(TradeId, SeaId)]) {
        let (game, side) = (self.game, self.at.to_act);
        // Settled before any shot, or an escort hit in one box would turn up again in its own.
        let mut present = Vec::new();
        for (id, privateer) in self.at.privateers.present() {
            let Berth::Sea(sea) = privateer.station.berth else { continue };
            let raid = raided.iter().find(|&&(trade, sea)| game.escorts_in(self.at, trade, sea).contains(id));
            present.push((id, raid.map_or(sea, |&(_, sea)| sea)));
        }
        for sea in game.chart.seas.ids() {
            let here = present.iter().filter(|&&(_, counted)| counted == sea).map(|&(id, _)| id);
            let own: Set<_> = here.clone().filter(|&id| game.commissions[id].side == side).collect();
            let hostile: Set<_> = here.filter(|&id| self.at.at_war(side, game.commissions[id].side)).collect();
            if !hostile.is_empty() && own.iter().any(|id| game.is_operating(self.at, id)) {
                self.volley(sea, own, hostile);
            }
        }
    }

    fn volley(&mut self, sea: SeaId, own: Set<PrivateerId>, hostile: Set<PrivateerId>) {
        let game = self.game;
        let mut shots = Vec::new();
        for (firers, targets) in [(own, hostile), (hostile, own)] {
            let disabled = targets.iter().find(|&id| self.at.privateers[id].is_some_and(|it| it.disabled));
            for privateer in firers.iter() {
                if game.is_operating(self.at, privateer)
                    && let Some(target) = disabled.or_else(|| self.pick(targets.iter()))
                {
                    let hunting = game.mission(self.at, Vessel::Privateer(privateer)) == Some(Mission::Hunt);
                    shots.push((privateer, target, self.d6(), hunting));
                }
            }
        }
        for (privateer, target, die, hunting) in shots {
            let hit = if die + u8::from(hunting) >= 6 { self.strike(target) } else { None };
            self.win_glory(game.commissions[privateer].side, 0, hit.is_some().into());
            self.log.record(|| Event::Fired { privateer, target, sea, die, hunting, hit });
        }
    }

    /// `None` if another shot of the volley has sunk it.
    fn strike(&mut self, target: PrivateerId) -> Option<Hit> {
        let privateer = self.at.privateers[target].as_mut()?;
        if std::mem::replace(&mut privateer.disabled, true) {
            self.sink(target);
            return Some(Hit::Sunk);
        }
        let vessel = Vessel::Privateer(target);
        let kept = privateer.station.mission.filter(|&mission| self.game.is_fit_for(self.at, vessel, mission));
        self.at.station_mut(vessel)?.mission = kept;
        Some(Hit::Disabled)
    }

    fn sink(&mut self, id: PrivateerId) {
        self.at.privateers[id] = None;
        let has_spare_names = self.game.players[self.game.commissions[id].side].privateers.len() > MOST_PRIVATEERS;
        if has_spare_names {
            self.at.sunk.push(id);
        }
    }

    pub(super) fn repair(&mut self, id: PrivateerId, port: PortId) {
        if let Some(privateer) = self.at.privateers[id].as_mut().filter(|it| it.disabled) {
            privateer.disabled = false;
            self.log.record(|| Event::Repaired { privateer: id, port });
        }
    }

    fn sink_or_repair(&mut self) {
        for id in self.game.players[self.at.to_act].privateers.iter() {
            let Some(privateer) = self.at.privateers[id].filter(|it| it.disabled) else { continue };
            match privateer.station.berth {
                Berth::Sea(sea) => {
                    let die = self.d6();
                    if die == 1 {
                        self.sink(id);
                    }
                    self.log.record(|| Event::Leaked { privateer: id, sea, die, sank: die == 1 });
                }
                Berth::Port(port) if !privateer.station.sailed => self.repair(id, port),
                Berth::Port(_) => {}
            }
        }
    }
}
