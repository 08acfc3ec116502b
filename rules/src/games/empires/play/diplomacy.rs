//! War, peace and minor states (rules 35 to 37).

use super::Play;
use crate::game::dice::Dice;
use crate::game::{Log, Side};
use crate::games::empires::{
    COURTING_PRICE, Event, Id, MinorId, PRICE_OF_WAR, PeaceStep, ProvinceId, Relation, Set, TRUCE_TURNS,
};

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    fn relate(&mut self, other: Side, relation: Relation) {
        for (side, other) in [(self.at.to_act, other), (other, self.at.to_act)] {
            self.at.powers[side].relations[other.index()] = relation;
            self.at.powers[side].offers[other.index()] = None;
        }
    }

    pub(super) fn declare_war(&mut self, enemy: Side) {
        let side = self.at.to_act;
        self.relate(enemy, Relation::War { since: self.at.round });
        self.shift(side, -PRICE_OF_WAR);
        self.log.record(|| Event::WarDeclared { side, enemy });
    }

    pub(super) fn treat(&mut self, enemy: Side, step: PeaceStep) {
        let (game, side) = (self.game, self.at.to_act);
        let both_ways = [(side, enemy), (enemy, side)].into_iter();
        match step {
            PeaceStep::Offer(province) => {
                let ceding = self.at.powers[side].offers[enemy.index()].get_or_insert_default();
                province.into_iter().for_each(|province| ceding.insert(province));
                self.log.record(|| Event::PeaceOffered { side, enemy, ceding: *ceding });
            }
            PeaceStep::Accept => {
                let terms = self.at.powers[enemy].offers[side.index()].unwrap_or_default();
                let occupied = both_ways.flat_map(|(taker, loser)| game.spoils(self.at, taker, loser).iter());
                self.make_peace(enemy, occupied.filter(|&province| terms.contains(province)).collect(), false);
            }
            PeaceStep::Impose => {
                let richest = both_ways.flat_map(|(taker, loser)| game.richest_spoils(self.at, taker, loser).iter());
                self.make_peace(enemy, richest.collect(), true);
            }
        }
    }

    fn make_peace(&mut self, enemy: Side, ceded: Set<ProvinceId>, imposed: bool) {
        let (game, side) = (self.game, self.at.to_act);
        self.relate(enemy, Relation::Peace { until: self.at.round + TRUCE_TURNS });
        self.log.record(|| Event::PeaceMade { side, enemy, imposed });
        for province in ceded.iter() {
            let holding = &mut self.at.provinces[province];
            // A colony, where there is one, is last among the purses, and receives its controller's gains.
            if let Some(&to) = holding.occupier.take().and_then(|taker| game.players[taker].purses.last()) {
                holding.owner = to;
                self.log.record(|| Event::Ceded { province, to });
            }
        }
        self.settle();
    }

    pub(super) fn court(&mut self, minor: MinorId) {
        let side = self.at.to_act;
        let (needed, dice) = (self.game.courting_target(self.at, side, minor), [self.d6(), self.d6()]);
        let won = dice[0] + dice[1] >= needed;
        self.at.purses[self.game.players[side].nation].money -= COURTING_PRICE;
        self.at.powers[side].courted.insert(minor);
        self.log.record(|| Event::Courted { side, minor, dice, needed, won });
        if won {
            self.at.minors[minor] = Some(side);
            self.settle();
        }
    }
}
