//! The ways a game ends.

use privateer_rules::{Level, Seats};

use super::sitting::{GAME_OVER, Sitting};
use super::{Answer, Caller, Refusal, Settled, Table, contained, refuse};
use crate::record::{Cause, Ending, Entry, Game, Post, Proposal, Score, Stage};

impl Table {
    pub async fn resign(&self, caller: &Caller) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let (_, seats) = sitting.player()?;
        sitting.give_up(seats, Cause::Resignation).await?;
        sitting.rise().await
    }

    /// Calls a game off with no result. A player needs the others' agreement, or a loser could always escape.
    pub async fn end(&self, caller: &Caller) -> Answer<Settled> {
        match contained(self.call_off(caller)).await {
            Err(Refusal::Damaged(_) | Refusal::Panicked) => self.shelve(caller).await,
            settled => settled,
        }
    }

    async fn call_off(&self, caller: &Caller) -> Answer<Settled> {
        let mut sitting = self.sit(caller).await?;
        let settled = match (&sitting.game.standing.stage, sitting.seated()) {
            (Stage::Over(_), _) => return refuse(GAME_OVER),
            (_, None) if !sitting.is_organiser => {
                return refuse("Only this game's players or an organiser can end it.");
            }
            (Stage::Playing, Some((key, _))) => sitting.seek_agreement(key, Proposal::Abandon).await?,
            _ => {
                sitting.close(Ending::unfinished(Cause::Abandoned)).await?;
                Settled::Done
            }
        };
        sitting.rise().await?;
        Ok(settled)
    }

    async fn shelve(&self, caller: &Caller) -> Answer<Settled> {
        let mut db = self.store.write().await?;
        let Some(id) = db.current_game(caller.venue.channel).await? else { return Ok(Settled::Done) };
        if !caller.is_organiser(&db.config(caller.venue.guild).await?) {
            return Err(Refusal::Damaged(id));
        }
        db.shelve(id).await?;
        self.commit(db).await?;
        Ok(Settled::Done)
    }
}

impl Sitting<'_> {
    /// Concedes some seats. The computer takes them where others can still have their game; otherwise it is over.
    pub(super) async fn give_up(&mut self, seats: Seats, cause: Cause) -> Answer<()> {
        let game = &self.game;
        // Someone who holds both sides gives up the one that is to act.
        let Some(seat) = game.awaited().iter().find(|&seat| seats.contains(seat)).or(seats.first()) else {
            return Ok(());
        };
        let side = game.side_of(seat);
        let staying = game.seats_where(|seat, chair| !seats.contains(seat) && !chair.players.is_empty());
        let has_comrades = staying.iter().any(|seat| game.side_of(seat) == side);
        let rivals: Vec<_> = game.sides().filter(|&other| other != side).collect();
        if !has_comrades && (rivals.len() < 2 || staying.is_empty()) {
            let winner = game.state.as_ref().and_then(|state| state.best_placed(&rivals));
            return self.close(Ending { winner, cause }).await;
        }
        for key in game.players_in(seats).into_iter().filter(|_| !has_comrades) {
            self.db.save_score(self.game.id, key, Score::Loss).await?;
        }
        for seat in seats.iter() {
            self.seat_computer(seat, Level::Normal).await?;
        }
        Ok(())
    }

    pub(super) async fn close(&mut self, ending: Ending) -> Answer<()> {
        let standing = &mut self.game.standing;
        let had_started = std::mem::replace(&mut standing.stage, Stage::Over(ending.clone())) == Stage::Playing;
        (standing.offers, standing.pause) = (Vec::new(), None);
        if had_started {
            let since = standing.shown.map_or(0, |shown| shown.since).max(standing.logged);
            self.record_result(&ending).await?;
            self.note(Entry::Closed { ending }).await?;
            self.log_so_far();
            let ping = self.game.players().into_iter().filter(|&key| Some(key) != self.actor).collect();
            self.post(Post::Finale { since, ping });
        }
        self.post(Post::Card);
        Ok(())
    }
}
