//! What every chapter works with, and the small changes that several of them make.

use crate::game::dice::Dice;
use crate::game::{Log, Side};
use crate::games::empires::board::ids::{CorpsId, FleetId};
use crate::games::empires::board::numbers::GLORY_OF_A_HIT;
use crate::games::empires::board::units::{Unit, Units};
use crate::games::empires::event::{Cause, Event};
use crate::games::empires::game::{Contest, Empires};
use crate::games::empires::position::{Force, Position};
use crate::kit::ids::Id;

/// A position that is being changed, with the dice to roll and the log to tell.
pub(crate) struct Play<'a, D, L> {
    pub game: &'a Empires,
    pub at: &'a mut Position,
    pub dice: &'a mut D,
    pub log: &'a mut L,
}

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn d6(&mut self) -> u8 {
        self.dice.roll(6)
    }

    /// One of some at random. No die is rolled for a choice of one.
    pub(super) fn pick<K: Id>(&mut self, mut among: impl Iterator<Item = K> + Clone) -> Option<K> {
        match among.clone().count() {
            0 | 1 => among.next(),
            count => among.nth(usize::from(self.dice.roll(count as u8)) - 1),
        }
    }

    pub(super) fn shift(&mut self, side: Side, points: i8) {
        if self.game.has_land() {
            self.at.powers[side].square = self.at.powers[side].square.shifted(points);
        }
    }

    pub(super) fn move_point(&mut self, from: Side, to: Side) {
        self.shift(from, -1);
        self.shift(to, 1);
    }

    pub(super) fn win_glory(&mut self, side: Side, trade_destroyed: u16, ships_hit: u16) {
        if self.game.contest == Contest::Trade {
            let (power, fighting) = (&mut self.at.powers[side], GLORY_OF_A_HIT * ships_hit);
            power.raiding_glory += trade_destroyed;
            power.fighting_glory += fighting;
            power.points = power.points.saturating_add(trade_destroyed + fighting);
        }
    }

    /// Takes units from a force, and the force from the map if it has no more.
    pub(super) fn deduct(&mut self, force: Force, units: Units) {
        let left = self.at.units(force).less(units);
        match force {
            Force::Fleet(id) if left.is_empty() => {
                self.at.fleets[id] = None;
                self.put_back_passengers(id);
            }
            Force::Corps(id) if left.is_empty() => self.at.corps[id] = None,
            Force::Fleet(id) => self.at.fleets[id].iter_mut().for_each(|fleet| fleet.ships = left),
            Force::Corps(id) => self.at.corps[id].iter_mut().for_each(|corps| corps.troops = left),
        }
        if left.is_empty() {
            self.repost(force, None);
        }
    }

    /// Moves all the leaders with a force.
    pub(super) fn repost(&mut self, from: Force, to: Option<Force>) {
        for (id, leader) in self.game.leaders.iter() {
            if self.at.leaders[id].with == Some(from) {
                let is_barred =
                    matches!(to, Some(Force::Corps(corps)) if leader.own_corps.is_some_and(|own| own != corps));
                self.at.leaders[id].with = to.filter(|_| !is_barred);
            }
        }
    }

    pub(super) fn put_back_passengers(&mut self, fleet: FleetId) {
        for corps in self.game.players[self.game.fleets[fleet].side].corps.iter() {
            if self.at.corps[corps].and_then(|it| it.march).is_some_and(|march| march.aboard == Some(fleet)) {
                self.halt(corps);
            }
        }
    }

    pub(super) fn halt(&mut self, corps: CorpsId) {
        self.at.corps[corps].iter_mut().for_each(|it| it.march = None);
        self.log.record(|| Event::Halted { corps });
    }

    /// A corps loses one factor, or a fleet its cheapest ship.
    pub(super) fn lose_one(&mut self, force: Force, cause: Cause) {
        let held = self.at.units(force);
        if let Some(unit) = held.first_of(Unit::TROOPS).or(held.first_of(Unit::CHEAPEST_SHIPS_FIRST)) {
            self.log.record(|| Event::Lost { force, units: Units::of(unit, 1), cause });
            self.deduct(force, Units::of(unit, 1));
        }
    }
}
