//! One transaction on one game, and the hand-over that ends it.

use privateer_rules::dice::{Committed, Recorded, Roll};
use privateer_rules::{Event, Seats, State};

use super::{Answer, Caller, Refusal, Table, User, find, load, refuse};
use crate::record::{
    Entry, Game, GameId, InteractionId, Key, Notice, Now, Person, Post, Shown, Stage, Step, TurnClock, TurnView, link,
};
use crate::store::Db;

/// Nothing that is done in a sitting lasts unless [`Sitting::rise`] commits it.
pub(super) struct Sitting<'t> {
    table: &'t Table,
    pub db: Db,
    pub game: Game,
    pub now: Now,
    /// The caller, if they have a part in the game.
    pub actor: Option<Key>,
    pub is_organiser: bool,
    /// Those who were to act when it began.
    pub awaited_before: Vec<Key>,
    /// Post a new turn message even if the same seats are to act.
    pub announce_turn: bool,
    /// Time already used by whoever a hand-over goes to.
    pub time_used: i64,
    turn_changed: bool,
    /// Whether the turn message is out of date.
    pub changed: bool,
    posts: Vec<Post>,
}

impl Table {
    /// Sits a caller down at the game that they mean.
    pub(super) async fn sit(&self, caller: &Caller) -> Answer<Sitting<'_>> {
        let mut db = self.store.write().await?;
        let game = find(&mut db, caller).await?;
        self.sitting(db, game).await?.called_by(caller).await
    }

    /// Sits down at a game for the clock or the computer.
    pub(super) async fn sit_unasked(&self, id: GameId) -> Answer<Sitting<'_>> {
        let mut db = self.store.write().await?;
        let game = load(&mut db, id).await?;
        self.sitting(db, game).await
    }

    pub(super) async fn sitting(&self, mut db: Db, game: Game) -> Answer<Sitting<'_>> {
        Ok(Sitting {
            table: self,
            now: self.now_in(&mut db).await?,
            db,
            actor: None,
            is_organiser: false,
            awaited_before: game.players_in(game.awaited()),
            game,
            announce_turn: false,
            time_used: 0,
            turn_changed: false,
            changed: false,
            posts: Vec::new(),
        })
    }
}

