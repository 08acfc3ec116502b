//! One run: a game, a channel that may refuse posts, a host that may go down, and time.

use std::sync::atomic::Ordering;

use privateer_rules::Scenario;
use privateer_rules::dice::{Dice, Seeded};
use sqlx::SqlitePool;

use super::clocks::ClockAccount;
use super::endings::EndingAccount;
use crate::record::{
    Clock, DAY, Entry, Game, HOUR, Lane, LatePolicy, MINUTE, Notice, Pace, Post, QuietHours, Seed, Settings, TableTime,
    UserId,
};
use crate::table::NewGame;
use crate::tests::fixture::{FIRST, Fixture, VENUE};

const EVENTS_PER_RUN: usize = 50;

/// Enough users for four seats and a guest. They are numbered from `FIRST`.
pub const USERS: usize = 5;

/// What a run has most of. Rare meetings of rules are found sooner than with one even mix.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Focus {
    Time,
    Seats,
}

pub struct Run {
    pub focus: Focus,
    pub fixture: Fixture,
    /// The game as it was last seen.
    pub game: Game,
    pub clocks: ClockAccount,
    pub endings: EndingAccount,
    /// What has been done so far, which is printed if the run fails.
    pub diary: Vec<String>,
    database: SqlitePool,
    dice: Seeded,
    may_post: bool,
    rejects_next_map: bool,
    rejects_next_ping: bool,
}

impl Run {
    pub async fn start(scenario: Scenario, focus: Focus, seed: u64) -> Self {
        let (fixture, mut dice) = (Fixture::new().await, Seeded::new(seed));
        let pace = Pace::Hours([2, 6, 24, 72][usize::from(dice.roll(4)) - 1]);
        let late = if dice.roll(3) == 1 { LatePolicy::Forfeit } else { LatePolicy::ComputerPlays };
        let diary = vec![format!("{}, {focus:?} seed {seed}, {pace} a turn, {late:?}", scenario.name())];
        let new = NewGame { pace: Some(pace), late, seed: Seed::from_number(seed), ..NewGame::of(scenario) };
        let mut game = fixture.app.table.open(&fixture.caller(FIRST), new).await.unwrap();
        for user in (FIRST + 1..).take(game.table_state.seat_states.len() - 1) {
            game = fixture.app.table.join(&fixture.caller(user), None).await.unwrap();
        }
        let database = SqlitePool::connect(&fixture.folder.path().join("test.db").to_string_lossy()).await.unwrap();
        let (clocks, endings) = (ClockAccount::new(&game), EndingAccount::new(&game));
        Self {
            focus,
            fixture,
            game,
            clocks,
            endings,
            diary,
            database,
            dice,
            may_post: true,
            rejects_next_map: false,
            rejects_next_ping: false,
        }
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[usize::from(self.dice.roll(choices.len().try_into().unwrap())) - 1]
    }

    pub fn percent(&mut self) -> u8 {
        self.dice.roll(100)
    }

    pub fn any_user(&mut self) -> i64 {
        self.pick(&(FIRST..).take(USERS).collect::<Vec<_>>())
    }

    pub async fn play(&mut self) {
        // Whoever filled the last seat was there to see the game begin.
        self.clocks.note_present(&self.game, self.game.people.last().unwrap().participant);
        for _ in 0..2 {
            self.change_quiet_hours().await;
        }
        for _ in 0..EVENTS_PER_RUN {
            self.catch_up().await;
            if self.game.ending().is_some() {
                return;
            }
            if self.focus == Focus::Seats && self.percent() <= 95 {
                self.make_request().await;
                continue;
            }
            match self.percent() {
                1..=22 => self.wait().await,
                23..=26 => self.go_down().await,
                27..=30 => self.change_quiet_hours().await,
                31..=35 => self.set_permission(false).await,
                36 => self.rejects_next_map = true,
                37 => (self.rejects_next_map, self.rejects_next_ping) = (true, true),
                38..=55 if !self.may_post => self.set_permission(true).await,
                _ => self.make_request().await,
            }
        }
    }

    fn now(&self) -> i64 {
        self.fixture.clock.now()
    }

    /// Loads the game, and tells both accounts what has changed.
    pub async fn look(&mut self) {
        let game = self.fixture.game().await;
        if game.revision > self.game.revision {
            for step in self.fixture.app.archive.steps(&game, self.game.revision + 1..=game.revision).await.unwrap() {
                if let Entry::TimeOut { seats, .. } = step.entry {
                    self.diary.push(format!("{seats:?} ran out of time"));
                    self.clocks.check_time_out(seats);
                    self.endings.note_time_out(&self.game, seats);
                }
            }
        }
        self.clocks.follow(&game);
        self.endings.follow(&self.fixture, &game).await;
        self.game = game;
    }

