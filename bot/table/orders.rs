//! Applying a player's orders.

use anyhow::Context;
use privateer_rules::{Event, Offer, Order, Seat, Seats, State, Tap};

use super::handle::Table;
use super::transaction::{GameTransaction, Proxy};
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Cause, Ending, Entry, Game, GameId, Origin, ParticipantId, Revision, StandingOrder, UserId};

/// The orders of one command or tap, once they are accepted.
pub struct Played {
    pub game: Game,
    /// The step that records the first of them. It is past the game's last if there were none.
    pub revision: Revision,
}

impl Table {
    /// Applies a player's order. If it comes from a control, `seen` is the revision that the control was made for.
    pub async fn order(&self, caller: &Caller, order: &Order, seen: Option<Revision>) -> Result<Played> {
        let mut tx = self.begin(caller).await?;
        if tx.seated().is_some() && seen.is_some_and(|seen| seen != tx.game.revision) {
            return refuse(TableRefusal::Stale);
        }
        let (seats, revision) = (tx.game.turn_of(caller.user.id)?.1, tx.game.revision + 1);
        tx.give_order(seats, order, revision).await?;
        tx.note_tapping(seats, false);
        Ok(Played { game: tx.commit().await?, revision })
    }

    /// Applies the orders of an offer that was made at the revision `seen`, and then those that need no decision.
    pub async fn tap(&self, caller: &Caller, picked: Option<(Offer, Revision)>) -> Result<Played> {
        let tx = self.begin(caller).await?;
        tx.game.turn_of(caller.user.id)?;
        if picked.as_ref().is_some_and(|&(_, seen)| seen != tx.game.revision) {
            return refuse(TableRefusal::Stale);
        }
        tx.give_tapped(caller.user.id, picked.map(|(offer, _)| offer)).await
    }

    /// Goes on with a user's tap after the computer has reacted to it, by giving the orders that need no decision.
    pub async fn finish_tap(&self, game: GameId, user: UserId) -> Result<Played> {
        let mut tx = self.begin_system(game).await?;
        tx.actor = tx.game.participant_of(user);
        tx.give_tapped(user, None).await
    }

    /// Leaves the caller's reactions in this game to the computer, or takes them back.
    pub async fn delegate(&self, caller: &Caller, delegates: bool) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let Some((_, seats)) = tx.seated() else { return refuse(TableRefusal::NotAPlayer) };
        let order = if delegates { StandingOrder::Computer } else { StandingOrder::Ask };
        let kinds = tx.game.scenario.title().reaction_kinds();
        for seat in seats.iter() {
            tx.game.seat_state_mut(seat).standing_orders =
                kinds.iter().map(|kind| (kind.id.to_owned(), order.clone())).collect();
        }
        tx.commit().await
    }
}

impl GameTransaction<'_> {
    async fn give_tapped(mut self, user: UserId, picked: Option<Offer>) -> Result<Played> {
        let (state, revision) = (self.game.state.as_ref().context("a tap has a position")?, self.game.revision + 1);
        let (mut tap, mut events) = (Tap::new(state, self.game.seats_of_user(user), picked), Vec::new());
        while let Ok((state, awaited)) = self.game.turn_of(user)
            && let Some((seats, order)) = tap.next(state, &events)
            && seats.iter().all(|seat| awaited.contains(seat))
        {
            events = self.give_order(seats, &order, revision).await?;
            self.note_tapping(seats, true);
        }
        Ok(Played { game: self.commit().await?, revision })
    }

    fn note_tapping(&mut self, seats: Seats, taps: bool) {
        seats.iter().for_each(|seat| self.game.seat_state_mut(seat).taps = taps);
    }

    /// Rolls the die that begins the turn of a player who taps, and makes a forced move, in games that do so.
    /// The `planned` seats are left to their plans.
    pub(super) async fn give_unasked_orders(&mut self, planned: Seats) -> Result<()> {
        let Some(state) = self.game.running() else { return Ok(()) };
        let seats = state.scenario().lineup().all_seats().iter();
        let tapping = seats.filter(|&seat| self.game.seat_state(seat).taps && !planned.contains(seat));
        let mut tap = Tap::at_hand_over(state, tapping.collect());
        while let Some(state) = self.game.running().cloned()
            && let Some((seats, order)) = tap.next(&state, &[])
            && let Some(seat) = seats.first().filter(|&seat| self.game.awaited().contains(seat))
        {
            let player = self.game.seat_state(seat).players.first().copied();
            self.apply_for(Proxy { player, origin: Origin::Unasked }, &state, seat, &order).await?;
        }
        Ok(())
    }

    /// Applies one order for some of the actor's seats. `first` is the step of the first order of their command or tap.
    async fn give_order(&mut self, seats: Seats, order: &Order, first: Revision) -> Result<Vec<Event>> {
        let state = self.game.state.clone().context("an order has a position")?;
        self.note_acting(seats, first);
        let (turn_ended, events) = self.play(&state, seats, order).await?;
        self.answer_reactions().await?;
        let awaited = self.game.players_in(self.game.awaited());
        let has_handed_over =
            |participant: &ParticipantId| turn_ended || !(awaited.is_empty() || awaited.contains(participant));
        if let Some(participant) = self.actor.filter(has_handed_over) {
            let taken = self.game.seconds_used(self.now.table_time);
            self.db.add_turn_time(self.game.id, participant, taken).await?;
        }
        Ok(events)
    }

    /// Notes that the players of these seats are here, and that their latest command or tap begins at the step `first`.
    pub(super) fn note_acting(&mut self, seats: Seats, first: Revision) {
        let side_to_act = self.game.state.as_ref().map(|state| state.turn().side);
        for seat in seats.iter() {
            let is_own_turn = Some(self.game.side_of(seat)) == side_to_act;
            let seat_state = self.game.seat_state_mut(seat);
            seat_state.time_outs = 0;
            // A reaction does not count, so that their next map still shows the opponent's whole turn.
            if is_own_turn {
                seat_state.last_acted = first;
            }
        }
        self.note_present(seats);
    }

    /// Applies an order for a player who is away, and gives its events.
    pub(super) async fn apply_for(
        &mut self,
        proxy: Proxy,
        state: &State,
        seat: Seat,
        order: &Order,
    ) -> Result<Vec<Event>> {
        self.proxy = Some(proxy);
        let (_, events) = self.play(state, seat.into(), order).await?;
        self.proxy = None;
        Ok(events)
    }

    /// Applies an order with the game's dice, and gives whether it ended the turn or the game, and its events.
    pub(super) async fn play(&mut self, state: &State, seats: Seats, order: &Order) -> Result<(bool, Vec<Event>)> {
        self.runs_unattended = true;
        let mut dice = self.dice();
        let step = state.apply(seats, order, &mut dice)?;
        let (turn_ended, outcome) = (step.after.turn() != state.turn(), step.after.status().outcome());
        self.game.table_state.dice_rolled |= !dice.rolls.is_empty();
        // A turn that passes while its player is away is no answer to an offer.
        self.game.table_state.lapse_offers(self.actor.filter(|_| self.proxy.is_none()), turn_ended);
        self.append(Entry::Order { seats, order: step.order.to_string() }, dice.rolls, &step.events, step.after)
            .await?;
        if let Some(outcome) = outcome {
            self.close(Ending { winner: outcome.winner, cause: Cause::Rules(outcome.how.to_owned()) }).await?;
        } else if turn_ended {
            // A tap may go on into the next turn, and each turn has its own entry in the log.
            self.queue_log();
        }
        Ok((turn_ended || outcome.is_some(), step.events))
    }
}
