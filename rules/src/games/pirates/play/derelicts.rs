//! Repairing, towing and scuttling (rules 26 to 31).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::pirates::board::hex::{Hex, Pose};
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::event::Event;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

/// The least roll that scuttles a derelict (rule 31).
const SCUTTLING_ROLL: u8 = 5;
pub(crate) const SCUTTLING_CHANCE: f64 = (7 - SCUTTLING_ROLL) as f64 / 6.0;

impl Position {
    pub(crate) fn repair(&mut self, id: ShipId, log: &mut impl Log<Event>) {
        self.spend_action(id);
        let ship = &mut self[id];
        ship.masts += 1;
        log.record(|| Event::Repaired { ship: ship.snapshot(), masts: ship.masts });
    }

    /// An enemy derelict changes sides (rule 30).
    pub(crate) fn take_in_tow(&mut self, id: ShipId, derelict: ShipId, log: &mut impl Log<Event>) {
        log.record(|| Event::TookInTow { ship: self[id].snapshot(), derelict: self[derelict].snapshot() });
        self[id].towing = Some(derelict);
        let owner = self[id].owner;
        let derelict = &mut self[derelict];
        derelict.prize ^= derelict.owner != owner;
        derelict.owner = owner;
        derelict.this_round.acted = true;
    }
}

impl Pirates {
    /// Brings a ship's tow after her, once she has sailed along `path` or weighed anchor.
    pub(crate) fn pull_tow(&self, at: &mut Position, id: ShipId, path: &[Hex], log: &mut impl Log<Event>) {
        let Ship { pose, towing: Some(derelict), .. } = at[id] else { return };
        let astern = Pose { hex: pose.stern(), ..pose };
        if self.rulings.tow_lies_astern && self.chart.is_sea(astern.hex) && at.is_clear_for(astern.hex, derelict) {
            if astern != at[derelict].pose {
                move_tow(at, derelict, astern, log);
            }
        } else if let &[.., last_left, end] = path {
            move_tow(at, derelict, Pose { hex: last_left, facing: last_left.bearing(end) }, log);
        }
    }

    /// Moves a docked ship's tow to a berth beside her. It gives the tow, if that is to dock too.
    pub(crate) fn berth_tow(&self, at: &mut Position, id: ShipId, log: &mut impl Log<Event>) -> Option<ShipId> {
        let derelict = at[id].towing?;
        match self.berth_for_tow(at, &at[id], at[id].pose) {
            Some(berth) if berth != at[derelict].pose => move_tow(at, derelict, berth, log),
            None if self.rulings.tow_lies_astern => {
                log.record(|| Event::NoBerth { ship: derelict });
                return None;
            }
            _ => {}
        }
        Some(derelict)
    }

    /// The free berth nearest her tow, of those beside a ship that docks in `berth`.
    pub(crate) fn berth_for_tow(&self, at: &Position, tower: &Ship, berth: Pose) -> Option<Pose> {
        let (island, derelict) = (self.chart.island_at(berth.bow())?, &at[tower.towing?]);
        let is_free = |hex| at.is_clear_for(hex, derelict.id) || hex == tower.pose.hex;
        let beside = self.chart.berths(island).filter(|other| other.hex.distance(berth.hex) == 1 && is_free(other.hex));
        beside.min_by_key(|other| other.hex.distance(derelict.pose.hex))
    }
}

/// Moves a derelict in tow, which leaves her no action of her own this turn.
fn move_tow(at: &mut Position, id: ShipId, to: Pose, log: &mut impl Log<Event>) {
    log.record(|| Event::Towed { ship: at[id].snapshot(), to });
    at.break_contacts(id);
    let derelict = &mut at[id];
    (derelict.pose, derelict.docked_at, derelict.this_round.acted) = (to, None, true);
}

impl Ship {
    pub(crate) fn scuttle(&mut self, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let roll = dice.roll(6);
        let sinking = roll >= SCUTTLING_ROLL;
        self.this_round.tried_scuttling = true;
        self.scuttled_by = sinking.then_some(self.owner);
        log.record(|| Event::TriedScuttling { ship: self.snapshot(), roll, sinking });
    }
}
