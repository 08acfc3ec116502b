//! Ending a game, and what follows when a player concedes or leaves.

use privateer_rules::{Level, Seats};

use super::transaction::GameTransaction;
use crate::error::Result;
use crate::ratings::record_result;
use crate::record::{Cause, Ending, Entry, ParticipantId, Post, Proposal, Score, SeatState, Stage};

impl GameTransaction<'_> {
    /// Ends the game, records its result, and queues the posts that tell of it.
    pub async fn close(&mut self, ending: Ending) -> Result<()> {
        let table_state = &mut self.game.table_state;
        let had_started = std::mem::replace(&mut table_state.stage, Stage::Over(ending.clone())) == Stage::Playing;
        (table_state.offers, table_state.pause) = (Vec::new(), None);
        if had_started {
            let since = table_state.announced.map_or(0, |announced| announced.since).max(table_state.logged);
            record_result(&mut self.db, &self.game, &ending).await?;
            self.append_entry(Entry::Closed { ending }).await?;
            self.queue_log();
            let ping = self.game.players().into_iter().filter(|&participant| Some(participant) != self.actor).collect();
            self.post(Post::GameOver { since, ping });
        }
        self.post(Post::Card);
        Ok(())
    }

    /// Concedes some seats. If the other players can still have a game, the computer takes those seats.
    /// Otherwise the game ends.
    pub(super) async fn concede(&mut self, seats: Seats, cause: Cause) -> Result<()> {
        let game = &self.game;
        // Someone who holds both sides gives up the one that is to act.
        let Some(seat) = game.awaited().iter().find(|&seat| seats.contains(seat)).or(seats.first()) else {
            return Ok(());
        };
        let side = game.side_of(seat);
        let staying = game.seats_where(|seat, seat_state| !seats.contains(seat) && !seat_state.players.is_empty());
        let has_partners = staying.iter().any(|seat| game.side_of(seat) == side);
        let rivals: Vec<_> = game.sides().filter(|&other| other != side).collect();
        if !has_partners && (rivals.len() < 2 || staying.is_empty()) {
            let winner = game.state.as_ref().and_then(|state| state.best_placed(&rivals));
            return self.close(Ending { winner, cause }).await;
        }
        for participant in game.players_in(seats).into_iter().filter(|_| !has_partners) {
            self.db.save_score(self.game.id, participant, Score::Loss).await?;
        }
        for seat in seats.iter() {
            self.seat_computer(seat, Level::Normal).await?;
        }
        Ok(())
    }

    /// Takes someone out of a live game. The last player of a side resigns by leaving.
    pub async fn remove_player(&mut self, participant: ParticipantId) -> Result<()> {
        let invites_them =
            |proposal: &Proposal| matches!(*proposal, Proposal::Seat { guest, .. } if guest == participant);
        self.game.table_state.offers.retain(|offer| offer.by != participant && !invites_them(&offer.proposal));
        let in_lobby = self.game.table_state.stage == Stage::Lobby;
        let can_just_leave =
            |seat: &SeatState| seat.players.contains(&participant) && (in_lobby || seat.players.len() > 1);
        for seat in self.game.seats_where(|_, seat| can_just_leave(seat)).iter() {
            self.game.seat_state_mut(seat).players.retain(|&player| player != participant);
            self.record_seat_change(Entry::Reseated { seat, left: vec![participant], joined: None, computer: None })
                .await?;
        }
        if in_lobby && self.game.players().is_empty() {
            return self.close(Ending::unfinished(Cause::Abandoned)).await;
        }
        self.concede(self.game.seats_of(participant), Cause::Resignation).await
    }
}
