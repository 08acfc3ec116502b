//! What a side's ships do when it ends its turn (rules 12 to 15).

use super::Play;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::empires::battle::{sinkings, worsted};
use crate::games::empires::{
    Berth, Broadside, Event, FleetId, Force, Id, Mission, PortId, PrivateerId, SeaId, Set, TradeId, Unit, Vessel,
};

/// The trade that a blockade destroys (rule 15).
pub(in crate::games::empires) const BLOCKADE_TOLL: u16 = 2;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn resolve_missions(&mut self) {
        let (game, player) = (self.game, &self.game.players[self.at.to_act]);
        for fleet in player.fleets.iter() {
            game.fleets.ids().for_each(|enemy| self.engage(fleet, enemy));
        }
        for fleet in player.fleets.iter() {
            match self.errand(Vessel::Fleet(fleet)) {
                Some((sea, Mission::Hunt)) => self.fleet_hunt(fleet, sea),
                Some((sea, Mission::Raid(trade))) => self.fleet_raid(fleet, sea, trade),
                _ => {}
            }
        }
        let mut raided = Vec::new();
        for raider in player.privateers.iter() {
            if let Some((sea, Mission::Raid(trade))) = self.errand(Vessel::Privateer(raider)) {
                self.raid(raider, sea, trade);
                raided.push((trade, sea));
            }
        }
        for vessel in player.fleets.iter().map(Vessel::Fleet).chain(player.privateers.iter().map(Vessel::Privateer)) {
            if let Some((_, Mission::Blockade(port))) = self.errand(vessel) {
                self.blockade(vessel, port);
            }
        }
        self.exchange_fire(&raided);
        self.tend_damage();
    }

    /// A vessel's box and its mission in force.
    fn errand(&self, vessel: Vessel) -> Option<(SeaId, Mission)> {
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
        let lost = [(0, 1), (1, 0)].map(|(it, foe)| sinkings(&ships[foe], dice[foe] + bonus[foe], &ships[it]));
        let loser = worsted(&lost);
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
                self.drive(Vessel::Fleet(ids[loser]), Berth::Port(port));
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
                self.at.privateers[victim] = None;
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
        let destroyed = self.plunder(trade, sea, damage);
        self.log.record(|| Event::Raided { vessel: Vessel::Fleet(fleet), sea, trade, dice, destroyed, prize: false });
    }

    fn raid(&mut self, raider: PrivateerId, sea: SeaId, trade: TradeId) {
        let dice: Vec<_> = self.game.escorts(self.at, trade).iter().map(|_| self.d6()).collect();
        let foiled = dice.iter().any(|&die| die >= 4);
        if !dice.is_empty() {
            self.log.record(|| Event::Escorted { raider, sea, trade, dice, foiled });
        }
        if foiled {
            return;
        }
        let (vessel, die) = (Vessel::Privateer(raider), self.d6());
        let (destroyed, prize) = (self.plunder(trade, sea, die.into()), die == 6);
        let nation = self.game.nation_of(self.at, vessel);
        self.at.purses[nation].earn(prize.into());
        self.log.record(|| Event::Raided { vessel, sea, trade, dice: vec![die], destroyed, prize });
    }

    /// Destroys as much of `damage` as the trade has at stake in the box.
    fn plunder(&mut self, trade: TradeId, sea: SeaId, damage: u16) -> u16 {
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
}
