//! Shots, return fire and their damage (rules 12 to 17).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::pirates::board::cargo::{Item, Role};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::event::{Event, GunRoll};
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::{Phase, Position};

impl Pirates {
    pub(crate) fn open_fire(
        &self,
        at: &mut Position,
        attacker: ShipId,
        target: ShipId,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        at.make_current(attacker);
        at[attacker].this_round.fired = true;
        let fires_first = at[target].fires_before(&at[attacker]);
        if fires_first && self.can_reply(at, target, attacker) {
            log.record(|| Event::FirstShotOffered { ship: attacker, target });
        } else {
            fire(at, attacker, target, dice, log);
        }
        if self.can_reply(at, target, attacker) {
            at.phase = Phase::ReturnFire { attacker, target, fires_first };
        }
    }

    /// Settles the offer of return fire, and then any shot that was waiting on it.
    pub(crate) fn reply(&self, at: &mut Position, accepts: bool, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let Phase::ReturnFire { attacker, target, fires_first } = at.phase else { return };
        at.phase = Phase::Ordering;
        if accepts {
            at[target].this_round.returned_fire = true;
            fire(at, target, attacker, dice, log);
        } else {
            log.record(|| Event::HeldFire { ship: target });
        }
        if fires_first && let Some(ship) = at.ship(attacker) {
            match self.check_aim(at, ship, ship.pose, &at[target]) {
                Ok(()) => fire(at, attacker, target, dice, log),
                Err(_) => log.record(|| Event::NoGunLeft { ship: attacker }),
            }
        }
    }
}

fn fire(at: &mut Position, id: ShipId, target: ShipId, dice: &mut impl Dice, log: &mut impl Log<Event>) {
    let (ship, victim) = (at[id], at[target]);
    let range = ship.pose.hex.distance(victim.pose.hex);
    let cannons = ship.cannons_at(range);
    let (mut rolls, mut hits) = (Vec::new(), 0);
    for (index, rank) in ship.dice_at(range).enumerate() {
        let mut gun = GunRoll { rank, roll: dice.roll(6), reroll: None };
        if !gun.hits() && index < cannons && ship.has(Role::Cannoneer) && !at[id].this_round.rerolled {
            at[id].this_round.rerolled = true;
            gun.reroll = Some(dice.roll(6));
        }
        hits += u8::from(gun.hits());
        log.keep(&mut rolls, gun);
    }
    let returning = ship.owner != at.active;
    log.record(|| Event::Fired { ship: ship.snapshot(), target: victim.snapshot(), returning, dice: rolls });
    if hits > victim.masts {
        at.sink(target, ship.owner, false, log);
    } else {
        at.lose_masts(target, hits, log);
    }
}

impl Position {
    /// Takes masts from a ship, as many as she has at most.
    pub(crate) fn lose_masts(&mut self, id: ShipId, masts: u8, log: &mut impl Log<Event>) {
        let ship = &mut self[id];
        let lost = masts.min(ship.masts);
        if lost == 0 {
            return;
        }
        ship.masts -= lost;
        log.record(|| Event::LostMasts { ship: ship.snapshot(), lost, left: ship.masts });
        if ship.is_derelict()
            && let Some(derelict) = ship.towing.take()
        {
            log.record(|| Event::TowParted { ship: id, derelict });
        }
    }

    /// Sinks a ship and deals her coins to the two homes, `first` first (rule 14).
    pub(crate) fn sink(&mut self, id: ShipId, first: Flag, scuttled: bool, log: &mut impl Log<Event>) {
        let (wreck, mut salvage) = (self[id], [0; 2]);
        for (coin, flag) in wreck.hold.coins().zip([first, first.enemy()].into_iter().cycle()) {
            self[IslandId::home_of(flag)].store.add(Item::Coin(coin));
            salvage[flag as usize] += u16::from(coin.gold());
        }
        self.break_contacts(id);
        self.ships.retain(|ship| ship.id != id);
        self.ships.iter_mut().for_each(|ship| ship.towing = ship.towing.filter(|&towed| towed != id));
        if self.current == Some(id) {
            (self.current, self.follow_up) = (None, None);
        }
        log.record(|| Event::Sank { ship: wreck.snapshot(), scuttled, salvage });
    }
}
