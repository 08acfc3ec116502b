//! Shots and return fire (rules 12 to 17).

use super::fault::{Fault, Verdict, require};
use super::{Cannon, Event, GunRoll, Hex, Phase, Pirates, Pose, Position, Range, Role, Ship, ShipId};
use crate::game::Log;
use crate::game::dice::Dice;

const MUSKET: Cannon = Cannon { rank: 3, range: Range::Short };

impl Ship {
    /// The ranks of her dice at a range: her cannons in order, then a Musketeer's.
    pub fn dice_at(&self, range: u8) -> impl Iterator<Item = u8> + use<> {
        let musket = (!self.is_derelict() && self.has(Role::Musketeer)).then_some(MUSKET);
        self.cannons().chain(musket).filter(move |gun| gun.range.hexes() >= range).map(|gun| gun.rank)
    }

    /// Whether she still has a shot of her own this round.
    pub fn may_fire(&self) -> bool {
        !self.this_round.fired && (!self.this_round.returned_fire || self.has(Role::Captain))
    }

    pub fn may_return_fire(&self) -> bool {
        !self.this_round.returned_fire && (!self.this_round.fired || self.has(Role::Captain))
    }

    /// Whether her return fire comes before an attacker's shot (rule 16).
    pub(super) fn forestalls(&self, attacker: &Self) -> bool {
        self.has(Role::Captain) && !attacker.has(Role::Captain)
    }

    /// How many of [`Ship::dice_at`] are cannons, which a Cannoneer can roll again.
    pub(super) fn cannons_at(&self, range: u8) -> usize {
        self.cannons().filter(|cannon| cannon.range.hexes() >= range).count()
    }
}

impl Position {
    /// Whether returning fire would cost a ship the shot of a turn that she has yet to take.
    pub(super) fn reply_spends_shot(&self, ship: &Ship) -> bool {
        ship.owner != self.first && !ship.has(Role::Captain)
    }
}

impl Pirates {
    /// How many dice a ship at sea in the pose `from` would roll against a target: 0 if she could not fire on her.
    pub fn guns_bearing(&self, at: &Position, ship: &Ship, from: Pose, target: &Ship) -> u8 {
        match self.check_aim(at, ship, from, target) {
            Ok(()) => ship.dice_at(from.hex.distance(target.pose.hex)).count() as u8,
            Err(_) => 0,
        }
    }

    /// How many dice a target could answer with, were a ship to fire on her from the pose `from`.
    pub(super) fn guns_replying(&self, at: &Position, ship: &Ship, from: Pose, target: &Ship) -> u8 {
        let is_ready = target.docked_at.is_none() && target.may_return_fire();
        if is_ready {
            self.guns_bearing(at, target, target.pose, &Ship { pose: from, docked_at: None, ..*ship })
        } else {
            0
        }
    }

    fn check_aim(&self, at: &Position, ship: &Ship, from: Pose, target: &Ship) -> Verdict {
        let range = from.hex.distance(target.pose.hex);
        require(target.owner != ship.owner, Fault::NotAnEnemy(target.id))?;
        require(!target.is_home(), Fault::SafeAtHome(target.id))?;
        require(!ship.is_derelict(), Fault::NoGuns(ship.id))?;
        let in_range = range <= Range::Long.hexes() && ship.dice_at(range).next().is_some();
        require(in_range, Fault::OutOfRange(ship.id, target.id, range))?;
        require(from.has_in_arc(target.pose.hex), Fault::OutOfArc(ship.id, target.id))?;
        let is_land = |hex: Hex| !self.chart.is_sea(hex) && self.chart.terrain(hex).is_some();
        // Either ship may be imagined somewhere else, and must not then be in her own way.
        let blocks =
            |hex| is_land(hex) || at.ship_at(hex).is_some_and(|other| ![ship.id, target.id].contains(&other.id));
        require(from.hex.sees(target.pose.hex, blocks), Fault::LineBlocked(ship.id, target.id))
    }

    pub(super) fn check_shot(&self, at: &Position, ship: &Ship, target: &Ship) -> Verdict {
        require(!ship.this_round.finished, Fault::Finished(ship.id))?;
        require(ship.docked_at.is_none(), Fault::FiresFromDock(ship.id))?;
        require(ship.may_fire(), Fault::ShotSpent(ship.id))?;
        self.check_aim(at, ship, ship.pose, target)
    }

    pub(super) fn can_reply(&self, at: &Position, target: ShipId, attacker: ShipId) -> bool {
        let attacker = &at[attacker];
        at.ship(target).is_some_and(|target| self.guns_replying(at, attacker, attacker.pose, target) > 0)
    }

    pub(super) fn open_fire(
        &self,
        at: &mut Position,
        attacker: ShipId,
        target: ShipId,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        at.turn_to(attacker);
        at[attacker].this_round.fired = true;
        let fires_first = at[target].forestalls(&at[attacker]);
        if fires_first && self.can_reply(at, target, attacker) {
            log.record(|| Event::Forestalled { ship: attacker, target });
        } else {
            fire(at, attacker, target, dice, log);
        }
        if self.can_reply(at, target, attacker) {
            at.phase = Phase::ReturnFire { attacker, target, fires_first };
        }
    }

    /// Settles the offer of return fire, and then any shot that was waiting on it.
    pub(super) fn reply(&self, at: &mut Position, accepts: bool, dice: &mut impl Dice, log: &mut impl Log<Event>) {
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
                Err(_) => log.record(|| Event::Silenced { ship: attacker }),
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
    log.record(|| Event::Fired { ship: ship.sighting(), target: victim.sighting(), returning, dice: rolls });
    if hits > victim.masts {
        at.sink(target, ship.owner, false, log);
    } else {
        at.fell_masts(target, hits, log);
    }
}
