//! Ending a game, and what follows when a player concedes or leaves.

use privateer_rules::{Level, Seats, Side};

use super::transaction::GameTransaction;
use crate::error::Result;
use crate::ratings::record_result;
use crate::record::{
    Cause, Ending, Entry, Game, MINUTE, ParticipantId, Post, Proposal, Score, SeatState, Stage, Successor,
};

/// A game's last posts and its replay come before its review.
const REVIEW_AFTER: i64 = 2 * MINUTE;

impl GameTransaction<'_> {
    /// Ends the game, records its result, and queues the posts that tell of it.
    pub async fn close(&mut self, ending: Ending) -> Result<()> {
        let table_state = &mut self.game.table_state;
        let had_started = std::mem::replace(&mut table_state.stage, Stage::Over(ending.clone())) == Stage::Playing;
        (table_state.offers, table_state.pause) = (Vec::new(), None);
        if had_started {
            let since = table_state.announced.map_or(0, |announced| announced.since).max(table_state.logged);
            self.db.delete_plans(self.game.id).await?;
            record_result(&mut self.db, &self.game, &ending).await?;
            self.append_entry(Entry::Closed { ending }).await?;
            self.queue_log();
            if self.game.table_state.dice_rolled {
                self.db.queue_review(self.game.id, self.now.unix + REVIEW_AFTER).await?;
            }
            let ping = self.game.players().into_iter().filter(|&participant| Some(participant) != self.actor).collect();
            self.post(Post::GameOver { since, ping });
        }
        self.post(Post::Card);
        Ok(())
    }

    /// Concedes some seats. If the other players can still have a game, the computer takes those seats.
    /// Otherwise the game ends, and a side wins it only by being the last that has not conceded.
    pub(super) async fn concede(&mut self, seats: Seats, cause: Cause) -> Result<()> {
        let game = &self.game;
        let Some(to_act) = game.awaited().iter().find(|&seat| seats.contains(seat)).or(seats.first()) else {
            return Ok(());
        };
        let staying = game.seats_where(|seat, seat_state| !seats.contains(seat) && !seat_state.players.is_empty());
        let has_partners = |seat| staying.iter().any(|partner| game.side_of(partner) == game.side_of(seat));
        let mut giving_up: Seats = seats.iter().filter(|&seat| !has_partners(seat)).collect();
        if cause == Cause::Resignation && sides_left(game, giving_up).is_empty() {
            // Someone who holds every side gives up the one that is to act.
            giving_up = giving_up.iter().filter(|&seat| game.side_of(seat) == game.side_of(to_act)).collect();
        }
        let left = sides_left(game, giving_up);
        for player in game.players_in(giving_up).into_iter().filter(|&player| !game.sat_on_two_sides(player)) {
            self.db.save_score(game.id, player, Score::Loss).await?;
        }
        giving_up.iter().for_each(|seat| self.game.seat_state_mut(seat).conceded = true);
        match left[..] {
            [winner] => return self.close(Ending { winner: Some(winner), cause }).await,
            _ if staying.is_empty() => return self.close(Ending::unfinished(cause)).await,
            _ => {}
        }
        for seat in seats.iter() {
            self.seat_computer(seat, Level::Normal).await?;
        }
        Ok(())
    }

    /// Takes someone out of a live game. The last player of a side resigns by leaving.
    pub async fn remove_player(&mut self, participant: ParticipantId) -> Result<()> {
        self.game.table_state.offers.retain(|offer| match offer.proposal {
            Proposal::Seat { guest, .. } | Proposal::Replace { successor: Successor::Player(guest), .. } => {
                guest != participant
            }
            _ => true,
        });
        self.withdraw_offers_of(&[participant]);
        let in_lobby = self.game.table_state.stage == Stage::Lobby;
        let can_just_leave =
            |seat: &SeatState| seat.players.contains(&participant) && (in_lobby || seat.players.len() > 1);
        for seat in self.game.seats_where(|_, seat| can_just_leave(seat)).iter() {
            self.game.seat_state_mut(seat).players.retain(|&player| player != participant);
            self.record_seat_change(seat, vec![participant], None).await?;
        }
        if in_lobby && self.game.players().is_empty() && !self.game.table_state.is_hosted {
            return self.close(Ending::unfinished(Cause::Abandoned)).await;
        }
        self.concede(self.game.seats_of(participant), Cause::Resignation).await
    }

    /// Ends the pause and settles the offers that wait only for players who have gone.
    pub(super) async fn stop_waiting_for_leavers(&mut self) -> Result<()> {
        self.settle_unanswerable_offers().await?;
        let paused_by = self.game.table_state.pause.and_then(|pause| pause.charged_to);
        if paused_by.is_some_and(|seat| self.game.seat_state(seat).players.is_empty()) {
            self.end_pause().await?;
        }
        Ok(())
    }
}

/// The sides that are still in the game once these seats have conceded it.
fn sides_left(game: &Game, giving_up: Seats) -> Vec<Side> {
    let out = game.seats_where(|seat, seat_state| seat_state.conceded || giving_up.contains(seat));
    game.sides().filter(|&side| out.iter().all(|seat| game.side_of(seat) != side)).collect()
}
