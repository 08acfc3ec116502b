//! What the coming quarter at sea is worth to each side, if everyone's orders stand.

use super::weights::{
    DISABLED_AT_SEA, DISABLED_IN_PORT, INTERCEPTION, POLITICAL_POINT, PRIVATEER_TURN, STRENGTH_TURN, TURNS_OF_SERVICE,
    UNCERTAINTY, UNGIVEN_ORDER,
};
use crate::game::Side;
use crate::games::empires::board::ids::{PortId, SeaId, Set, TradeId};
use crate::games::empires::board::numbers::{
    BLOCKADE_TOLL, GLORY_OF_A_HIT, MOST_SIDES, PENALISED_TRADE_LOSS, SAILING_RANGE,
};
use crate::games::empires::board::units::Unit;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Berth, Force, Mission, Position, Vessel};
use crate::games::empires::queries::sea::Access;
use crate::kit::ids::{Id, Roster};

type BySide = [f32; MOST_SIDES];

/// A privateer or fleet at sea.
#[derive(Clone, Copy)]
struct Ship {
    vessel: Vessel,
    side: Side,
    sea: SeaId,
    /// `None` too where fleets suspend it.
    mission: Option<Mission>,
    /// Whether it can attack.
    is_operating: bool,
    /// The chance that no battle drives it off first.
    stays: f32,
}

/// The ships that have to do with one trade.
#[derive(Clone, Copy, Default)]
struct Pressure {
    privateers: BySide,
    /// From fleets, and from privateers in boxes that are shut to the escorts.
    unstoppable: BySide,
    escorts: u8,
}

pub(super) struct Forecast<'a> {
    game: &'a Empires,
    at: &'a Position,
    /// The side for which it is made.
    side: Side,
    ships: Vec<Ship>,
    access: Roster<SeaId, Access>,
    trades: Roster<TradeId, Pressure>,
    blockaded: Set<PortId>,
    gains: BySide,
    /// How much each side's gain is worth to this one: 1 for itself, and -1 shared among the rest.
    stakes: BySide,
    /// 1 where glory is won, and otherwise 0.
    glory: f32,
    turns_of_service: f32,
}

impl<'a> Forecast<'a> {
    pub fn new(game: &'a Empires, at: &'a Position, side: Side) -> Self {
        let mut stakes = [-0.5 / (game.players.ids().len() - 1) as f32; MOST_SIDES];
        stakes[game.chief_rival(at, side).index()] -= 0.5;
        stakes[side.index()] = 1.0;
        let mut forecast = Self {
            game,
            at,
            side,
            ships: Vec::with_capacity(16),
            access: game.chart.seas.map(|_| Access::Open),
            trades: game.chart.trades.map(|_| Pressure::default()),
            blockaded: Set::default(),
            gains: BySide::default(),
            stakes,
            glory: f32::from(!game.has_land()),
            turns_of_service: (game.turns - at.round).min(TURNS_OF_SERVICE).into(),
        };
        forecast.list_ships();
        forecast.battles();
        (0..forecast.ships.len()).for_each(|ship| forecast.add_mission(forecast.ships[ship]));
        forecast.assign_idle_ships();
        forecast
    }

    /// The mission that a ship has, or would do best to take.
    pub fn mission_of(&self, vessel: Vessel) -> Option<Mission> {
        self.ships.iter().find(|ship| ship.vessel == vessel)?.mission
    }

    pub fn access(&self, sea: SeaId) -> Access {
        self.access[sea]
    }

    pub fn escorts(&self, trade: TradeId) -> u8 {
        self.trades[trade].escorts
    }

    /// What one more round of raids would destroy of a trade.
    pub fn loss_of(&self, trade: TradeId) -> f32 {
        self.destroyed(trade, &self.trades[trade]).iter().sum()
    }

    /// The side's gain over its rivals'.
    pub fn advantage(&self) -> f32 {
        self.all_gains().iter().zip(self.stakes).map(|(gain, stake)| gain * stake).sum()
    }

    /// The side's own gain.
    pub fn gain(&self) -> f32 {
        self.all_gains()[self.side.index()]
    }

    fn all_gains(&self) -> BySide {
        let mut gains = self.gains;
        self.add_raids(&mut gains);
        self.game.players.ids().for_each(|mover| self.add_fire(mover, &mut gains));
        gains
    }

    fn privateer_value(&self) -> f32 {
        PRIVATEER_TURN * self.turns_of_service
    }

    fn certainty(&self, mover: Side) -> f32 {
        if mover == self.side { 1.0 } else { UNCERTAINTY }
    }

