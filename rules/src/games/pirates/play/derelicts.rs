//! Repairing, towing and scuttling (rules 26 to 31).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::game::Pirates;
use crate::games::pirates::board::hex::{Hex, Pose};
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::event::Event;
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

/// The least roll that scuttles a derelict (rule 31).
const SCUTTLING_ROLL: u8 = 5;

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
    /// Brings a ship's tow after her, once she has sailed along `path`.
    pub(crate) fn pull_tow(&self, at: &mut Position, id: ShipId, path: &[Hex], log: &mut impl Log<Event>) {
        if let (Some(derelict), &[.., last_left, end]) = (at[id].towing, path) {
            move_tow(at, derelict, Pose { hex: last_left, facing: last_left.bearing(end) }, log);
        }
    }

    /// Moves a docked ship's tow to the nearest free berth beside her. It gives the tow, if that is to dock too.
    pub(crate) fn berth_tow(
        &self,
        at: &mut Position,
        id: ShipId,
        island: IslandId,
        log: &mut impl Log<Event>,
    ) -> Option<ShipId> {
        let (tower, derelict) = (at[id].pose.hex, at[id].towing?);
        let lies = at[derelict].pose;
        let beside = |berth: &Pose| berth.hex.distance(tower) == 1 && at.is_clear_for(berth.hex, derelict);
        let berth = self.chart.berths(island).filter(beside).min_by_key(|berth| berth.hex.distance(lies.hex));
        if let Some(berth) = berth.filter(|&berth| berth != lies) {
            move_tow(at, derelict, berth, log);
        }
        Some(derelict)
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