impl Sitting<'_> {
    pub async fn called_by(mut self, caller: &Caller) -> Answer<Self> {
        let is_real = caller.interaction != InteractionId(0);
        if is_real && !self.db.claim_interaction(caller.interaction, self.now.unix).await? {
            return Err(Refusal::Repeated);
        }
        self.game.standing.latest_interaction = caller.interaction;
        self.actor = self.game.key_of(caller.user.id);
        self.is_organiser = caller.is_organiser(&self.db.config(caller.venue.guild).await?);
        Ok(self)
    }

    /// A user's key in this game, which they are given if they have none.
    pub async fn enrol(&mut self, user: &User) -> Answer<Key> {
        if let Some(key) = self.game.key_of(user.id) {
            return Ok(key);
        }
        self.game.standing.keys_issued += 1;
        let (key, settings) = (Key(self.game.standing.keys_issued), self.db.settings(user.id).await?);
        let person = Person { key, user: user.id, name: user.name.clone(), settings };
        self.db.insert_person(self.game.id, &person).await?;
        self.game.people.push(person);
        Ok(key)
    }

    /// The caller's key and seats, if they hold any.
    pub fn seated(&self) -> Option<(Key, Seats)> {
        self.actor.map(|key| (key, self.game.seats_of(key))).filter(|(_, seats)| !seats.is_empty())
    }

    /// The caller's key and seats in a game that is under way.
    pub fn player(&self) -> Answer<(Key, Seats)> {
        require_started(&self.game)?;
        self.seated().map_or_else(|| refuse(ONLOOKER), Ok)
    }

    pub fn post(&mut self, post: Post) {
        self.posts.push(post);
    }

    /// Drops every post of the game, as there is nowhere to send them.
    pub async fn hush(&mut self) -> Answer<()> {
        self.posts.clear();
        Ok(self.db.discard_posts(self.game.id).await?)
    }

    /// The dice of the next step.
    pub fn dice(&self) -> Recorded<Committed> {
        let (step, interaction) = (self.game.revision + 1, self.game.standing.latest_interaction);
        Recorded::new(Committed::new(&self.game.seed.0, step.into(), interaction.0.cast_unsigned()))
    }

    pub async fn append(&mut self, entry: Entry, dice: Vec<Roll>, events: &[Event], after: State) -> Answer<()> {
        let game = &mut self.game;
        let turn = game.state.as_ref().unwrap_or(&after).turn();
        let mut step = Step {
            revision: game.revision + 1,
            rules_version: game.scenario.title().rules_version,
            made_at: self.now.unix,
            by: self.actor,
            interaction: game.standing.latest_interaction,
            turn,
            entry,
            dice,
            events: game.scenario.store_events(events),
            position: after.store(),
            hash: String::new(),
            undone: false,
        };
        step.hash = link(&game.last_hash, step.contents().map_err(anyhow::Error::from)?);
        self.db.append(game.id, &step).await?;
        self.turn_changed |= after.turn() != turn;
        self.changed = true;
        (game.revision, game.last_hash, game.state) = (step.revision, step.hash, Some(after));
        Ok(())
    }

    /// Appends a step that leaves the position as it is.
    pub async fn note(&mut self, entry: Entry) -> Answer<()> {
        match self.game.state.clone() {
            Some(state) => self.append(entry, Vec::new(), &[], state).await,
            None => Ok(()),
        }
    }

    /// Notes a step, and tells the channel at once.
    pub async fn announce(&mut self, entry: Entry) -> Answer<()> {
        self.note(entry).await?;
        self.post(Post::Notice(Notice::Step(self.game.revision)));
        Ok(())
    }

    pub fn log_so_far(&mut self) {
        let (from, to) = (self.game.standing.logged + 1, self.game.revision);
        if from <= to {
            self.game.standing.logged = to;
            self.post(Post::Log { from, to });
        }
    }

    /// Queues what the channel must be told, and commits.
    pub async fn rise(mut self) -> Answer<Game> {
        if self.game.standing.stage == Stage::Playing {
            if self.turn_changed {
                self.log_so_far();
            }
            self.show_turn();
        }
        for post in &self.posts {
            self.db.enqueue(&self.game, post).await?;
        }
        self.db.save(&self.game, super::clock::wake(&self.game, self.now)).await?;
        self.table.commit(self.db).await?;
        Ok(self.game)
    }

    /// A new turn message at a hand-over, and otherwise an edit of the last.
    fn show_turn(&mut self) {
        let Some(turn) = self.game.state.as_ref().map(State::turn) else { return };
        let (seats, shown, revision) = (self.game.awaited(), self.game.standing.shown, self.game.revision);
        if seats.is_empty() {
            // The computer's orders are told together when it has done.
            if let Some(Shown { since, .. }) = shown.filter(|_| !self.awaited_before.is_empty()) {
                self.post(Post::Refresh(TurnView { since, revision, seats }));
            }
            return;
        }
        let continued = shown.filter(|shown| shown.turn == turn && seats.iter().all(|seat| shown.seats.contains(seat)));
        if continued.is_none() {
            let earlier_used = self.now.moment - self.game.standing.clock.started;
            let started = self.now.moment + -self.time_used;
            self.game.standing.clock = TurnClock { started, earlier_used, ..TurnClock::default() };
        }
        // From their own last order, since what it set off may be news to them.
        let last_acted = seats.iter().map(|seat| self.game.chair(seat).last_acted).min().unwrap_or_default();
        let since = continued.map_or(last_acted, |shown| shown.since);
        self.game.standing.shown = Some(Shown { seats, turn, since });
        let view = TurnView { since, revision, seats };
        if continued.is_none() || self.announce_turn {
            let handing_over = self.actor.filter(|actor| self.awaited_before.contains(actor));
            let ping = self.game.players_in(seats).into_iter().filter(|&key| Some(key) != handing_over).collect();
            self.post(Post::Turn { view, ping });
        } else if self.changed {
            self.post(Post::Refresh(view));
        }
    }
}

pub(super) const ONLOOKER: &str =
    "Only this game's players can do that. You can follow it with /status and /log, or start your own with /game new.";

pub(super) fn require_started(game: &Game) -> Answer<()> {
    match game.standing.stage {
        Stage::Lobby => refuse("The game has not started: a seat is still empty. Take one with /game join."),
        Stage::Playing => Ok(()),
        Stage::Over(_) => refuse(GAME_OVER),
    }
}

pub(super) const GAME_OVER: &str = "This game is over. Start another with /game new or /game rematch.";
