//! The computer's judgement.
//!
//! The search places the ships, guided by a forecast of the coming quarter at sea. Everything else pays off only many
//! turns later, beyond any search, so it follows rules of thumb, each of which yields one order at a time.

mod army;
mod ferry;
mod forecast;
mod navy;
mod odds;
mod staff;
mod statecraft;
mod treasury;
mod weights;

use super::{Action, Empires, Player, Position};
use crate::computer::{Effort, Strategy};
use crate::game::{Odds, Seat, Side};
use forecast::Forecast;

/// The side to act, thinking.
#[derive(Clone, Copy)]
struct Council<'a> {
    game: &'a Empires,
    at: &'a Position,
    side: Side,
    player: &'a Player,
}

impl Council<'_> {
    fn legal(&self, action: Action) -> Option<Action> {
        self.game.allows(self.at, action).then_some(action)
    }

    fn is_at_war(&self) -> bool {
        self.game.enemies(self.at, self.side).next().is_some()
    }

    /// The turns after this one.
    fn turns_left(&self) -> u16 {
        self.game.turns - self.at.round
    }

    /// No rule undoes an earlier one's order unless something has been spent between, so a turn always ends.
    fn routine_order(&self) -> Option<Action> {
        if !self.game.has_land() {
            return self.build_raiders();
        }
        (self.diplomacy())
            .or_else(|| self.ferry())
            .or_else(|| self.detach())
            .or_else(|| self.post_leaders())
            .or_else(|| self.march())
            .or_else(|| self.set_stances())
            .or_else(|| self.supply())
            .or_else(|| self.spend())
            .or_else(|| self.set_policy())
    }
}

impl Empires {
    /// The score that a side is heading for, on a scale that all sides share.
    fn outlook(&self, at: &Position, side: Side) -> f32 {
        let (left, score) = (self.turns - at.round + 1, self.score(at, side) as f32);
        if !self.has_land() {
            let trade: u16 = self.trades_of(side).map(|trade| self.chart.trades[trade].worth).sum();
            return score + f32::from(trade) * f32::from(left) * weights::TRADE_THAT_GETS_THROUGH;
        }
        let points = score + f32::from(self.scoring_rate(at, side)) * f32::from(left.min(weights::TURNS_FORESEEN));
        let share = self.players[side].goal.map_or(1.0, |goal| weights::USUAL_GOAL / f32::from(goal));
        points * share * weights::VICTORY_POINT
    }

    fn chief_rival(&self, at: &Position, side: Side) -> Side {
        let standing = |&other: &Side| self.score(at, other) * 1000 / u32::from(self.players[other].goal.unwrap_or(1));
        self.players.ids().filter(|&other| other != side).max_by_key(standing).unwrap_or(side)
    }
}

impl Strategy for Empires {
    /// The two parts are squashed apart, so that a side far ahead or behind still minds where its ships are.
    fn evaluate(&self, at: &Position, side: Side) -> f32 {
        let squash = |value: f32, scale: f32| value / (value.abs() + scale);
        let lead = self.outlook(at, side) - self.outlook(at, self.chief_rival(at, side));
        let at_sea = Forecast::new(self, at, side).advantage();
        0.5 + 0.3 * squash(lead, weights::TELLING_LEAD) + 0.19 * squash(at_sea, weights::TELLING_QUARTER)
    }

    fn is_pass(&self, action: Action) -> bool {
        action == Action::End
    }

    fn candidates(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        let side = Side(seat.0);
        let council = Council { game: self, at, side, player: &self.players[side] };
        match council.routine_order() {
            Some(order) => into.push(order),
            None => council.naval_orders(into),
        }
    }

    fn effort(&self) -> Effort {
        Effort { iterations: 900, turns: 1, breadth: 24 }
    }

    fn odds(&self, at: &Position, _: Seat, action: Action) -> Option<Odds> {
        self.odds_of(at, action)
    }
}
