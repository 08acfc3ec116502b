//! What a fleet may hold (rules 2 and 3).

use crate::games::pirates::action::Pick;
use crate::games::pirates::board::cargo::Item;
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::fault::{Fault, require};
use crate::games::pirates::position::Position;

/// What a side may spend on ships and crew.
pub const FLEET_POINTS: u8 = 40;

impl Position {
    pub(crate) fn check_pick(&self, pick: Pick, rulings: Rulings) -> Result<(), Fault> {
        let (own, left) = (self.nation(self.active), FLEET_POINTS - self.points(self.active));
        let afford = |cost| require(cost <= left, Fault::OverBudget { cost, left });
        let free = |nation| require(self.nation(self.active.enemy()) != Some(nation), Fault::NationTaken(nation));
        let picked = |id| self.fleet(self.active).find(|ship| ship.id == id).ok_or(Fault::NotPicked(id));
        match pick {
            Pick::Ready(nation) => free(nation).and(require(own.is_none(), Fault::FleetBegun)),
            Pick::Ship(id) => {
                free(id.nation())?;
                own.map_or(Ok(()), |own| require(own == id.nation(), Fault::MixedNations(id, own)))?;
                require(self.ship(id).is_none(), Fault::AlreadyPicked(id))?;
                afford(id.design().points)
            }
            Pick::Crew(id, role) => {
                let ship = picked(id)?;
                require(!ship.has(role), Fault::HiredTwice(id, role))?;
                require(Item::hired(role, ship.owner).spaces(rulings) <= ship.room(rulings), Fault::HoldFull(id))?;
                require(ship.crew_points() + role.points() <= id.design().points, Fault::CrewCostsTooMuch(id))?;
                afford(role.points())
            }
            Pick::Drop(id) => picked(id).map(drop),
        }
    }
}