    fn list_ships(&mut self) {
        let (game, at) = (self.game, self.at);
        for (id, fleet) in at.fleets.present() {
            let sea = game.sea_of(fleet.station.berth);
            self.access[sea] = self.access[sea].with_fleet_of(game.fleets[id].side);
        }
        for (vessel, station) in at.vessels() {
            let side = game.side_of(vessel);
            let is_disabled = at.is_disabled(vessel);
            self.gains[side.index()] -= match (vessel, station.berth) {
                (Vessel::Fleet(_), Berth::Sea(_)) => 2.0,
                (_, Berth::Sea(_)) if is_disabled => DISABLED_AT_SEA * self.privateer_value(),
                (_, Berth::Port(_)) if is_disabled => DISABLED_IN_PORT * self.privateer_value(),
                _ => 0.0,
            };
            if let Berth::Sea(sea) = station.berth {
                let is_admitted = matches!(vessel, Vessel::Fleet(_)) || self.access[sea].admits(side);
                let (mission, is_operating) = (station.mission.filter(|_| is_admitted), is_admitted && !is_disabled);
                self.ships.push(Ship { vessel, side, sea, mission, is_operating, stays: 1.0 });
            }
        }
    }

    /// The battles that the side's fleets at sea will fight, or that an enemy could force on them.
    fn battles(&mut self) {
        let (game, at, side) = (self.game, self.at, self.side);
        for index in 0..self.ships.len() {
            let Ship { vessel: Vessel::Fleet(fleet), side: owner, sea, .. } = self.ships[index] else { continue };
            for (id, enemy) in
                at.fleets.present().filter(|&(id, _)| owner == side && at.at_war(side, game.fleets[id].side))
            {
                let is_here = enemy.station.berth == Berth::Sea(sea);
                let is_threat = enemy.ships.strength() > at.units(Force::Fleet(fleet)).strength()
                    && game.chart.distance(sea, game.sea_of(enemy.station.berth)) <= SAILING_RANGE
                    && game.may_visit(game.fleets[id].nation, Berth::Sea(sea));
                if !is_here && !is_threat {
                    continue;
                }
                let (odds, sides) = (game.sea_odds(at, [fleet, id]), [side, game.fleets[id].side]);
                let point = POLITICAL_POINT * (1.0 - self.glory);
                for (it, foe) in [(0, 1), (1, 0)] {
                    let gain = self.glory * f32::from(GLORY_OF_A_HIT) * odds.ships_lost[foe] as f32
                        - STRENGTH_TURN * self.turns_of_service * odds.strength_lost[it] as f32
                        + point * (odds.beaten[foe] - odds.beaten[it]) as f32;
                    self.gains[sides[it].index()] += gain * if is_here { 1.0 } else { INTERCEPTION };
                }
                if is_here {
                    self.ships[index].stays *= 1.0 - odds.beaten[0] as f32;
                }
            }
        }
    }

    /// The dollars that a raider destroys on average, were there no escort and no limit.
    fn raid_damage(&self, ship: Ship) -> f32 {
        let Vessel::Fleet(fleet) = ship.vessel else { return 3.5 };
        let mean =
            |unit: Unit| (1..=6u8).map(|die| f32::from(die.saturating_sub(unit.raiding_penalty()))).sum::<f32>() / 6.0;
        self.at.units(Force::Fleet(fleet)).iter().map(|(unit, count)| mean(unit) * f32::from(count)).sum()
    }

    /// Whether the escorts of a trade would meet this raider.
    fn meets_escorts(&self, raider: Ship, trade: TradeId) -> bool {
        matches!(raider.vessel, Vessel::Privateer(_))
            && self.access[raider.sea].admits(self.game.chart.trades[trade].side)
    }

    /// The pressure on a trade with one more raider.
    fn raid(&self, ship: Ship, trade: TradeId) -> Pressure {
        let mut pressure = self.trades[trade];
        // The box's limit is for all raiders together, so each counts on only a share of it.
        let limit = self.game.chart.seas[ship.sea].most_loss.map_or(f32::MAX, |most| f32::from(most) / 2.0);
        let raid_damage = self.raid_damage(ship).min(limit) * ship.stays * self.certainty(ship.side);
        match self.meets_escorts(ship, trade) {
            true => pressure.privateers[ship.side.index()] += raid_damage,
            false => pressure.unstoppable[ship.side.index()] += raid_damage,
        }
        pressure
    }

