//! Which boardings and spoils are allowed (rules 19 to 21).

use crate::games::pirates::action::Spoils;
use crate::games::pirates::board::cargo::Item;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::fault::{Fault, require};
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

impl Ship {
    /// Any move ends a contact, so one that stands was either just made or kept by lying still.
    pub(crate) fn check_boarding(&self, target: &Self) -> Result<(), Fault> {
        require(target.owner != self.owner, Fault::NotAnEnemy(target.id))?;
        require(!self.this_round.finished, Fault::Finished(self.id))?;
        require(!self.is_derelict(), Fault::DerelictBoarder(self.id))?;
        require(!self.this_round.started_boarding, Fault::BoardsTwice(self.id))?;
        require(self.docked_at.is_none(), Fault::BoardingInDock(self.id))?;
        require(target.docked_at.is_none(), Fault::BoardingInDock(target.id))?;
        require(self.contacts.contains(target.id), Fault::NotInContact(self.id, target.id))
    }
}

impl Position {
    /// What the winner of a boarding may choose from.
    pub(crate) fn spoils(&self, winner: ShipId, loser: ShipId, rulings: Rulings) -> impl Iterator<Item = Spoils> {
        let hold = self[loser].hold;
        let coin = (hold.gold() > 0 && self[winner].room(rulings) > 0).then_some(Spoils::BestCoin);
        coin.into_iter().chain(hold.kinds().filter_map(Item::crew).map(Spoils::Crew))
    }

    pub(crate) fn check_spoils(
        &self,
        winner: ShipId,
        loser: ShipId,
        spoils: Spoils,
        rulings: Rulings,
    ) -> Result<(), Fault> {
        let Ship { hold, owner, .. } = self[loser];
        require(
            self.spoils(winner, loser, rulings).any(|offered| offered == spoils),
            Fault::NoSuchSpoils(loser, hold, owner),
        )
    }
}
