//! Where the money and the score are heading (rules 1 to 3, 18, 22 and 34).

use crate::game::Side;
use crate::games::empires::board::ids::NationId;
use crate::games::empires::board::politics::Policy;
use crate::games::empires::game::Empires;
use crate::games::empires::position::{Position, Purse};

/// A purse's accounts for this quarter, if all orders stand and the raids still to come do their average.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Budget {
    pub income: u16,
    pub upkeep: u16,
    /// What it has once upkeep is paid, before any policy.
    pub left: Purse,
    /// The upkeep that it cannot meet.
    pub shortfall: u16,
}

impl Empires {
    pub(crate) fn budget(&self, at: &Position, nation: NationId) -> Budget {
        let power = self.nations[nation].side.filter(|&side| self.players[side].nation == nation);
        let revenue = self.revenue(at, nation);
        let income = revenue.money.saturating_add(power.map_or(0, |side| self.expected_trade(at, side)));
        let upkeep = self.upkeep(at, nation);
        let money = at.purses[nation].money.saturating_add(income);
        let left = Purse { money: money.saturating_sub(upkeep), manpower: revenue.manpower };
        Budget { income, upkeep, left, shortfall: upkeep.saturating_sub(money) }
    }

    fn expected_trade(&self, at: &Position, side: Side) -> u16 {
        let is_yet_to_move = |other| self.turn_order.iter().skip_while(|&&it| it != at.to_act).any(|&it| it == other);
        let expected = self.trades_of(side).map(|trade| {
            let mut raiders = self.raiders(at, trade);
            raiders.retain(|&raider| is_yet_to_move(self.side_of(raider)));
            f64::from(self.trade_left(at, trade)) - self.mean_loss(at, trade, &raiders)
        });
        expected.sum::<f64>().round() as u16
    }

    /// Whether a side's budget pays for a policy this quarter.
    pub(crate) fn can_afford(&self, at: &Position, side: Side, policy: Policy) -> bool {
        let (bargain, left) = (policy.bargain(), self.budget(at, self.players[side].nation).left);
        left.money.checked_add_signed(bargain.money.min(0)).is_some()
            && left.manpower.checked_add_signed(bargain.manpower.min(0)).is_some()
            && at.powers[side].square.0.checked_add_signed(bargain.points).is_some()
    }

    /// What a side should have to spend next turn from one purse, once its policy is paid for.
    pub(crate) fn next_purse(&self, at: &Position, side: Side, nation: NationId) -> Purse {
        let left = self.budget(at, nation).left;
        let policy = at.powers[side].policy.filter(|_| self.players[side].nation == nation);
        policy.filter(|&it| self.can_afford(at, side, it)).map(Policy::bargain).map_or(left, |bargain| Purse {
            money: left.money.saturating_add_signed(bargain.money),
            manpower: left.manpower.saturating_add_signed(bargain.manpower),
        })
    }

    /// The quarters that have yet to be scored, with this one.
    pub(crate) fn quarters_left(&self, at: &Position) -> u16 {
        (self.turns + 1).saturating_sub(at.round)
    }

    /// What a side's score rises by in a quarter: its scoring rate, or in a Trade War its average so far.
    pub(crate) fn pace(&self, at: &Position, side: Side) -> Option<f64> {
        if self.has_land() {
            return Some(self.scoring_rate(at, side).into());
        }
        let gained = f64::from(self.score(at, side)) - f64::from(self.score(&self.opening, side));
        (at.round > 1).then(|| gained / f64::from(at.round - 1))
    }

    /// The round in which the game would end at the present pace, and each side's score by then.
    pub(crate) fn projection(&self, at: &Position) -> Option<(u16, Vec<(Side, u32)>)> {
        let paces = self.players.ids().map(|side| Some((side, self.pace(at, side)?))).collect::<Option<Vec<_>>>()?;
        let to_goal = paces.iter().filter_map(|&(side, pace)| {
            let missing = f64::from(self.players[side].goal?) - f64::from(self.score(at, side));
            Some((missing / pace).ceil().max(1.0) as u16)
        });
        let quarters = to_goal.fold(self.quarters_left(at), u16::min);
        let reached = |(side, pace): (Side, f64)| {
            (side, (f64::from(self.score(at, side)) + pace * f64::from(quarters)).round() as u32)
        };
        Some((at.round + quarters - 1, paces.into_iter().map(reached).collect()))
    }
}