    fn add_mission(&mut self, ship: Ship) {
        match ship.mission {
            Some(Mission::Raid(trade)) => self.trades[trade] = self.raid(ship, trade),
            Some(Mission::Escort(trade)) => self.trades[trade].escorts += 1,
            Some(Mission::Blockade(port)) => {
                let toll = self.toll(port) * f32::from(ship.is_operating) * ship.stays * self.certainty(ship.side);
                if let Some(holder) = self.game.port_holder(self.at, port) {
                    self.gains[holder.index()] -= self.cost_to_ships_in_port(port);
                    self.gains[holder.index()] -= toll;
                    self.gains[ship.side.index()] += self.glory * toll;
                }
                self.blockaded.insert(port);
            }
            Some(Mission::Hunt) | None => {}
        }
    }

    /// What one more blockader of a port would destroy.
    fn toll(&self, port: PortId) -> f32 {
        let is_spent = self.blockaded.contains(port) || self.at.throttled.contains(port);
        let holder = self.game.port_holder(self.at, port).filter(|_| !is_spent);
        let left =
            holder.into_iter().flat_map(|it| self.game.trades_of(it)).map(|it| self.game.trade_left(self.at, it));
        left.sum::<u16>().min(BLOCKADE_TOLL).into()
    }

    /// What one more blockader costs the ships in a port, which may fail to get out.
    fn cost_to_ships_in_port(&self, port: PortId) -> f32 {
        let inside = self.at.vessels().filter(|(_, station)| station.berth == Berth::Port(port)).count();
        if self.blockaded.contains(port) { 0.0 } else { inside as f32 * PRIVATEER_TURN / 3.0 }
    }

    /// What each side destroys of a trade.
    fn destroyed(&self, trade: TradeId, pressure: &Pressure) -> BySide {
        let unescorted = 1.0 / f32::from(1u16 << pressure.escorts);
        let tried: BySide = std::array::from_fn(|it| pressure.privateers[it] * unescorted + pressure.unstoppable[it]);
        let (total, left) = (tried.iter().sum::<f32>(), f32::from(self.game.trade_left(self.at, trade)));
        // A smooth minimum, as dice that average a trade's worth often fall short of it.
        let share = if total > 0.0 { left / (total.powi(4) + left.powi(4)).sqrt().sqrt() } else { 0.0 };
        tried.map(|tried| tried * share)
    }

    fn trade_gains(&self, trade: TradeId, pressure: &Pressure) -> BySide {
        let destroyed = self.destroyed(trade, pressure);
        let (lost, mut gains) = (destroyed.iter().sum::<f32>(), destroyed.map(|money| money * self.glory));
        let escorted = f32::from(pressure.escorts > 0) * (f32::from(self.game.trade_left(self.at, trade)) - lost);
        gains[self.game.chart.trades[trade].side.index()] += self.glory * escorted / 2.0 - lost;
        gains
    }

    fn assign_idle_ships(&mut self) {
        for index in 0..self.ships.len() {
            let ship = self.ships[index];
            if ship.side != self.side || !ship.is_operating || ship.mission.is_some() {
                continue;
            }
            let open = self.game.missions_in(ship.sea).filter(|&it| self.game.has_target(self.at, ship.side, it));
            let valued = open.map(|mission| (self.merit(ship, mission), mission)).filter(|&(merit, _)| merit > 0.0);
            if let Some((_, best)) = valued.max_by(|a, b| a.0.total_cmp(&b.0)) {
                self.ships[index].mission = Some(best);
                self.add_mission(self.ships[index]);
                self.gains[ship.side.index()] -= UNGIVEN_ORDER;
            }
        }
    }

    /// Roughly what a mission would add to the side's advantage.
    fn merit(&self, ship: Ship, mission: Mission) -> f32 {
        let change = |trade: TradeId, pressure: Pressure| {
            let (before, after) = (self.trade_gains(trade, &self.trades[trade]), self.trade_gains(trade, &pressure));
            (0..MOST_SIDES).map(|it| (after[it] - before[it]) * self.stakes[it]).sum()
        };
        match (mission, ship.vessel) {
            (Mission::Raid(trade), _) => change(trade, self.raid(ship, trade)),
            (Mission::Escort(_), Vessel::Fleet(_)) => 0.0,
            (Mission::Escort(trade), _) => {
                change(trade, Pressure { escorts: self.trades[trade].escorts + 1, ..self.trades[trade] })
            }
            (Mission::Blockade(port), _) => {
                let stake = self.game.port_holder(self.at, port).map_or(0.0, |holder| self.stakes[holder.index()]);
                self.toll(port) * (self.glory - stake) - self.cost_to_ships_in_port(port) * stake
            }
            (Mission::Hunt, vessel) => {
                let Some(prey) = self.prey(ship).next() else { return 0.0 };
                let (hits, share) = match vessel {
                    Vessel::Privateer(_) => ((1.0 + UNCERTAINTY * f32::from(prey.is_operating)) / 6.0, DISABLED_AT_SEA),
                    Vessel::Fleet(_) => (self.privateers_sunk(ship), 1.0),
                };
                hits * (self.glory * f32::from(GLORY_OF_A_HIT)
                    - share * self.privateer_value() * self.stakes[prey.side.index()])
            }
        }
    }

