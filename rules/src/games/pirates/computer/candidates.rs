//! The few orders worth a thought, out of the thousand that may be legal.
//!
//! Ships are taken one at a time, and every order listed uses something up or adds to a hold's gold, so a turn ends.

use super::evaluation::Evaluation;
use crate::games::pirates::action::{Action, Finish, Load, Pick, Trade};
use crate::games::pirates::board::cargo::{Item, Role};
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::roster::Nation;
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::offers::intentions::{Purpose, ending_with};
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};

impl Pirates {
    pub(crate) fn list_candidates(&self, at: &Position, into: &mut Vec<Action>) {
        match at.phase {
            Phase::ChoosingFleets => into.push(next_pick(at, self.rulings).map_or(Action::End, Action::Fleet)),
            Phase::Ordering => self.list_orders(at, into),
            Phase::ReturnFire { attacker, target, .. } => {
                let ship = &at[target];
                let is_weak = 2 * self.guns_bearing(at, ship, ship.pose, &at[attacker]) < ship.masts;
                let reply = Action::Shoot { ship: target, target: attacker };
                let holds =
                    is_weak && at.reply_spends_shot(ship) || Evaluation::new(self, at, ship.owner).gain(reply) < 0.0;
                into.push(if holds { Action::Pass } else { reply });
            }
            Phase::Spoils { winner, loser } => into.extend(at.spoils(winner, loser, self.rulings).map(Action::Take)),
            Phase::FreeMove { ship } => {
                self.list_likely_moves(at, &at[ship], into);
                into.push(Action::Pass);
            }
            Phase::Over(_) => {}
        }
    }

    /// Adds every other course of the ship whose moves are listed.
    pub(crate) fn list_further_candidates(&self, at: &Position, into: &mut Vec<Action>) {
        let Some(&Action::Move { ship, .. }) = into.iter().find(|action| matches!(action, Action::Move { .. })) else {
            return;
        };
        let moves = self.courses(at, &at[ship]).into_iter().map(|course| Action::Move { ship, course });
        let further: Vec<_> = moves.filter(|action| !into.contains(action)).collect();
        into.extend(further);
    }

    fn list_orders(&self, at: &Position, into: &mut Vec<Action>) {
        if let Some(ship) = at.fleet(at.active).find(|ship| is_better_sunk(at, ship)) {
            return into.push(Action::Scuttle { ship: ship.id });
        }
        // Ships safe at home come last, so that ending the turn is a way to keep them there.
        let mut waiting: Vec<_> = at.fleet(at.active).filter(|ship| !ship.this_round.finished).collect();
        waiting.sort_by_key(|ship| (at.current != Some(ship.id), ship.is_home()));
        for (place, ship) in waiting.iter().enumerate() {
            self.list_orders_for(at, ship, into);
            if !into.is_empty() {
                let rest_may_idle = waiting[place + 1..].iter().all(|ship| ship.is_home());
                let may_idle = !ship.this_round.acted && (ship.is_home() || place + 1 == waiting.len());
                into.extend((may_idle && rest_may_idle).then_some(Action::End));
                return;
            }
        }
        into.push(Action::End);
    }

    fn list_orders_for(&self, at: &Position, ship: &Ship, into: &mut Vec<Action>) {
        self.each_attack(at, ship, |attack| into.push(attack));
        if !into.is_empty() {
            let evaluation = Evaluation::new(self, at, ship.owner);
            into.retain(|&attack| evaluation.gain(attack) > 0.0);
        }
        if let Some(trade) = best_trade(at, ship, self.rulings) {
            // Loading first, as a shot could sink the derelict that she is emptying.
            into.clear();
            return into.push(Action::Explore { ship: ship.id, trade });
        }
        if at.check_repair(ship).is_ok() {
            into.push(Action::Repair { ship: ship.id });
        }
        into.extend(self.weighings(at, ship).map(|facing| Action::WeighAnchor { ship: ship.id, facing }));
        if at.check_may_sail(ship).is_ok() {
            self.list_likely_moves(at, ship, into);
            into.extend(ship.towing.map(|_| Action::CastOff { ship: ship.id }));
        }
    }

    /// The menu's intentions, with every berth in place of one, and some ways to do two things at once.
    fn list_likely_moves(&self, at: &Position, ship: &Ship, into: &mut Vec<Action>) {
        let courses = self.courses(at, ship);
        let sail = |course| Action::Move { ship: ship.id, course };
        for (purpose, action) in self.sailing_intentions(at, ship, &courses) {
            add(into, action);
            if let Purpose::Dock(island) = purpose {
                let berths = ending_with(&courses, Some(Finish::Dock));
                berths
                    .filter(|berth| berth.to.bow() == self.chart[island].hex)
                    .for_each(|berth| add(into, sail(berth)));
            }
        }
        self.detours(at, ship, &courses).into_iter().for_each(|detour| add(into, sail(detour.course)));
    }
}

fn add(actions: &mut Vec<Action>, action: Action) {
    if !actions.contains(&action) {
        actions.push(action);
    }
}

/// A ready fleet, varied by the opening roll, or else the next ship for a fleet that a player began.
fn next_pick(at: &Position, rulings: Rulings) -> Option<Pick> {
    let ready = Nation::ALL.into_iter().map(Pick::Ready).filter(|&pick| at.check_pick(pick, rulings).is_ok());
    let [red, blue] = at.opening_roll;
    let lot = if at.active == Flag::Red { red + blue } else { blue };
    ready.cycle().nth(lot.into()).or_else(|| at.picks(rulings).find(|pick| matches!(pick, Pick::Ship(_))))
}

/// Whether a derelict is likelier to fall to the enemy, or to keep her gold out of the game, than to be saved.
fn is_better_sunk(at: &Position, ship: &Ship) -> bool {
    if ship.check_scuttling().is_err() || !ship.is_stranded() || at.tower_of(ship.id).is_some() {
        return false;
    }
    let gap = |other: &&Ship| other.pose.hex.distance(ship.pose.hex);
    let nearest = at.ships.iter().filter(|other| !other.is_derelict()).min_by_key(gap);
    nearest.is_none_or(|other| other.owner != ship.owner || ship.hold.gold() > 0 && gap(&other) > other.movement())
}

/// The first look at an island, or else the trade with an island or a derelict that gains most gold.
fn best_trade(at: &Position, ship: &Ship, rulings: Rulings) -> Option<Trade> {
    let mut best = None;
    at.each_trade(ship, rulings, |trade| {
        let is_salvage = trade.partner.is_none_or(|partner| at[partner].is_derelict() && !ship.is_derelict());
        let gain = match (trade.take, trade.leave) {
            (None, None) | (Some(Load::Gold), None) => u8::MAX,
            (Some(Load::One(Item::Coin(coin))), Some(left)) => coin.gold().saturating_sub(price(left)),
            _ => 0,
        };
        if is_salvage && gain > best.map_or(0, |(most, _)| most) {
            best = Some((gain, trade));
        }
    });
    best.map(|(_, trade)| trade)
}

/// The gold that a coin must beat to take an item's place in the hold.
fn price(item: Item) -> u8 {
    match item {
        Item::Coin(coin) => coin.gold(),
        // He is what gets the gold home.
        Item::Crew(crew) if crew.role == Role::Helmsman => u8::MAX,
        Item::Crew(crew) => crew.role.points(),
    }
}
