//! Standing orders: setting them, and deciding reactions by them.

use privateer_rules::{Order, Seat, State};

use super::handle::Table;
use super::transaction::{GameTransaction, Proxy};
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Game, Origin, StandingOrder, StandingOrders};

impl Table {
    /// Sets some of the caller's standing orders for this game. One that answers a waiting reaction does so at once.
    pub async fn set_standing_orders(&self, caller: &Caller, orders: StandingOrders) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let Some((_, seats)) = tx.seated() else { return refuse(TableRefusal::NotAPlayer) };
        seats.iter().for_each(|seat| tx.game.seat_state_mut(seat).standing_orders.extend(orders.clone()));
        tx.runs_unattended = true;
        tx.commit().await
    }
}

impl GameTransaction<'_> {
    /// Gives the order for each reaction in turn that a plain rule decides. The computer's are left to its scheduler.
    pub(super) async fn answer_reactions(&mut self) -> Result<()> {
        while let Some((state, seat, order)) = self.game.answer_by_rule() {
            let player = self.game.seat_state(seat).players.first().copied();
            self.apply_for(Proxy { player, origin: Origin::Standing }, &state, seat, &order).await?;
        }
        Ok(())
    }
}

impl Game {
    fn answer_by_rule(&self) -> Option<(State, Seat, Order)> {
        let state = self.running()?;
        let (seat, kind) = state.reaction().filter(|&(seat, _)| self.seat_state(seat).computer.is_none())?;
        let StandingOrder::Rule(rule) = self.standing_order(seat, kind)? else { return None };
        Some((state.clone(), seat, state.react(kind.rule(&rule)?)?))
    }
}