    /// The enemy privateers in a ship's box.
    fn prey(&self, ship: Ship) -> impl Iterator<Item = &Ship> + Clone {
        self.privateers().filter(move |other| other.sea == ship.sea && self.at.at_war(ship.side, other.side))
    }

    fn privateers(&self) -> impl Iterator<Item = &Ship> + Clone {
        self.ships.iter().filter(|ship| matches!(ship.vessel, Vessel::Privateer(_)))
    }

    /// The privateers that a hunting fleet sinks on average.
    fn privateers_sunk(&self, ship: Ship) -> f32 {
        let Vessel::Fleet(fleet) = ship.vessel else { return 0.0 };
        let (frigates, prey) =
            (f32::from(self.at.units(Force::Fleet(fleet))[Unit::Frigate]), self.prey(ship).count() as f32);
        let sixes = frigates / 6.0;
        if prey > 0.0 { ship.stays * sixes * prey / (sixes * sixes + prey * prey).sqrt() } else { 0.0 }
    }

    fn add_raids(&self, gains: &mut BySide) {
        let mut lost = [BySide::default(); MOST_SIDES];
        for (trade, pressure) in self.trades.iter() {
            let owner = self.game.chart.trades[trade].side.index();
            let (by_trade, destroyed) = (self.trade_gains(trade, pressure), self.destroyed(trade, pressure));
            for side in 0..MOST_SIDES {
                gains[side] += by_trade[side];
                lost[owner][side] += destroyed[side] + f32::from(self.at.losses[trade].to[side]);
            }
        }
        for (owner, lost) in lost.iter().enumerate().filter(|_| self.game.has_land()) {
            let total: f32 = lost.iter().sum();
            let penalised = (0.55 + (total - f32::from(PENALISED_TRADE_LOSS)) / 10.0).clamp(0.0, 1.0);
            gains[owner] -= POLITICAL_POINT * penalised;
            (0..MOST_SIDES)
                .for_each(|raider| gains[raider] += POLITICAL_POINT * penalised * lost[raider] / total.max(1.0));
        }
    }

    /// The hunts and fire of one side's turn.
    fn add_fire(&self, mover: Side, gains: &mut BySide) {
        let mut fought = Set::default();
        let mut score = |firer: &Ship, targets: &mut dyn Iterator<Item = &Ship>, hits: f32, share: f32| {
            let hits = hits * self.certainty(mover);
            let sides = targets.fold(BySide::default(), |mut sides, target| {
                sides[target.side.index()] += 1.0;
                sides
            });
            let count: f32 = sides.iter().sum();
            if count > 0.0 {
                gains[firer.side.index()] += hits * self.glory * f32::from(GLORY_OF_A_HIT);
                (0..MOST_SIDES).for_each(|it| gains[it] -= hits * share * self.privateer_value() * sides[it] / count);
            }
        };
        let counted_in = |ship: &Ship| {
            let Some(Mission::Escort(trade)) = ship.mission else { return ship.sea };
            let mut raiders =
                self.privateers().filter(|it| it.side == mover && it.mission == Some(Mission::Raid(trade)));
            raiders.find(|&&raider| self.meets_escorts(raider, trade)).map_or(ship.sea, |raider| raider.sea)
        };
        for ship in self.ships.iter().filter(|ship| ship.side == mover && ship.is_operating) {
            if let Vessel::Fleet(_) = ship.vessel {
                if ship.mission == Some(Mission::Hunt) {
                    score(ship, &mut self.prey(*ship), self.privateers_sunk(*ship), 1.0);
                }
            } else if !fought.contains(ship.sea) {
                fought.insert(ship.sea);
                let own = self.privateers().filter(|it| it.side == mover && it.sea == ship.sea);
                let hostile =
                    self.privateers().filter(|it| self.at.at_war(mover, it.side) && counted_in(it) == ship.sea);
                let aim = |firer: &Ship| (1.0 + f32::from(firer.mission == Some(Mission::Hunt))) / 6.0;
                own.clone()
                    .filter(|it| it.is_operating)
                    .for_each(|it| score(it, &mut hostile.clone(), aim(it), DISABLED_AT_SEA));
                hostile
                    .filter(|it| it.is_operating)
                    .for_each(|it| score(it, &mut own.clone(), aim(it), DISABLED_AT_SEA));
            }
        }
    }
}
