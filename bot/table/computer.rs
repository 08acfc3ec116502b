//! The computer as a player. It thinks outside any transaction, and never sees the seed.

use anyhow::Context;
use privateer_rules::{Advice, Level, Order, Seat, Seats, State};

use super::handle::Table;
use super::transaction::Proxy;
use crate::caller::Caller;
use crate::error::Result;
use crate::load::load_game;
use crate::record::{Game, GameId, Origin};

impl Table {
    pub async fn games_for_computer(&self) -> Result<Vec<GameId>> {
        Ok(self.services.store.read().await?.games_for_computer().await?)
    }

    /// Gives the computer's next order in a game, and says whether the computer was to act.
    #[tracing::instrument(name = "computer", level = "error", skip_all, fields(game = %id, step))]
    pub async fn play_computer(&self, id: GameId) -> Result<bool> {
        let game = load_game(&mut self.services.store.read().await?, id).await?;
        let (Some(state), Some((seat, level))) = (game.running(), game.next_computer()) else { return Ok(false) };
        tracing::Span::current().record("step", game.revision + 1);
        let order = self.think(&game, state, seat, level).await?;
        let mut tx = self.begin_system(id).await?;
        if tx.game.revision == game.revision && tx.game.computer_for(seat).is_some() {
            let seat_state = tx.game.seat_state(seat);
            let is_by_standing_order = seat_state.computer.is_none() && seat_state.timed_out_turn != Some(state.turn());
            if is_by_standing_order {
                tx.apply_for(Proxy { player: None, origin: Origin::Standing }, state, seat, &order).await?;
            } else {
                tx.play(state, Seats::one(seat), &order).await?;
            }
            tx.commit().await?;
        }
        Ok(true)
    }

    /// The orders that the computer would weigh in the caller's place, its choice first, and the seat that would give them.
    pub async fn hint(&self, caller: &Caller) -> Result<(Game, Seat, Vec<Advice>)> {
        let game = self.take_hint(caller).await?;
        let ((state, seats), seed) = (game.turn_of(caller.user.id)?, search_seed(&game)?);
        let (_share, mut hint) = (self.services.hint_shares.take(caller.user.id).await?, None);
        for seat in seats.iter() {
            let state = state.clone();
            let advice = self.services.workers.run_search(move || state.advise(seat, seed)).await?;
            // An order with no options is given for all the caller's seats, so it is advice only if it suits them all.
            let is_for_one_seat =
                advice.first().context("the computer found no order")?.order.options().next().is_some();
            hint = Some((seat, advice));
            if is_for_one_seat {
                break;
            }
        }
        let (seat, advice) = hint.context("a turn has a seat")?;
        Ok((game, seat, advice))
    }

    async fn think(&self, game: &Game, state: &State, seat: Seat, level: Level) -> Result<Order> {
        let (state, seed) = (state.clone(), search_seed(game)?);
        let order = self.services.workers.run_search(move || state.choose(seat, level, seed)).await?;
        Ok(order.context("the computer found no order")?)
    }
}

/// The search is seeded from public facts, so that a game can be repeated and the dice stay secret.
fn search_seed(game: &Game) -> Result<u64> {
    let commitment = u64::from_str_radix(&game.seed.hash()[..16], 16).map_err(anyhow::Error::from)?;
    Ok(commitment.wrapping_add(game.revision.into()))
}