    /// Lets the computer play and the posts go out, and checks that the game has a way on.
    async fn catch_up(&mut self) {
        while self.game.next_computer().is_some() {
            while self.fixture.app.table.play_computer(self.game.id).await.unwrap() {}
            self.look().await;
        }
        self.deliver().await;
        self.game = self.fixture.game().await;
        self.endings.check_waits_for_somebody(&self.game);
        let (now, has_timer) = (self.fixture.app.services.now().await.unwrap(), self.next_timer().await.is_some());
        self.clocks.check_deadline(&self.game, now, has_timer);
    }

    async fn deliver(&mut self) {
        let outbox = &self.fixture.app.outbox;
        while let Some(delivery) = outbox.next_delivery(Lane::main(VENUE.channel)).await.unwrap() {
            self.clocks.posts_held = !self.may_post;
            if !self.may_post {
                outbox.hold(&delivery).await.unwrap();
            } else if matches!(delivery.post, Post::Turn { .. }) && std::mem::take(&mut self.rejects_next_map) {
                self.diary.push("Discord rejects a turn message".to_owned());
                self.clocks.note_lost_turn_message();
                outbox.dropped(&delivery).await.unwrap();
            } else if matches!(delivery.post, Post::Notice(Notice::YourMove { .. }))
                && std::mem::take(&mut self.rejects_next_ping)
            {
                self.diary.push("Discord rejects a ping".to_owned());
                outbox.dropped(&delivery).await.unwrap();
            } else {
                self.clocks.note_post(&delivery);
                outbox.delivered(&delivery, delivery.game.post_ids, None).await.unwrap();
            }
        }
    }

    async fn next_timer(&self) -> Option<TableTime> {
        sqlx::query_scalar("SELECT due FROM games").fetch_one(&self.database).await.unwrap()
    }

    /// Lets time pass with the bot up, stopping at each timer.
    async fn wait(&mut self) {
        let pace = self.game.table_state.terms.pace.seconds().unwrap();
        let length = self.pick(&[20 * MINUTE, pace / 2, pace - 10 * MINUTE, pace, pace + 10 * HOUR]);
        self.diary.push(format!("{} minutes pass", length / MINUTE));
        let until = self.now() + length;
        while self.now() < until && self.game.ending().is_none() {
            let now = self.fixture.app.services.now().await.unwrap();
            let next = self.next_timer().await.map_or(until, |due| now.unix_of(due).clamp(now.unix + 1, until));
            self.clocks.pass(&self.game, next - now.unix, true);
            self.fixture.clock.0.store(next, Ordering::SeqCst);
            self.run_timers().await;
        }
    }

    async fn run_timers(&mut self) {
        self.fixture.app.table.run_timers().await.unwrap();
        self.look().await;
        self.catch_up().await;
    }

    async fn go_down(&mut self) {
        let length = self.pick(&[20 * MINUTE, 11 * HOUR, 3 * DAY + 7 * HOUR]);
        self.diary.push(format!("the host is down for {} minutes", length / MINUTE));
        self.fixture.app.services.heartbeat(false).await.unwrap();
        self.clocks.pass(&self.game, length, false);
        self.fixture.clock.0.fetch_add(length, Ordering::SeqCst);
        self.fixture.app.services.heartbeat(true).await.unwrap();
        self.run_timers().await;
    }

    async fn set_permission(&mut self, may_post: bool) {
        self.diary.push(format!("the bot may post: {may_post}"));
        self.may_post = may_post;
        if may_post {
            self.fixture.app.outbox.release(VENUE.channel).await.unwrap();
        }
    }

    async fn change_quiet_hours(&mut self) {
        let (user, hours) = (self.any_user(), self.pick(&["22-7", "9-17", "1-23", "none"]));
        let zone = self.pick(&["UTC", "America/Halifax", "Asia/Kolkata"]);
        self.diary.push(format!("user {user} is quiet {hours} in {zone}"));
        let change = |settings: &mut Settings| {
            (settings.quiet, settings.zone) = (QuietHours::parse(hours).unwrap(), zone.to_owned());
        };
        self.fixture.app.users.change_settings(UserId(user), change).await.unwrap();
        self.look().await;
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("{}\n{:?}", self.diary.join("\n"), self.game.table_state);
        }
    }
}
