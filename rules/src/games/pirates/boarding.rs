//! Boarding and its spoils (rules 19 to 21).

use super::fault::{Fault, Verdict, require};
use super::{Event, Fight, Item, Phase, Position, Ship, ShipId, Spoils, Strength};
use crate::game::Log;
use crate::game::dice::Dice;

/// The margin of defeat that also costs a mast.
pub(super) const ROUT: u8 = 2;

impl Ship {
    /// Any move ends a contact, so one that stands was either just made or kept by lying still.
    pub(super) fn check_boarding(&self, target: &Self) -> Verdict {
        require(target.owner != self.owner, Fault::NotAnEnemy(target.id))?;
        require(!self.this_round.finished, Fault::Finished(self.id))?;
        require(!self.is_derelict(), Fault::DerelictBoarder(self.id))?;
        require(!self.this_round.started_boarding, Fault::BoardsTwice(self.id))?;
        require(self.docked_at.is_none(), Fault::BoardingInDock(self.id))?;
        require(target.docked_at.is_none(), Fault::BoardingInDock(target.id))?;
        require(self.contacts.contains(target.id), Fault::NotInContact(self.id, target.id))
    }

    /// What she adds to her die against the next boarder: `None` if she loses with no roll.
    pub fn defence(&self) -> Option<u8> {
        match self.this_round.boarders_faced {
            _ if self.is_derelict() => None,
            0 => Some(self.masts),
            1 => Some(0),
            _ => None,
        }
    }
}

impl Position {
    pub(super) fn board(&mut self, id: ShipId, target: ShipId, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        self.turn_to(id);
        let (ship, victim) = (self[id], self[target]);
        self[id].this_round.started_boarding = true;
        self[target].this_round.boarders_faced += 1;
        let (fight, margin) = match victim.defence() {
            Some(masts) => {
                let attacker = Strength { roll: dice.roll(6), masts: ship.masts };
                let defender = Strength { roll: dice.roll(6), masts };
                (Fight::Rolled { attacker, defender }, attacker.total() as i8 - defender.total() as i8)
            }
            None => (if victim.is_derelict() { Fight::Unopposed } else { Fight::Overwhelmed }, ROUT as i8),
        };
        let (winner, loser) = if margin > 0 { (id, target) } else { (target, id) };
        let decided = (margin != 0).then_some(winner);
        log.record(|| Event::Boarded { ship: ship.sighting(), target: victim.sighting(), fight, winner: decided });
        if margin.unsigned_abs() >= ROUT {
            self.fell_masts(loser, 1, log);
        }
        if decided.is_some() && self.spoils(winner, loser).next().is_some() {
            self.phase = Phase::Spoils { winner, loser };
        }
    }

    /// What the winner of a boarding may choose from.
    pub(super) fn spoils(&self, winner: ShipId, loser: ShipId) -> impl Iterator<Item = Spoils> {
        let hold = self[loser].hold;
        let coin = (hold.gold() > 0 && self[winner].room() > 0).then_some(Spoils::BestCoin);
        coin.into_iter().chain(hold.kinds().filter_map(Item::crew).map(Spoils::Crew))
    }

    pub(super) fn take_spoils(
        &mut self,
        winner: ShipId,
        loser: ShipId,
        spoils: Spoils,
        log: &mut impl Log<Event>,
    ) -> Verdict {
        let Ship { hold, owner, .. } = self[loser];
        require(self.spoils(winner, loser).any(|offered| offered == spoils), Fault::NoSuchSpoils(loser, hold, owner))?;
        self.phase = Phase::Ordering;
        if let Spoils::Crew(crew) = spoils {
            self[loser].hold.remove(Item::Crew(crew));
            log.record(|| Event::CrewRemoved { winner, loser: self[loser].sighting(), crew });
        } else if let Some(coin) = hold.coins().next() {
            self[loser].hold.remove(Item::Coin(coin));
            self[winner].hold.add(Item::Coin(coin));
            log.record(|| Event::CoinSeized { winner, loser, coin });
        }
        Ok(())
    }
}
