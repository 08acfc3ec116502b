//! What a ship may explore, take and leave (rules 22 to 25).

use crate::games::pirates::action::{Load, Trade};
use crate::games::pirates::board::cargo::{Cargo, Item};
use crate::games::pirates::board::roster::{Keyword, ShipId};
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::fault::{Fault, require};
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{FollowUp, Position, Store};

impl Position {
    /// What a ship would explore, if she may.
    pub(crate) fn check_exploring(&self, ship: &Ship, partner: Option<ShipId>) -> Result<Store, Fault> {
        let store = match partner {
            None => Store::Island(ship.docked_at.ok_or(Fault::NothingToExplore(ship.id))?),
            Some(partner) => {
                let other = self.afloat(partner)?;
                require(ship.contacts.contains(partner), Fault::NotInContact(ship.id, partner))?;
                require(other.owner == ship.owner || other.is_derelict(), Fault::HostilePartner(partner))?;
                Store::Ship(partner)
            }
        };
        if store.is_home() {
            require(!ship.this_round.finished, Fault::Finished(ship.id))?;
            return Ok(store);
        }
        require(!(ship.is_derelict() && ship.is(Keyword::Galley)), Fault::DerelictGalley(ship.id))?;
        if !self.may_follow_up(ship, FollowUp::Explore { partner }) {
            self.check_action_left(ship)?;
        }
        Ok(store)
    }

    /// What a trade would bring aboard, if it is allowed.
    pub(crate) fn check_trade(
        &self,
        ship: &Ship,
        store: Store,
        trade: Trade,
        rulings: Rulings,
    ) -> Result<Cargo, Fault> {
        let just_looks = trade.take.is_none() && trade.leave.is_none();
        if let Store::Island(island) = store
            && self[island].unexplored
        {
            return require(just_looks, Fault::Unexplored(island)).map(|()| Cargo::default());
        }
        require(trade.take != trade.leave.map(Load::One), Fault::NoTrade)?;
        let takes_gold = matches!(trade.take, Some(Load::Gold | Load::One(Item::Coin(_))));
        require(!(takes_gold && store.is_home()), Fault::GoldStaysHome)?;
        if let Some(item) = trade.leave {
            require(ship.hold.contains(item), Fault::NotAboard(ship.id, ship.hold, ship.owner))?;
        }
        let (there, freed) = (self.contents(store), trade.leave.map_or(0, |item| item.spaces(rulings)));
        let room = ship.room(rulings) + freed;
        let taken: Cargo = match trade.take {
            None => Cargo::default(),
            Some(Load::Gold) => there.coins().take(room.max(1).into()).map(Item::Coin).collect(),
            Some(Load::One(item)) => there.contains(item).then_some(item).into_iter().collect(),
        };
        require(trade.take.is_none() || !taken.is_empty(), Fault::NotThere(there, ship.owner))?;
        require(taken.spaces(rulings) <= room, Fault::HoldFull(ship.id))?;
        if let Store::Ship(partner) = store {
            require(freed <= self[partner].room(rulings) + taken.spaces(rulings), Fault::HoldFull(partner))?;
        }
        Ok(taken)
    }
}
