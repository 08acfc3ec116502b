//! Politics: the track, manipulation, war, peace and minor states (rules 33 to 37).

use std::cmp::Reverse;

use super::context::Play;
use crate::game::dice::Dice;
use crate::game::{Log, Side};
use crate::games::empires::action::PeaceStep;
use crate::games::empires::board::ids::{MinorId, ProvinceId, Set};
use crate::games::empires::board::numbers::{COURTING_PRICE, PENALISED_TRADE_LOSS, PRICE_OF_WAR, TRUCE_TURNS};
use crate::games::empires::board::politics::Policy;
use crate::games::empires::event::Event;
use crate::games::empires::position::Relation;
use crate::kit::ids::Id;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    fn set_relation(&mut self, other: Side, relation: Relation) {
        for (side, other) in [(self.at.to_act, other), (other, self.at.to_act)] {
            self.at.powers[side].relations[other.index()] = relation;
            self.at.powers[side].offers[other.index()] = None;
        }
    }

    pub(super) fn declare_war(&mut self, enemy: Side) {
        let side = self.at.to_act;
        self.set_relation(enemy, Relation::War { since: self.at.round });
        self.shift(side, -PRICE_OF_WAR);
        self.log.record(|| Event::WarDeclared { side, enemy });
    }

    pub(super) fn negotiate(&mut self, enemy: Side, step: PeaceStep) {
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
                let occupied = both_ways.flat_map(|(taker, loser)| game.cedable(self.at, taker, loser).iter());
                self.make_peace(enemy, occupied.filter(|&province| terms.contains(province)).collect(), false);
            }
            PeaceStep::Impose => {
                let richest = both_ways.flat_map(|(taker, loser)| game.richest_cedable(self.at, taker, loser).iter());
                self.make_peace(enemy, richest.collect(), true);
            }
        }
    }

    fn make_peace(&mut self, enemy: Side, ceded: Set<ProvinceId>, imposed: bool) {
        let (game, side) = (self.game, self.at.to_act);
        self.set_relation(enemy, Relation::Peace { until: self.at.round + TRUCE_TURNS });
        self.log.record(|| Event::PeaceMade { side, enemy, imposed });
        for province in ceded.iter() {
            let holding = &mut self.at.provinces[province];
            // A colony, where there is one, is last among the purses, and receives its controller's gains.
            if let Some(&to) = holding.occupier.take().and_then(|taker| game.players[taker].purses.last()) {
                holding.owner = to;
                self.log.record(|| Event::Ceded { province, to });
            }
        }
        self.update_control();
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
            self.update_control();
        }
    }

    pub(super) fn penalise_trade_loss(&mut self, side: Side) {
        let (game, losses) = (self.game, &self.at.losses);
        let lost_to = |raider: Side| game.trades_of(side).map(|id| losses[id].to[raider.index()]).sum::<u16>();
        let worst = game.turn_order.iter().copied().min_by_key(|&raider| Reverse(lost_to(raider)));
        let lost: u16 = game.players.ids().map(lost_to).sum();
        if let Some(raider) = worst.filter(|_| lost >= PENALISED_TRADE_LOSS) {
            self.move_point(side, raider);
            self.log.record(|| Event::Humbled { side, raider });
        }
    }

    /// Whether the policy could be paid for.
    pub(super) fn manipulate(&mut self, side: Side, policy: Policy) -> bool {
        let (bargain, purse) = (policy.bargain(), &mut self.at.purses[self.game.players[side].nation]);
        let can_pay = |held: u16, gain: i16| i32::from(held) + i32::from(gain) >= 0;
        let is_paid = can_pay(purse.money, bargain.money)
            && can_pay(purse.manpower, bargain.manpower)
            && can_pay(self.at.powers[side].square.0.into(), bargain.points.into());
        if is_paid {
            purse.money = purse.money.saturating_add_signed(bargain.money);
            purse.manpower = purse.manpower.saturating_add_signed(bargain.manpower);
            self.shift(side, bargain.points);
        }
        is_paid
    }
}
