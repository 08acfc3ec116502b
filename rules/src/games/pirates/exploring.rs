//! Finding coins, and moving coins and crew between holds and islands (rules 22 to 25).

use super::fault::{Fault, Verdict, require};
use super::{Cargo, Event, FollowUp, IslandId, Item, Keyword, Load, Position, Ship, ShipId, Store, Trade};
use crate::game::Log;
use crate::game::dice::Dice;

pub(super) const COINS_AN_ISLAND: usize = 4;

impl Position {
    fn contents(&self, store: Store) -> Cargo {
        match store {
            Store::Island(island) => self[island].store,
            Store::Ship(ship) => self[ship].hold,
        }
    }

    fn contents_mut(&mut self, store: Store) -> &mut Cargo {
        match store {
            Store::Island(island) => &mut self[island].store,
            Store::Ship(ship) => &mut self[ship].hold,
        }
    }

    /// What a ship would explore, if she may.
    pub(super) fn check_exploring(&self, ship: &Ship, partner: Option<ShipId>) -> Verdict<Store> {
        let store = match partner {
            None => Store::Island(ship.docked_at.ok_or(Fault::NothingToExplore(ship.id))?),
            Some(partner) => {
                let other = self.afloat(partner)?;
                require(ship.contacts.contains(partner), Fault::NotInContact(ship.id, partner))?;
                require(other.owner == ship.owner || other.is_derelict(), Fault::HostilePartner(partner))?;
                Store::Ship(partner)
            }
        };
        if is_home(store) {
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
    pub(super) fn check_trade(&self, ship: &Ship, store: Store, trade: Trade) -> Verdict<Cargo> {
        let just_looks = trade.take.is_none() && trade.leave.is_none();
        if let Store::Island(island) = store
            && self[island].unexplored
        {
            return require(just_looks, Fault::Unexplored(island)).map(|()| Cargo::default());
        }
        require(trade.take != trade.leave.map(Load::One), Fault::NoTrade)?;
        let takes_gold = matches!(trade.take, Some(Load::Gold | Load::One(Item::Coin(_))));
        require(!(takes_gold && is_home(store)), Fault::GoldStaysHome)?;
        if let Some(item) = trade.leave {
            require(ship.hold.contains(item), Fault::NotAboard(ship.id, ship.hold, ship.owner))?;
        }
        let (there, freed) = (self.contents(store), trade.leave.map_or(0, Item::spaces));
        let room = ship.room() + freed;
        let taken: Cargo = match trade.take {
            None => Cargo::default(),
            Some(Load::Gold) => there.coins().take(room.max(1).into()).map(Item::Coin).collect(),
            Some(Load::One(item)) => there.contains(item).then_some(item).into_iter().collect(),
        };
        require(trade.take.is_none() || !taken.is_empty(), Fault::NotThere(there, ship.owner))?;
        require(taken.spaces() <= room, Fault::HoldFull(ship.id))?;
        if let Store::Ship(partner) = store {
            require(freed <= self[partner].room() + taken.spaces(), Fault::HoldFull(partner))?;
        }
        Ok(taken)
    }

    /// Calls `visit` with each step of exploring that she may take.
    pub(super) fn each_trade(&self, ship: &Ship, mut visit: impl FnMut(Trade)) {
        for partner in [None].into_iter().chain(ship.contacts.iter().map(Some)) {
            let Ok(store) = self.check_exploring(ship, partner) else { continue };
            let loads = [Load::Gold].into_iter().chain(self.contents(store).kinds().map(Load::One));
            for take in loads.map(Some).chain([None]) {
                let leaves = [None].into_iter().chain(ship.hold.kinds().map(Some));
                let trades = leaves.map(|leave| Trade { partner, take, leave });
                trades.filter(|&trade| self.check_trade(ship, store, trade).is_ok()).for_each(&mut visit);
            }
        }
    }

    pub(super) fn explore(
        &mut self,
        id: ShipId,
        trade: Trade,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) -> Verdict {
        let ship = *self.own(id)?;
        let store = self.check_exploring(&ship, trade.partner)?;
        let took = self.check_trade(&ship, store, trade)?;
        if !is_home(store) {
            self.spend_action(id);
            self.follow_up = Some(FollowUp::Explore { partner: trade.partner });
        }
        if let Store::Island(island) = store
            && self[island].unexplored
        {
            let coins = self.draw_coins(island, dice);
            log.record(|| Event::Discovered { ship: ship.sighting(), island, coins });
            return Ok(());
        }
        let left: Cargo = trade.leave.into_iter().collect();
        for (cargo, from, to) in [(left, Store::Ship(id), store), (took, store, Store::Ship(id))] {
            for item in cargo.items() {
                self.contents_mut(from).remove(item);
                self.contents_mut(to).add(item);
            }
        }
        log.record(|| Event::Traded { ship: ship.sighting(), with: store, took, left });
        [id].into_iter().chain(trade.partner).for_each(|ship| self.unload(ship, log));
        Ok(())
    }

    /// Each die has a face for every coin in the bag, the least coin lowest.
    fn draw_coins(&mut self, island: IslandId, dice: &mut impl Dice) -> Cargo {
        self[island].unexplored = false;
        for _ in 0..COINS_AN_ISLAND {
            let left = self.bag.coins().count() as u8;
            if let Some(coin) = self.bag.coins().nth(usize::from(left - dice.roll(left))) {
                self.bag.remove(Item::Coin(coin));
                self[island].store.add(Item::Coin(coin));
            }
        }
        self[island].store
    }

    /// Puts her coins ashore if she is docked at home.
    pub(super) fn unload(&mut self, id: ShipId, log: &mut impl Log<Event>) {
        let ship = self[id];
        if ship.is_home() && ship.hold.gold() > 0 {
            for coin in ship.hold.coins().map(Item::Coin) {
                self[id].hold.remove(coin);
                self[IslandId::home_of(ship.owner)].store.add(coin);
            }
            log.record(|| Event::Unloaded {
                ship: ship.sighting(),
                gold: ship.hold.gold(),
                total: self.gold(ship.owner),
            });
        }
    }
}

fn is_home(store: Store) -> bool {
    matches!(store, Store::Island(island) if island.owner().is_some())
}
