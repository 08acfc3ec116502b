//! The orders that a player would look for in a ship's list, and that the rules do not allow.

use crate::game::Barred;
use crate::games::pirates::action::{Action, Finish, Load, Trade};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::roster::{Range, ShipId};
use crate::games::pirates::fault::Fault;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

/// An order that a player would look for.
pub(crate) enum Expected {
    Sail,
    Fire(ShipId),
    Board(ShipId),
    Dock(IslandId),
    Load,
    Repair,
}

impl Pirates {
    pub(crate) fn barred_orders(&self, at: &Position, ship: &Ship) -> Vec<Barred> {
        let mut faults: Vec<(Expected, Option<Fault>)> = Vec::new();
        if ship.has_action_left() {
            faults.push((Expected::Sail, at.check_may_sail(ship).err()));
        }
        let is_near = |enemy: &&Ship| enemy.pose.hex.distance(ship.pose.hex) <= Range::Long.hexes();
        for enemy in at.fleet(ship.owner.enemy()).filter(is_near) {
            // A ship that has yet to sail is offered the move that brings her guns to bear.
            if at.check_may_sail(ship).is_err() || !ship.may_fire() || enemy.is_home() {
                faults.push((Expected::Fire(enemy.id), self.check_shot(at, ship, enemy).err()));
            }
            if ship.contacts.contains(enemy.id) {
                faults.push((Expected::Board(enemy.id), ship.check_boarding(enemy).err()));
            }
        }
        if ship.docked_at.is_some_and(|island| island.owner().is_none() && at[island].store.gold() > 0) {
            let load = Action::Explore { ship: ship.id, trade: Trade { take: Some(Load::Gold), ..Trade::default() } };
            faults.push((Expected::Load, self.check(at, ship.owner.seat(), load).err()));
        }
        if ship.has_action_left() && ship.masts < ship.id.design().masts() {
            faults.push((Expected::Repair, at.check_repair(ship).err()));
        }
        if at.check_may_sail(ship).is_ok() {
            faults.extend(self.barred_dockings(at, ship));
        }
        faults.into_iter().filter_map(|(order, fault)| Some(self.barred(order, fault?))).collect()
    }

    /// The islands that look to be within her move, and where she cannot dock.
    fn barred_dockings(&self, at: &Position, ship: &Ship) -> Vec<(Expected, Option<Fault>)> {
        let courses = self.courses(at, ship);
        let looks_near = |hex| ship.pose.hex.distance(hex) <= ship.movement();
        let can_dock = |hex| courses.iter().any(|course| course.then == Some(Finish::Dock) && course.to.bow() == hex);
        let islands =
            self.destinations(at, ship).into_iter().filter(|island| island.owner().is_none() || ship.hold.gold() > 0);
        let missed = islands.filter(|&island| looks_near(self.chart[island].hex) && !can_dock(self.chart[island].hex));
        missed.map(|island| (Expected::Dock(island), Some(Fault::TooFarToDock(ship.id)))).collect()
    }
}
