//! Which ships may repair or be scuttled (rules 27 and 31).

use crate::games::pirates::fault::{Fault, require};
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

impl Position {
    pub(crate) fn check_repair(&self, ship: &Ship) -> Result<(), Fault> {
        require(ship.masts < ship.id.design().masts(), Fault::Undamaged(ship.id))?;
        require(ship.has_means_to_repair(), Fault::NoMeansToRepair(ship.id))?;
        self.check_action_left(ship)
    }
}

impl Ship {
    pub(crate) fn check_scuttling(&self) -> Result<(), Fault> {
        require(self.is_derelict(), Fault::NotDerelict(self.id))?;
        require(!self.this_round.tried_scuttling && self.scuttled_by.is_none(), Fault::ScuttleTried(self.id))
    }
}
