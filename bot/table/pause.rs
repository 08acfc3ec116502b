//! Stopping the clock. A pause that only one side asked for uses up that side's allowance.

use privateer_rules::Seats;

use super::handle::Table;
use super::timers::{pause_allowance, pause_ends};
use super::transaction::GameTransaction;
use super::turn::require_started;
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{Entry, Game, Pause};

impl Table {
    pub async fn pause(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let held = tx.player_or_organiser()?;
        // A whole round waits for an event's game, so its players cannot stop it for longer by agreeing to.
        let is_arranged = tx.game.table_state.arrangement.is_some() && tx.seated().is_some();
        let is_one_sided =
            is_arranged || tx.seated().is_some_and(|(participant, _)| !tx.game.others(participant).is_empty());
        let charged_to = match tx.game.table_state.pause.map(|pause| pause.charged_to) {
            None => held.first().filter(|_| is_one_sided),
            // A pause that another side asks for as well is an agreed one.
            Some(Some(seat)) if !held.contains(seat) && !is_arranged => None,
            Some(_) => return refuse(TableRefusal::AlreadyPaused),
        };
        tx.stop_pause_clock();
        let left = charged_to.map(|seat| pause_allowance(&tx.game) - tx.game.seat_state(seat).paused_for);
        if left.is_some_and(|left| left <= 0) {
            return refuse(TableRefusal::PauseUsedUp { allowance: pause_allowance(&tx.game) });
        }
        tx.game.table_state.pause = Some(Pause { since: tx.now.table_time, charged_to });
        tx.announce(Entry::Paused { for_at_most: left }).await?;
        tx.commit().await
    }

    pub async fn resume(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let held = tx.player_or_organiser()?;
        let Some(pause) = tx.game.table_state.pause else { return refuse(TableRefusal::NotPaused) };
        let is_anothers = !held.is_empty() && pause.charged_to.is_some_and(|seat| !held.contains(seat));
        if let Some(ends) = pause_ends(&tx.game).filter(|_| is_anothers) {
            return refuse(TableRefusal::PausedByOtherSide { seconds_left: ends - tx.now.table_time });
        }
        tx.end_pause().await?;
        tx.commit().await
    }
}

impl GameTransaction<'_> {
    /// The caller's seats, which are none for an organiser who is not playing.
    fn player_or_organiser(&self) -> Result<Seats> {
        require_started(&self.game)?;
        match self.seated() {
            Some((_, seats)) => Ok(seats),
            None if self.is_organiser => Ok(Seats::NONE),
            None => refuse(TableRefusal::NotAPlayer),
        }
    }

    /// Charges the pause so far to its side, and not to the turn's clock.
    fn stop_pause_clock(&mut self) {
        let Some(pause) = self.game.table_state.pause else { return };
        self.game.table_state.clock.stopped_after = Some(self.game.seconds_used(self.now.table_time));
        self.game.table_state.pause = None;
        if let Some(seat) = pause.charged_to {
            self.game.seat_state_mut(seat).paused_for += self.now.table_time - pause.since;
        }
    }

    /// Gives the players back `length` seconds in which they could not play.
    pub fn extend_clock(&mut self, length: i64) {
        let clock = &mut self.game.table_state.clock;
        clock.move_start((clock.started + length).min(self.now.table_time));
    }

    pub(super) async fn end_pause(&mut self) -> Result<()> {
        self.stop_pause_clock();
        (self.announce_turn, self.runs_unattended) = (true, true);
        self.append_entry(Entry::Resumed).await
    }
}
