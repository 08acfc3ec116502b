//! Applying a player's orders.

use privateer_rules::{Order, Seats, State};

use super::handle::Table;
use super::transaction::GameTransaction;
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Cause, Ending, Entry, Game, ParticipantId, Revision, UserId};

/// An order that was accepted.
pub struct Played {
    pub game: Game,
    /// The step that records the order.
    pub revision: Revision,
}

impl Table {
    /// Applies a player's order. If it comes from a control, `seen` is the revision that the control was made for.
    pub async fn order(&self, caller: &Caller, order: &Order, seen: Option<Revision>) -> Result<Played> {
        let mut tx = self.begin(caller).await?;
        if tx.seated().is_some() && seen.is_some_and(|seen| seen != tx.game.revision) {
            return refuse(TableRefusal::Stale);
        }
        let revision = tx.give_order(caller.user.id, order).await?;
        Ok(Played { game: tx.commit().await?, revision })
    }

    /// Leaves the caller's reactions in this game to the computer, or takes them back.
    pub async fn delegate(&self, caller: &Caller, delegates: bool) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let Some((_, seats)) = tx.seated() else { return refuse(TableRefusal::NotAPlayer) };
        seats.iter().for_each(|seat| tx.game.seat_state_mut(seat).delegates = delegates);
        tx.commit().await
    }
}

impl GameTransaction<'_> {
    /// Applies one order from a user, and returns its step. A transaction may give several.
    pub async fn give_order(&mut self, user: UserId, order: &Order) -> Result<Revision> {
        let (state, seats) = self.game.turn_of(user)?;
        let (state, revision) = (state.clone(), self.game.revision + 1);
        for seat in seats.iter() {
            let seat_state = self.game.seat_state_mut(seat);
            (seat_state.time_outs, seat_state.last_acted) = (0, revision);
        }
        let turn_ended = self.play(&state, seats, order).await?;
        let awaited = self.game.players_in(self.game.awaited());
        let has_handed_over =
            |participant: &ParticipantId| turn_ended || !(awaited.is_empty() || awaited.contains(participant));
        if let Some(participant) = self.actor.filter(has_handed_over) {
            let taken = self.now.table_time - self.game.table_state.clock.started;
            self.db.add_turn_time(self.game.id, participant, taken).await?;
        }
        Ok(revision)
    }

    /// Applies an order with the game's dice, and says whether it ended the turn or the game.
    pub(super) async fn play(&mut self, state: &State, seats: Seats, order: &Order) -> Result<bool> {
        let mut dice = self.dice();
        let step = state.apply(seats, order, &mut dice)?;
        let (turn_ended, outcome) = (step.after.turn() != state.turn(), step.after.status().outcome());
        self.game.table_state.dice_rolled |= !dice.rolls.is_empty();
        self.game.table_state.lapse_offers(self.actor, turn_ended);
        self.append(Entry::Order { seats, order: step.order.to_string() }, dice.rolls, &step.events, step.after)
            .await?;
        if let Some(outcome) = outcome {
            self.close(Ending { winner: outcome.winner, cause: Cause::Rules(outcome.how.to_owned()) }).await?;
        }
        Ok(turn_ended || outcome.is_some())
    }
}
