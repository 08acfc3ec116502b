//! What happens when a timer runs out, and claiming a game from a silent side.

use privateer_rules::{Seats, State};

use super::handle::Table;
use super::telling::NOTICEABLE;
use super::timers::{next_work, pause_ends, reminder_times, warning_time};
use super::transaction::GameTransaction;
use crate::caller::Caller;
use crate::error::{Result, TableRefusal, catch_panic, refuse};
use crate::record::{
    Cause, DAY, Ending, Entry, Game, GameId, HOUR, LatePolicy, MAX_TIME_OUTS, Notice, ParticipantId, Post,
    SentReminder, Stage, TableTime, TurnClock,
};

/// After this long without a hand-over, the waiting side may claim the game.
const LONG_SILENCE: i64 = 14 * DAY;

const RETRY_FAILED_AFTER: i64 = HOUR / 6;

/// After an outage every game is due at once. They are taken in batches, so that the heartbeat goes on.
const MAX_GAMES_AT_ONCE: usize = 200;

impl Table {
    /// Acts on every timer that has run out. One game's failure holds up no other.
    pub async fn run_timers(&self) -> Result<()> {
        let now = self.services.now().await?;
        if self.services.store.read().await?.unchecked_downtime().await? >= NOTICEABLE {
            let mut db = self.services.store.write().await?;
            db.check_every_deadline(now.table_time).await?;
            db.commit().await?;
        }
        let due = self.services.store.read().await?.games_due(now.table_time).await?;
        for id in due.into_iter().take(MAX_GAMES_AT_ONCE) {
            if let Err(error) = catch_panic(self.run_timers_of(id)).await {
                tracing::error!(game = %id, %error, "a game's timers failed");
                self.postpone(id).await?;
            }
        }
        Ok(())
    }

    #[tracing::instrument(name = "timers", level = "error", skip_all, fields(game = %id))]
    async fn run_timers_of(&self, id: GameId) -> Result<Game> {
        let mut tx = self.begin_system(id).await?;
        tx.settle_clock().await?;
        tx.run_next_timer().await?;
        tx.commit().await
    }

    /// Leaves a game alone for a while, because its scheduled work failed.
    pub async fn postpone(&self, id: GameId) -> Result<()> {
        let mut db = self.services.store.write().await?;
        let now = self.services.now_in(&mut db).await?;
        db.postpone(id, now.table_time + RETRY_FAILED_AFTER).await?;
        Ok(db.commit().await?)
    }

    /// Wins the game against a side that has been silent for long.
    pub async fn claim(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let (_, own) = tx.player()?;
        let silent: Seats = tx.long_silent().iter().filter(|&seat| !own.contains(seat)).collect();
        if silent.is_empty() {
            return refuse(TableRefusal::TooSoonToClaim { silence: LONG_SILENCE });
        }
        tx.concede(silent, Cause::Silence).await?;
        tx.commit().await
    }
}

impl GameTransaction<'_> {
    /// The seats that have kept the game waiting for so long that it can be claimed.
    pub(super) fn long_silent(&self) -> Seats {
        let waited = self.game.seconds_used(self.now.table_time);
        if waited >= LONG_SILENCE { self.game.awaited() } else { Seats::NONE }
    }

    async fn run_next_timer(&mut self) -> Result<()> {
        let (game, now) = (&self.game, self.now);
        let passed = |table_time: Option<TableTime>| table_time.is_some_and(|table_time| table_time <= now.table_time);
        let awaited = game.players_in(game.awaited());
        if game.table_state.stage == Stage::Lobby && passed(next_work(game, now).due) {
            self.close(Ending::unfinished(Cause::Expired)).await?;
        } else if passed(pause_ends(game)) {
            self.end_pause().await?;
        } else if game.table_state.clock.stopped_after.is_some() {
            // A stopped clock brings no deadline, warning or reminder.
        } else if passed(game.deadline()) {
            self.time_out().await?;
        } else if let Some(deadline) =
            game.deadline().filter(|_| !game.table_state.clock.warned && passed(warning_time(game, now)))
        {
            self.game.table_state.clock.warned = true;
            self.remind(Notice::Warning { to: awaited, deadline: now.unix_of(deadline) });
        } else {
            let due = reminder_times(game, now).into_iter().filter(|&(_, due)| due <= now.table_time);
            let to: Vec<ParticipantId> = due.map(|(participant, _)| participant).collect();
            if !to.is_empty() {
                self.game
                    .table_state
                    .clock
                    .reminders
                    .extend(to.iter().map(|&to| SentReminder { to, at: now.table_time }));
                self.send_reminders(to);
            }
        }
        Ok(())
    }

    fn send_reminders(&mut self, to: Vec<ParticipantId>) {
        let wants_direct =
            |&player: &ParticipantId| self.game.person(player).is_some_and(|it| it.settings.reminds_directly);
        let (direct, to): (Vec<_>, Vec<_>) = to.into_iter().partition(wants_direct);
        self.refresh_turn_message();
        direct.into_iter().for_each(|player| self.post(Post::DirectReminder(player)));
        if !to.is_empty() {
            self.remind(Notice::Reminder { to });
        }
    }

    async fn time_out(&mut self) -> Result<()> {
        let (turn, late) = (self.game.state.as_ref().map(State::turn), self.game.table_state.terms.late);
        let seats = self.game.awaited();
        for seat in seats.iter() {
            let seat_state = self.game.seat_state_mut(seat);
            (seat_state.time_outs, seat_state.timed_out_turn) = (seat_state.time_outs + 1, turn);
        }
        let running = seats.iter().map(|seat| self.game.seat_state(seat).time_outs).max().unwrap_or_default();
        let forfeits = |seat| late == LatePolicy::Forfeit || self.game.seat_state(seat).time_outs >= MAX_TIME_OUTS;
        let forfeited: Seats = seats.iter().filter(|&seat| forfeits(seat)).collect();
        // If an undo gives them the turn back, it must not run out again at once.
        self.game.charge_bank(self.now.table_time);
        let allowed = self.game.table_state.terms.pace.bank().map(|(_, increment)| increment);
        self.game.table_state.clock = TurnClock { allowed, ..TurnClock::starting(self.now.table_time) };
        self.announce(Entry::TimeOut { seats, running, forfeits: forfeited == seats }).await?;
        self.concede(forfeited, Cause::Forfeit).await
    }
}
