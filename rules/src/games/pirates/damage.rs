//! Losing masts, mending them, scuttling and sinking.

use super::fault::{Fault, Verdict, require};
use super::{Event, Flag, IslandId, Item, Position, Ship, ShipId};
use crate::game::Log;
use crate::game::dice::Dice;

/// The least roll that scuttles a derelict (rule 31).
const SCUTTLING_ROLL: u8 = 5;

impl Position {
    /// Takes masts from a ship, as many as she has at most.
    pub(super) fn fell_masts(&mut self, id: ShipId, masts: u8, log: &mut impl Log<Event>) {
        let ship = &mut self[id];
        let lost = masts.min(ship.masts);
        if lost == 0 {
            return;
        }
        ship.masts -= lost;
        log.record(|| Event::LostMasts { ship: ship.sighting(), lost, left: ship.masts });
        if ship.is_derelict()
            && let Some(derelict) = ship.towing.take()
        {
            log.record(|| Event::TowParted { ship: id, derelict });
        }
    }

    /// Sinks a ship and deals her coins to the two homes, `first` first (rule 14).
    pub(super) fn sink(&mut self, id: ShipId, first: Flag, scuttled: bool, log: &mut impl Log<Event>) {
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
        log.record(|| Event::Sank { ship: wreck.sighting(), scuttled, salvage });
    }

    pub(super) fn check_repair(&self, ship: &Ship) -> Verdict {
        require(ship.masts < ship.id.design().masts(), Fault::Undamaged(ship.id))?;
        require(ship.has_means_to_repair(), Fault::NoShipyard(ship.id))?;
        self.check_action_left(ship)
    }

    pub(super) fn repair(&mut self, id: ShipId, log: &mut impl Log<Event>) {
        self.spend_action(id);
        let ship = &mut self[id];
        ship.masts += 1;
        log.record(|| Event::Repaired { ship: ship.sighting(), masts: ship.masts });
    }
}

impl Ship {
    pub(super) fn check_scuttling(&self) -> Verdict {
        require(self.is_derelict(), Fault::NotDerelict(self.id))?;
        require(!self.this_round.tried_scuttling && self.scuttled_by.is_none(), Fault::ScuttleTried(self.id))
    }

    pub(super) fn scuttle(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let roll = dice.roll(6);
        let sinking = roll >= SCUTTLING_ROLL;
        self.this_round.tried_scuttling = true;
        self.scuttled_by = sinking.then_some(self.owner);
        log.record(|| Event::TriedScuttling { ship: self.sighting(), roll, sinking });
    }
}
