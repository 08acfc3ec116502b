//! Nobody's time runs out unless they were told, audibly, with fair time left, and could act.

use jiff::Timestamp;
use privateer_rules::{Seat, Seats, State, Turn};

use crate::outbox::Delivery;
use crate::record::{DAY, Game, HOUR, MINUTE, Notice, Now, ParticipantId, Post, Settings};

/// What the players of one awaited seat have had of their turn.
#[derive(Clone, Copy, Debug, Default)]
struct Wait {
    /// Whether they know that the move is theirs and that the clock is running.
    told: bool,
    /// Whether they have known so at any time in this turn.
    ever_told: bool,
    /// The seconds in which they could play, since they first knew.
    had: i64,
    /// The seconds that they are still owed, because a ping told them again after a break.
    owed: i64,
    /// How long they have been unable to play.
    cut_off_for: i64,
}

pub struct ClockAccount {
    pub time_outs: u32,
    /// Whether the channel has refused a post that is still waiting.
    pub posts_held: bool,
    pace: i64,
    turn: Option<Turn>,
    awaited: Seats,
    waits: Vec<Wait>,
    /// The deadline on the turn message, unless that message was lost.
    shown: Option<i64>,
}

impl ClockAccount {
    pub fn new(game: &Game) -> Self {
        Self {
            time_outs: 0,
            posts_held: false,
            pace: game.table_state.terms.pace.seconds().unwrap(),
            turn: game.state.as_ref().map(State::turn),
            awaited: game.awaited(),
            waits: vec![Wait::default(); game.table_state.seat_states.len()],
            shown: None,
        }
    }

    fn wait(&mut self, seat: Seat) -> &mut Wait {
        &mut self.waits[usize::from(seat.0)]
    }

    /// Begins a new wait for each seat that has just been given the move.
    pub fn follow(&mut self, game: &Game) {
        let turn = game.state.as_ref().map(State::turn);
        if game.table_state.pause.is_some() {
            self.waits.iter_mut().for_each(|wait| wait.told = false);
        }
        if game.awaited().is_empty() {
            return;
        }
        for seat in game.awaited().iter() {
            if turn != self.turn || !self.awaited.contains(seat) {
                *self.wait(seat) = Wait::default();
            }
        }
        (self.turn, self.awaited) = (turn, game.awaited());
    }

    /// Notes that a player has just made a request, and so has seen how the game stands.
    pub fn note_present(&mut self, game: &Game, player: ParticipantId) {
        for seat in game.seats_of(player).iter() {
            let wait = self.wait(seat);
            *wait = Wait { told: true, ever_told: true, owed: 0, cut_off_for: 0, ..*wait };
        }
    }

    /// Someone who takes back the end of their turn goes on with the time that they had left.
    pub fn note_undo(&mut self, game: &Game, player: ParticipantId) {
        for seat in game.awaited().iter() {
            let is_theirs = game.seats_of(player).contains(seat);
            let used = if is_theirs { self.pace } else { self.pace - self.fair_time() };
            self.wait(seat).had = self.wait(seat).had.max(used);
        }
    }

    fn fair_time(&self) -> i64 {
        (self.pace / 4).min(12 * HOUR)
    }

    pub fn note_lost_turn_message(&mut self) {
        self.shown = None;
    }

    pub fn note_post(&mut self, delivery: &Delivery) {
        let Delivery { game, post, now, .. } = delivery;
        let is_awake = |player: &ParticipantId| !is_quiet(&game.person(*player).unwrap().settings, now.unix);
        let hearers: Vec<_> = match post {
            Post::Turn { ping: to, .. } | Post::Notice(Notice::Reminder { to } | Notice::Warning { to, .. }) => {
                to.iter().copied().filter(is_awake).collect()
            }
            Post::Notice(Notice::YourMove { to }) => to.clone(),
            _ => Vec::new(),
        };
        let fair_time = self.fair_time();
        for seat in hearers.into_iter().flat_map(|player| game.seats_of(player).iter()) {
            let wait = self.wait(seat);
            let owed = if wait.told { wait.owed } else { fair_time };
            *wait = Wait { told: true, ever_told: true, owed, cut_off_for: 0, ..*wait };
        }
        if matches!(post, Post::Turn { .. } | Post::Refresh(_)) {
            self.shown = game.deadline().map(|deadline| now.unix_of(deadline));
        }
    }

    pub fn pass(&mut self, game: &Game, seconds: i64, is_up: bool) {
        let could_play = is_up && !self.posts_held;
        // After a break this long, a player cannot be expected to know that the clock is running again.
        let long_break = (self.pace + DAY) / 10;
        for seat in game.awaited().iter() {
            let wait = self.wait(seat);
            if could_play {
                wait.had += if wait.ever_told { seconds } else { 0 };
                (wait.owed, wait.cut_off_for) = (wait.owed - seconds, 0);
            } else {
                wait.cut_off_for += seconds;
                wait.told &= wait.cut_off_for < long_break;
            }
        }
    }

    pub fn check_time_out(&mut self, seats: Seats) {
        self.time_outs += 1;
        assert!(!self.posts_held, "time ran out while the bot could not post");
        for seat in seats.iter() {
            let wait = *self.wait(seat);
            assert!(wait.told, "time ran out for a seat that was not told: {wait:?}");
            assert!(wait.had >= self.pace && wait.owed <= 0, "time ran out too soon: {wait:?}");
        }
    }

    /// Checks that a timed turn will come to an end, and at the time that the channel shows.
    pub fn check_deadline(&self, game: &Game, now: Now, has_timer: bool) {
        if self.posts_held || game.awaited().is_empty() {
            return;
        }
        let deadline = now.unix_of(game.deadline().expect("a timed turn has a deadline"));
        assert!(has_timer, "nothing will ever start the clock");
        assert!(
            self.shown.is_none_or(|shown| (deadline - shown).abs() < 5 * MINUTE),
            "the channel shows a false deadline"
        );
    }
}

/// Whether a player's wall clock shows one of their quiet hours.
fn is_quiet(settings: &Settings, unix: i64) -> bool {
    let hour = Timestamp::from_second(unix).unwrap().in_tz(&settings.zone).unwrap().hour().unsigned_abs();
    settings.quiet.is_some_and(|quiet| (hour + 24 - quiet.from) % 24 < (quiet.until + 24 - quiet.from) % 24)
}
