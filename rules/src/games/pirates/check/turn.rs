//! Which ships may be given an order (rules 5 and 6).

use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::fault::{Fault, require};
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

impl Position {
    pub(crate) fn afloat(&self, id: ShipId) -> Result<&Ship, Fault> {
        self.ship(id).ok_or(Fault::NotAfloat(id))
    }

    pub(crate) fn own(&self, id: ShipId) -> Result<&Ship, Fault> {
        let ship = self.afloat(id)?;
        require(ship.owner == self.active, Fault::NotYours(id)).map(|()| ship)
    }

    pub(crate) fn check_action_left(&self, ship: &Ship) -> Result<(), Fault> {
        require(self.tower_of(ship.id).is_none(), Fault::InTow(ship.id))?;
        require(!ship.this_round.acted, Fault::Acted(ship.id))?;
        require(!ship.this_round.finished, Fault::Finished(ship.id))
    }
}
