//! The attacks that a player can make, and their odds.

use std::collections::HashSet;

use privateer_rules::{Odds, Order};

use super::handle::OrderPanel;
use crate::caller::Caller;
use crate::error::{PanelRefusal, Result, refuse};

impl OrderPanel {
    pub async fn odds(&self, caller: &Caller, order: &Order) -> Result<Odds> {
        let game = self.table.game(caller).await?;
        let (state, seats) = game.turn_of(caller.user.id)?;
        match state.odds(seats, order)? {
            Some(odds) => Ok(odds),
            None => refuse(PanelRefusal::NotAnAttack),
        }
    }

    /// Up to `limit` of the caller's attacks: the first legal order for each attacker and target.
    pub async fn attacks(&self, caller: &Caller, limit: usize) -> Result<Vec<(Order, Odds)>> {
        let game = self.table.game(caller).await?;
        let (state, seats) = game.turn_of(caller.user.id)?;
        let legal = state.legal(seats);
        let mut seen = HashSet::new();
        let distinct =
            legal.iter().filter(|order| seen.insert((order.verb(), order.options().take(2).collect::<Vec<_>>())));
        Ok(distinct.filter_map(|order| Some((order.clone(), state.odds(seats, order).ok()??))).take(limit).collect())
    }
}
