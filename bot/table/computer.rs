//! The computer at the table. It thinks outside any transaction, and never sees the seed.

use anyhow::Context;
use privateer_rules::{Level, Order, Seat, Seats, State};

use super::{Answer, Caller, Table, load, refuse};
use crate::record::{Game, GameId};

impl Table {
    pub async fn games_for_computer(&self) -> Answer<Vec<GameId>> {
        Ok(self.store.read().await?.games_for_computer().await?)
    }

    /// Gives the computer's next order in a game. Says whether it had one to think about.
    pub async fn play_computer(&self, id: GameId) -> Answer<bool> {
        let game = load(&mut self.store.read().await?, id).await?;
        let (Some(state), Some((seat, level))) = (game.running(), game.next_computer()) else { return Ok(false) };
        let order = self.think(&game, state, seat, level).await?;
        let mut sitting = self.sit_unasked(id).await?;
        if sitting.game.revision == game.revision && sitting.game.computer_for(seat).is_some() {
            sitting.play(state, Seats::one(seat), &order).await?;
            sitting.rise().await?;
        }
        Ok(true)
    }

    /// What the computer would do in the caller's place.
    pub async fn hint(&self, caller: &Caller) -> Answer<(Game, Order)> {
        let game = self.game(caller).await?;
        if !game.standing.terms.hints {
            return refuse("Hints are off in this game. /odds still works.");
        }
        let (state, seats) = game.turn_of(caller.user.id)?;
        let order = self.think(&game, state, seats.first().context("a turn has a seat")?, Level::Hard).await?;
        Ok((game, order))
    }

    async fn think(&self, game: &Game, state: &State, seat: Seat, level: Level) -> Answer<Order> {
        // Made of public facts, so that a game repeats from its seed though the search cannot learn it.
        let commitment = u64::from_str_radix(&game.seed.hash()[..16], 16).map_err(anyhow::Error::from)?;
        let (state, seed) = (state.clone(), commitment.wrapping_add(game.revision.into()));
        Ok(self
            .workers
            .patiently(move || state.choose(seat, level, seed))
            .await?
            .context("the computer found no order")?)
    }
}
