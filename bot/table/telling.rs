//! Starting and stopping the clock by what the players have been told.
//!
//! The clock runs only when a ping has sounded for everyone who must act, they are not on holiday, and the game's
//! posts reach its channel.

use privateer_rules::Seats;

use super::handle::Table;
use super::timers::LOBBY_LIFETIME;
use super::transaction::GameTransaction;
use crate::changes::Change;
use crate::error::{Error, Result, TableRefusal};
use crate::load::load_game;
use crate::record::{Game, GameId, HOUR, MINUTE, Notice, Now, ParticipantId, Ping, Post, Stage, Untold};
use crate::store::Db;

/// A deadline or a ping that is off by less than this is as good as true.
pub(super) const NOTICEABLE: i64 = 5 * MINUTE;

/// The players are told again after a stop that lasts one part in this many of the time that they have left.
const LONG_STOP_DIVISOR: i64 = 10;

/// Trying a rejected ping again at once would only bring another rejection.
const PING_AGAIN_AFTER: i64 = HOUR;

/// What became of a try to send a post.
#[derive(Clone, Copy, Debug)]
pub enum Fate<'a> {
    /// It was delivered as it was composed at this Unix time.
    Sent(&'a Post, i64),
    /// It will never be delivered.
    Dropped(&'a Post),
    /// It will be tried again, or there is no more need of it.
    Unsent,
}

impl Table {
    /// Commits a change to the outbox, together with what it means for the game's clock.
    pub async fn commit_delivery(&self, mut db: Db, id: GameId, fate: Fate<'_>) -> Result<()> {
        let game = match load_game(&mut db, id).await {
            Err(Error::Damaged | Error::Table(TableRefusal::GameDeleted)) => None,
            game => Some(game?),
        };
        let Some(game) = game.filter(|game| game.table_state.stage == Stage::Playing) else {
            return self.services.commit(db, Change::Game(id)).await;
        };
        let mut tx = GameTransaction::new(&self.services, db, game).await?;
        // This comes first, so that the end of a hold does not ping again those whom this post has just pinged.
        tx.settle_clock().await?;
        tx.note_fate(fate);
        tx.commit().await.map(drop)
    }
}

impl Game {
    /// Stops or starts the clock as things now stand, and works out when a stopped one can be expected to start.
    pub fn update_clock(&mut self, now: Now, held: bool) {
        let mut untold = std::mem::take(&mut self.table_state.clock.untold);
        let holiday_wait = self.holiday_wait(now.unix);
        let mut longest_wait = holiday_wait;
        for Untold { player, ping, .. } in &mut untold {
            let quiet_ends = now.unix + self.quiet_for(*player, now.unix);
            if matches!(*ping, Ping::AgainAt(again) if again <= now.unix) {
                *ping = Ping::DueAt(quiet_ends);
            }
            let sounds_at = match ping {
                Ping::InTurnMessage => quiet_ends,
                Ping::InNotice => now.unix,
                Ping::AgainAt(again) => *again + self.quiet_for(*player, *again),
                Ping::DueAt(due) => {
                    // Only the bot's own lateness puts a ping off, or moving one's quiet hours would stall a game.
                    *due = if now.unix - *due >= NOTICEABLE { quiet_ends } else { quiet_ends.min(*due) };
                    *due
                }
            };
            longest_wait = longest_wait.max(sounds_at - now.unix);
        }
        let (used, stands) = (
            self.seconds_used(now.table_time),
            held || holiday_wait > 0 || !untold.is_empty() || self.awaited().is_empty(),
        );
        let clock = &mut self.table_state.clock;
        if stands || clock.stopped_after.is_some() {
            clock.move_start(now.table_time + (longest_wait - used));
        }
        (clock.stopped_after, clock.held, clock.untold) = (stands.then_some(used), held, untold);
    }

    /// Whether a post would remind players of a move that is not theirs to make any more.
    pub fn has_outdated(&self, post: &Post) -> bool {
        let announced = self.table_state.announced.filter(|_| self.running().is_some());
        let to_move = self.players_in(announced.map_or(Seats::NONE, |announced| announced.seats));
        post.reminds().is_some_and(|to| !to.iter().any(|player| to_move.contains(player)))
    }
}

impl GameTransaction<'_> {
    /// Stops the clock until a ping has sounded for the players of these seats, and leaves them fair time.
    /// The caller's own seats need no telling, and so cannot win time by it.
    pub(super) fn owe_ping(&mut self, seats: Seats, ping: Ping) {
        let present = self.seated().map_or(Seats::NONE, |(_, seats)| seats);
        let absent = self.game.players_in(seats.iter().filter(|&seat| !present.contains(seat)).collect());
        if absent.is_empty() {
            return;
        }
        let (mut used, since) = (self.game.seconds_used(self.now.table_time), self.game.revision);
        let (allowed, notice) = (self.game.time_allowed(), self.game.table_state.terms.pace.fair_notice());
        let clock = &mut self.game.table_state.clock;
        if let Some(most) = allowed.zip(notice).map(|(allowed, notice)| allowed - notice) {
            // With so little time left, this ping is the warning.
            clock.warned |= used >= most;
            used = used.min(most);
        }
        clock.stopped_after = Some(used);
        for player in absent {
            if !clock.untold.iter().any(|untold| untold.player == player) {
                clock.untold.push(Untold { player, since, ping });
            }
        }
    }

    /// Forgets the pings owed to the players of these seats, because one of them has just given an order.
    pub(super) fn note_present(&mut self, seats: Seats) {
        let present = self.game.players_in(seats);
        self.game.table_state.clock.untold.retain(|untold| !present.contains(&untold.player));
    }

    /// Forgets the pings owed to those who do not have the move any more.
    pub(super) fn forget_needless_pings(&mut self, awaited: Seats) {
        let to_move = self.game.players_in(awaited);
        self.game.table_state.clock.untold.retain(|untold| to_move.contains(&untold.player));
    }

    fn note_fate(&mut self, fate: Fate<'_>) {
        let (post, sent_at) = match fate {
            Fate::Sent(post, at) => (post, Some(at)),
            Fate::Dropped(post) => (post, None),
            Fate::Unsent => return,
        };
        let mut untold = std::mem::take(&mut self.game.table_state.clock.untold);
        untold.retain_mut(|untold| match (post, untold.ping) {
            (Post::Turn { view, ping }, Ping::InTurnMessage) if view.revision >= untold.since => {
                let is_awake = |at| self.game.quiet_for(untold.player, at) == 0;
                untold.ping = Ping::DueAt(self.now.unix + self.game.quiet_for(untold.player, self.now.unix));
                !(ping.contains(&untold.player) && sent_at.is_some_and(is_awake))
            }
            (Post::Notice(Notice::YourMove { to }), _) if to.contains(&untold.player) => {
                untold.ping = Ping::AgainAt(self.now.unix + PING_AGAIN_AFTER);
                sent_at.is_none()
            }
            _ => true,
        });
        self.game.table_state.clock.untold = untold;
    }

    /// Brings the clock up to date, with the deadline that the channel shows, and sends the pings that are due.
    pub(super) async fn settle_clock(&mut self) -> Result<()> {
        match self.game.table_state.stage {
            Stage::Lobby => self.show_true_closing_time(),
            Stage::Playing => {
                let held = self.db.has_delayed_post(self.game.id).await?;
                self.note_holidays();
                self.game.update_clock(self.now, held);
                self.show_true_deadline();
                self.send_due_pings();
            }
            Stage::Over(_) => {}
        }
        Ok(())
    }

    fn show_true_closing_time(&mut self) {
        let clock = &mut self.game.table_state.clock;
        let closes = self.now.unix_of(clock.started + LOBBY_LIFETIME);
        if (closes - *clock.shown_deadline.get_or_insert(closes)).abs() >= NOTICEABLE {
            clock.shown_deadline = Some(closes);
            self.post(Post::Card);
        }
    }

    fn show_true_deadline(&mut self) {
        let (clock, now) = (&self.game.table_state.clock, self.now);
        let Some(deadline) = self.game.expected_deadline().map(|deadline| now.unix_of(deadline)) else { return };
        if let Some(moved) = clock.shown_deadline.map(|shown| deadline - shown) {
            if clock.held || moved.abs() < NOTICEABLE {
                return;
            }
            if moved > 0 && moved * LONG_STOP_DIVISOR >= deadline - now.unix {
                // Updating the clock brings this time forward to the end of each player's quiet hours.
                self.owe_ping(self.game.awaited(), Ping::DueAt(i64::MAX));
                self.game.update_clock(now, false);
            }
        }
        self.game.table_state.clock.shown_deadline = self.game.expected_deadline().map(|due| now.unix_of(due));
        self.refresh_turn_message();
    }

    fn send_due_pings(&mut self) {
        if self.game.awaited().is_empty() || self.game.table_state.clock.held {
            return;
        }
        let mut to: Vec<ParticipantId> = Vec::new();
        for untold in &mut self.game.table_state.clock.untold {
            if matches!(untold.ping, Ping::DueAt(due) if due <= self.now.unix) {
                untold.ping = Ping::InNotice;
                to.push(untold.player);
            }
        }
        if !to.is_empty() {
            self.remind(Notice::YourMove { to });
        }
    }

    /// Sends a notice that points to the turn message. Editing that first brings it back if it has been deleted.
    pub(super) fn remind(&mut self, notice: Notice) {
        self.refresh_turn_message();
        self.post(Post::Notice(notice));
    }
}
