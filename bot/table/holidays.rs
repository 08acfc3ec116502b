//! Telling a game that a player's holiday has begun or ended.

use privateer_rules::{Seat, Seats};

use super::transaction::GameTransaction;
use crate::record::{Absence, Game, Notice, ParticipantId, Ping, Post};

impl Game {
    fn holiday_end(&self, player: ParticipantId, now: i64) -> Option<i64> {
        let limits = self.table_state.arrangement.iter().flat_map(|arrangement| &arrangement.holiday_limits);
        let limit = limits.filter(|limit| limit.player == player).map(|limit| limit.until).next().unwrap_or(i64::MAX);
        Some(self.person(player)?.settings.holiday.ends(now)?.min(limit)).filter(|&until| until > now)
    }

    /// The seconds until every awaited seat has a player who is not on holiday.
    pub(super) fn holiday_wait(&self, now: i64) -> i64 {
        let back = |seat: Seat| self.seat_state(seat).players.iter().map(|&it| self.holiday_end(it, now)).min()?;
        self.awaited().iter().filter_map(back).max().map_or(0, |back| back - now)
    }
}

impl GameTransaction<'_> {
    /// Posts each change since the channel was last told.
    pub(super) fn note_holidays(&mut self) {
        let (now, told) = (self.now.unix, std::mem::take(&mut self.game.table_state.absences));
        for player in self.game.players() {
            let before = told.iter().find(|absence| absence.player == player).map(|absence| absence.until);
            let is_away = self.game.holiday_end(player, now).is_some();
            if let Some(arranged) = self.game.table_state.arrangement.as_mut().filter(|_| is_away)
                && arranged.holiday_limits.iter().all(|limit| limit.player != player)
            {
                arranged.holiday_limits.push(Absence { player, until: now + arranged.allowance });
            }
            let until = self.game.holiday_end(player, now);
            self.game.table_state.absences.extend(until.map(|until| Absence { player, until }));
            if until == before {
                continue;
            }
            // The notice explains the new deadline, so its move must not count as an outage that calls for a ping.
            self.game.table_state.clock.shown_deadline = None;
            if let Some(until) = until {
                self.post(Post::Notice(Notice::Holiday(Absence { player, until })));
                continue;
            }
            // Someone who ends their own holiday is here, needs no ping, and wins no time by it.
            let has_run_out = before.is_some_and(|until| until <= now);
            let held = self.game.seats_of(player);
            let awaited: Seats = self.game.awaited().iter().filter(|&it| held.contains(it)).collect();
            self.post(Post::Notice(Notice::HolidayOver { player, ping: has_run_out && awaited.is_empty() }));
            if has_run_out {
                self.owe_ping(awaited, Ping::DueAt(i64::MAX));
            }
        }
    }
}
