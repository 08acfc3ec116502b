//! Contact, boarding and its spoils (rules 18 to 21).

use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::pirates::action::Spoils;
use crate::games::pirates::board::cargo::Item;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::board::rulings::Rulings;
use crate::games::pirates::event::{Event, Fight, Strength};
use crate::games::pirates::position::{Phase, Position};

/// The margin of defeat that also costs a mast.
pub(crate) const DECISIVE_MARGIN: u8 = 2;

impl Position {
    pub(crate) fn make_contact(&mut self, id: ShipId, target: ShipId, log: &mut impl Log<Event>) {
        self[id].contacts.insert(target);
        self[target].contacts.insert(id);
        log.record(|| Event::MadeContact { ship: self[id].snapshot(), target: self[target].snapshot() });
    }

    pub(crate) fn board(
        &mut self,
        id: ShipId,
        target: ShipId,
        rulings: Rulings,
        dice: &mut impl Dice,
        log: &mut impl Log<Event>,
    ) {
        self.make_current(id);
        let (ship, victim) = (self[id], self[target]);
        self[id].this_round.started_boarding = true;
        self[target].this_round.boarders_faced += 1;
        let (fight, margin) = match victim.defence() {
            Some(masts) => {
                let attacker = Strength { roll: dice.roll(6), masts: ship.masts };
                let defender = Strength { roll: dice.roll(6), masts };
                (Fight::Rolled { attacker, defender }, attacker.total() as i8 - defender.total() as i8)
            }
            None => (if victim.is_derelict() { Fight::Unopposed } else { Fight::Overwhelmed }, DECISIVE_MARGIN as i8),
        };
        let (winner, loser) = if margin > 0 { (id, target) } else { (target, id) };
        let decided = (margin != 0).then_some(winner);
        log.record(|| Event::Boarded { ship: ship.snapshot(), target: victim.snapshot(), fight, winner: decided });
        if margin.unsigned_abs() >= DECISIVE_MARGIN {
            self.lose_masts(loser, 1, log);
        }
        if decided.is_some() && self.spoils(winner, loser, rulings).next().is_some() {
            self.phase = Phase::Spoils { winner, loser };
        }
    }

    pub(crate) fn take_spoils(&mut self, winner: ShipId, loser: ShipId, spoils: Spoils, log: &mut impl Log<Event>) {
        let hold = self[loser].hold;
        self.phase = Phase::Ordering;
        if let Spoils::Crew(crew) = spoils {
            self[loser].hold.remove(Item::Crew(crew));
            log.record(|| Event::CrewRemoved { winner, loser: self[loser].snapshot(), crew });
        } else if let Some(coin) = hold.coins().next() {
            self[loser].hold.remove(Item::Coin(coin));
            self[winner].hold.add(Item::Coin(coin));
            log.record(|| Event::CoinSeized { winner, loser, coin });
        }
    }
}
