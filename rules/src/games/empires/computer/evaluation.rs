//! How well a position stands for a side.

use super::forecast::Forecast;
use super::weights::{
    HALFWAY_LEAD, HALFWAY_QUARTER, TRADE_THAT_GETS_THROUGH, TURNS_FORESEEN, USUAL_GOAL, VICTORY_POINT,
};
use crate::game::Side;
use crate::games::empires::game::Empires;
use crate::games::empires::position::Position;

impl Empires {
    /// The two parts are squashed apart, so that a side far ahead or behind still minds where its ships are.
    pub(crate) fn evaluation(&self, at: &Position, side: Side) -> f32 {
        let squash = |value: f32, scale: f32| value / (value.abs() + scale);
        let lead = self.outlook(at, side) - self.outlook(at, self.chief_rival(at, side));
        let at_sea = Forecast::new(self, at, side).advantage();
        0.5 + 0.3 * squash(lead, HALFWAY_LEAD) + 0.19 * squash(at_sea, HALFWAY_QUARTER)
    }

    /// The score that a side is heading for, on a scale that all sides share.
    fn outlook(&self, at: &Position, side: Side) -> f32 {
        let (left, score) = (self.turns - at.round + 1, self.score(at, side) as f32);
        if !self.has_land() {
            let trade: u16 = self.trades_of(side).map(|trade| self.chart.trades[trade].worth).sum();
            return score + f32::from(trade) * f32::from(left) * TRADE_THAT_GETS_THROUGH;
        }
        let points = score + f32::from(self.scoring_rate(at, side)) * f32::from(left.min(TURNS_FORESEEN));
        let share = self.players[side].goal.map_or(1.0, |goal| USUAL_GOAL / f32::from(goal));
        points * share * VICTORY_POINT
    }

    pub(super) fn chief_rival(&self, at: &Position, side: Side) -> Side {
        let standing = |&other: &Side| self.score(at, other) * 1000 / u32::from(self.players[other].goal.unwrap_or(1));
        self.players.ids().filter(|&other| other != side).max_by_key(standing).unwrap_or(side)
    }
}
