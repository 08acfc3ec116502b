//! Finding coins, and moving coins and crew between holds and islands (rules 22 to 25).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::pirates::action::Trade;
use crate::games::pirates::board::cargo::{Cargo, Item};
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::event::Event;
use crate::games::pirates::position::{FollowUp, Position, Store};

pub(crate) const COINS_AN_ISLAND: usize = 4;

impl Position {
    pub(crate) fn explore(
        &mut self,
        id: ShipId,
        trade: Trade,
        store: Store,
        took: Cargo,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        let ship = self[id];
        // An Explorer's work leaves a dock-and-move ship free to weigh anchor.
        let may_weigh_after = self.current == Some(id) && self.follow_up == Some(FollowUp::ExploreAndWeighAnchor);
        if !store.is_home() && !may_weigh_after {
            self.spend_action(id);
            self.follow_up = Some(FollowUp::Explore { partner: trade.partner });
        }
        if let Store::Island(island) = store
            && self[island].unexplored
        {
            let coins = self.draw_coins(island, dice);
            log.record(|| Event::Discovered { ship: ship.snapshot(), island, coins });
            return;
        }
        let left: Cargo = trade.leave.into_iter().collect();
        for (cargo, from, to) in [(left, Store::Ship(id), store), (took, store, Store::Ship(id))] {
            for item in cargo.items() {
                self.contents_mut(from).remove(item);
                self.contents_mut(to).add(item);
            }
        }
        log.record(|| Event::Traded { ship: ship.snapshot(), with: store, took, left });
        [id].into_iter().chain(trade.partner).for_each(|ship| self.unload(ship, log));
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
    pub(crate) fn unload(&mut self, id: ShipId, log: &mut impl Log<Event>) {
        let ship = self[id];
        if ship.is_home() && ship.hold.gold() > 0 {
            for coin in ship.hold.coins().map(Item::Coin) {
                self[id].hold.remove(coin);
                self[IslandId::home_of(ship.owner)].store.add(coin);
            }
            log.record(|| Event::Unloaded {
                ship: ship.snapshot(),
                gold: ship.hold.gold(),
                total: self.gold(ship.owner),
            });
        }
    }
}
