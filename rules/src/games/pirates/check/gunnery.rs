//! Which shots are allowed (rules 12 to 17).

use crate::games::pirates::board::hex::{Hex, Pose};
use crate::games::pirates::board::roster::{Range, ShipId};
use crate::games::pirates::fault::{Fault, require};
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

impl Pirates {
    pub(crate) fn check_shot(&self, at: &Position, ship: &Ship, target: &Ship) -> Result<(), Fault> {
        require(!ship.this_round.finished, Fault::Finished(ship.id))?;
        require(ship.docked_at.is_none(), Fault::FiresFromDock(ship.id))?;
        require(ship.may_fire(), Fault::ShotSpent(ship.id))?;
        self.check_aim(at, ship, ship.pose, target)
    }

    pub(crate) fn check_aim(&self, at: &Position, ship: &Ship, from: Pose, target: &Ship) -> Result<(), Fault> {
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

    /// How many dice a ship at sea in the pose `from` would roll against a target: 0 if she could not fire on her.
    pub fn guns_bearing(&self, at: &Position, ship: &Ship, from: Pose, target: &Ship) -> u8 {
        match self.check_aim(at, ship, from, target) {
            Ok(()) => ship.dice_at(from.hex.distance(target.pose.hex)).count() as u8,
            Err(_) => 0,
        }
    }

    /// How many dice a target could answer with, were a ship to fire on her from the pose `from`.
    pub(crate) fn guns_replying(&self, at: &Position, ship: &Ship, from: Pose, target: &Ship) -> u8 {
        let is_ready = target.docked_at.is_none() && target.may_return_fire();
        if is_ready {
            self.guns_bearing(at, target, target.pose, &Ship { pose: from, docked_at: None, ..*ship })
        } else {
            0
        }
    }

    pub(crate) fn can_reply(&self, at: &Position, target: ShipId, attacker: ShipId) -> bool {
        let attacker = &at[attacker];
        at.ship(target).is_some_and(|target| self.guns_replying(at, attacker, attacker.pose, target) > 0)
    }
}
