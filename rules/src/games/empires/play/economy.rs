//! The end of a quarter: scoring, income, upkeep, manipulation and drift (rules 18, 22, 33 and 34).

use std::cmp::Reverse;

use super::Play;
use crate::game::dice::Dice;
use crate::game::{Log, Side};
use crate::games::empires::{
    Account, Cause, Event, Force, Id, Ledger, Losses, NationId, Policy, Purse, Score, Set, Unit,
};

/// The trade lost in a quarter that costs a political point.
pub(in crate::games::empires) const HUMBLING_LOSS: u16 = 10;

impl<D: Dice, L: Log<Event>> Play<'_, D, L> {
    pub(super) fn run_economy(&mut self) {
        let game = self.game;
        if game.has_land() {
            game.turn_order.iter().for_each(|&side| self.humble(side));
        }
        game.turn_order.iter().for_each(|&side| self.close_books(side));
        for losses in self.at.losses.values_mut() {
            *losses = Losses { last_quarter: losses.this_quarter(), ..Losses::default() };
        }
        self.at.throttled = Set::default();
        self.settle();
    }

    fn humble(&mut self, side: Side) {
        let (game, losses) = (self.game, &self.at.losses);
        let lost_to = |raider: Side| game.trades_of(side).map(|id| losses[id].to[raider.index()]).sum::<u16>();
        let worst = game.turn_order.iter().copied().min_by_key(|&raider| Reverse(lost_to(raider)));
        let lost: u16 = game.players.ids().map(lost_to).sum();
        if let Some(raider) = worst.filter(|_| lost >= HUMBLING_LOSS) {
            self.move_point(side, raider);
            self.log.record(|| Event::Humbled { side, raider });
        }
    }

    fn close_books(&mut self, side: Side) {
        let (game, scored_on) = (self.game, self.at.powers[side].square);
        let (minors, conquests) = (game.minors_held(self.at, side), game.conquests(self.at, side));
        let mut accounts: Vec<_> = game.players[side].purses.iter().map(|&nation| self.collect(side, nation)).collect();
        let (score, gained) = if game.has_land() {
            let policy = self.at.powers[side].policy.map(|policy| (policy, self.manipulate(side, policy)));
            self.shift(side, scored_on.drift());
            let score = Score::Victory { scored_on, minors, conquests, policy, ends_on: self.at.powers[side].square };
            (score, scored_on.victory_points() + minors + conquests)
        } else {
            let escorted = game.trades_of(side).filter(|&trade| !game.escorts(self.at, trade).is_empty());
            let escorting = escorted.map(|trade| game.trade_left(self.at, trade).div_ceil(2)).sum();
            let power = &mut self.at.powers[side];
            let (raiding, fighting) =
                (std::mem::take(&mut power.raiding_glory), std::mem::take(&mut power.fighting_glory));
            // The rest was added as it was won.
            (Score::Glory { raiding, fighting, escorting }, escorting)
        };
        let points = self.at.powers[side].points.saturating_add(gained);
        self.at.powers[side].points = points;
        for account in &mut accounts {
            Purse { money: account.balance, manpower: account.manpower } = self.at.purses[account.nation];
        }
        self.log.record(|| Event::Ledger(Box::new(Ledger { side, round: self.at.round, accounts, score, points })));
    }

    /// Collects a nation's income and pays its upkeep.
    fn collect(&mut self, side: Side, nation: NationId) -> Account {
        let game = self.game;
        let trades = game.trades_of(side).filter(|_| game.players[side].nation == nation);
        let trade = trades.clone().map(|id| game.trade_left(self.at, id)).sum();
        let trade_lost = trades.map(|id| self.at.losses[id].this_quarter()).sum();
        let (Purse { money: lands, manpower }, upkeep) = (game.revenue(self.at, nation), game.upkeep(self.at, nation));
        let left = self.at.purses[nation].money.saturating_add(trade + lands).checked_sub(upkeep);
        let balance = left.unwrap_or_default();
        self.at.purses[nation] = Purse { money: balance, manpower };
        if left.is_none() {
            self.desert(nation);
        }
        Account { nation, trade, trade_lost, lands, manpower, upkeep, balance }
    }

    fn desert(&mut self, nation: NationId) {
        let (game, at) = (self.game, &*self.at);
        let corps = at.corps.present().filter(|&(id, _)| game.corps[id].nation == nation);
        let largest = corps.min_by_key(|(_, corps)| Reverse(corps.troops.total())).map(|(id, _)| Force::Corps(id));
        let fleets = || at.fleets.present().filter(|&(id, _)| game.fleets[id].nation == nation);
        let with = |unit| fleets().find(|(_, fleet)| fleet.ships[unit] > 0).map(|(id, _)| Force::Fleet(id));
        if let Some(force) = largest.or_else(|| Unit::CHEAPEST_SHIPS_FIRST.into_iter().find_map(with)) {
            self.lose_one(force, Cause::Unpaid);
        }
    }

    /// Whether the policy could be paid for.
    fn manipulate(&mut self, side: Side, policy: Policy) -> bool {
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
