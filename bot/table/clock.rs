//! What happens with nobody typing: reminders, deadlines, and the end of lobbies and pauses.

use privateer_rules::{Seats, State};

use super::pause::pause_ends;
use super::sitting::Sitting;
use super::{Answer, Caller, Table, contained, refuse};
use crate::record::{
    Cause, DAY, Ending, Entry, Game, GameId, HOUR, Key, Late, Moment, Notice, Now, Nudge, Post, Stage, span_words,
};
use crate::store::Wake;

pub const LOBBY_LIFE: i64 = 3 * DAY;
/// This many in a row forfeit the game.
pub const MOST_TIME_OUTS: u8 = 3;
/// After this long without a hand-over, the waiting side may claim the game.
pub const LONG_SILENCE: i64 = 14 * DAY;
const MOST_REMINDERS_A_TURN: usize = 3;
const RETRY_FAILED_AFTER: i64 = HOUR / 6;

/// A quarter of the time allowed before the deadline, or 12 hours if that is less.
fn warning_time(game: &Game) -> Option<Moment> {
    Some(game.deadline()? + -(game.standing.terms.pace.seconds()? / 4).min(12 * HOUR))
}

/// When each awaited player is next reminded. None is once the warning is due, which does that job.
fn reminder_times(game: &Game, now: Now) -> Vec<(Key, Moment)> {
    let clock = &game.standing.clock;
    let next_for = |key| {
        let settings = &game.person(key)?.settings;
        let sent: Vec<_> = clock.nudges.iter().filter(|nudge| nudge.to == key).collect();
        let due = sent.last().map_or(clock.started, |nudge| nudge.at) + settings.remind_every.seconds()?;
        let due = due + settings.quiet_for(now.unix_of(due));
        (sent.len() < MOST_REMINDERS_A_TURN && warning_time(game).is_none_or(|warning| due < warning))
            .then_some((key, due))
    };
    game.players_in(game.awaited()).into_iter().filter_map(next_for).collect()
}

pub(super) fn wake(game: &Game, now: Now) -> Wake {
    let at = match game.standing.stage {
        Stage::Lobby => Some(game.standing.clock.started + LOBBY_LIFE),
        Stage::Playing => {
            let warning = warning_time(game).filter(|_| !game.standing.clock.warned);
            let reminders = reminder_times(game, now).into_iter().map(|(_, due)| due);
            [pause_ends(game), game.deadline(), warning].into_iter().flatten().chain(reminders).min()
        }
        Stage::Over(_) => None,
    };
    Wake { at, for_computer: game.next_computer().is_some() }
}

impl Table {
    /// Notes that the bot is up. With `was_down`, nobody is charged the time since it last said so.
    pub async fn mark_up(&self, was_down: bool) -> Answer<()> {
        let mut db = self.store.write().await?;
        db.mark_up(self.clock.now(), was_down).await?;
        Ok(db.commit().await?)
    }

    /// Does all that has fallen due. One game's failure holds up no other.
    pub async fn tick(&self) -> Answer<()> {
        let now = self.now().await?;
        let due = self.store.read().await?.games_due(now.moment).await?;
        for id in due {
            if let Err(failure) = contained(self.tick_game(id)).await {
                tracing::error!("game {id} failed to keep time: {failure}");
                self.postpone(id).await?;
            }
        }
        Ok(())
    }

    async fn tick_game(&self, id: GameId) -> Answer<Game> {
        let mut sitting = self.sit_unasked(id).await?;
        sitting.keep_time().await?;
        sitting.rise().await
    }

    /// Leaves a game whose due work failed alone for a while.
    pub async fn postpone(&self, id: GameId) -> Answer<()> {
        let mut db = self.store.write().await?;
        let now = self.now_in(&mut db).await?;
        db.postpone(id, now.moment + RETRY_FAILED_AFTER).await?;
        Ok(db.commit().await?)
    }

    /// Wins the game against a side that has been silent for long.
    pub async fn claim(&self, caller: &Caller) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let (_, own) = sitting.player()?;
        let silent: Seats = sitting.long_silent().iter().filter(|&seat| !own.contains(seat)).collect();
        if silent.is_empty() {
            let silence = span_words(LONG_SILENCE);
            return refuse(format!("You can claim a game once another side has kept it waiting for {silence}."));
        }
        sitting.give_up(silent, Cause::Silence).await?;
        sitting.rise().await
    }
}

impl Sitting<'_> {
    pub(super) fn long_silent(&self) -> Seats {
        let waited = self.now.moment - self.game.standing.clock.started;
        if waited >= LONG_SILENCE { self.game.awaited() } else { Seats::NONE }
    }

    async fn keep_time(&mut self) -> Answer<()> {
        let (game, now) = (&self.game, self.now);
        let passed = |moment: Option<Moment>| moment.is_some_and(|moment| moment <= now.moment);
        let awaited = game.players_in(game.awaited());
        if game.standing.stage == Stage::Lobby && passed(wake(game, now).at) {
            self.close(Ending::unfinished(Cause::Expired)).await?;
        } else if passed(pause_ends(game)) {
            self.end_pause().await?;
        } else if passed(game.deadline()) {
            self.time_out().await?;
        } else if let Some(deadline) =
            game.deadline().filter(|_| !game.standing.clock.warned && passed(warning_time(game)))
        {
            self.game.standing.clock.warned = true;
            self.post(Post::Notice(Notice::Warning { to: awaited, deadline: now.unix_of(deadline) }));
        } else {
            let due = reminder_times(game, now).into_iter().filter(|&(_, due)| due <= now.moment);
            let to: Vec<Key> = due.map(|(key, _)| key).collect();
            if !to.is_empty() {
                self.game.standing.clock.nudges.extend(to.iter().map(|&to| Nudge { to, at: now.moment }));
                self.post(Post::Notice(Notice::Reminder { to }));
            }
        }
        Ok(())
    }

    async fn time_out(&mut self) -> Answer<()> {
        let (turn, late) = (self.game.state.as_ref().map(State::turn), self.game.standing.terms.late);
        let seats = self.game.awaited();
        for seat in seats.iter() {
            let chair = self.game.chair_mut(seat);
            (chair.time_outs, chair.covered) = (chair.time_outs + 1, turn);
        }
        let running = seats.iter().map(|seat| self.game.chair(seat).time_outs).max().unwrap_or_default();
        let forfeits = |seat| late == Late::Forfeit || self.game.chair(seat).time_outs >= MOST_TIME_OUTS;
        let forfeited: Seats = seats.iter().filter(|&seat| forfeits(seat)).collect();
        self.announce(Entry::TimeOut { seats, running, forfeits: forfeited == seats }).await?;
        self.give_up(forfeited, Cause::Forfeit).await
    }
}
