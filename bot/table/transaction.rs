//! A change to one game, and the posts that follow from it.

use privateer_rules::dice::{Committed, Recorded, Roll};
use privateer_rules::{Event, Seats, State};

use super::timers::next_work;
use super::turn::require_started;
use crate::caller::{Caller, User};
use crate::changes::Change;
use crate::error::{Error, Result, TableRefusal};
use crate::record::{
    AnnouncedTurn, Entry, Game, InteractionId, Notice, Now, Origin, ParticipantId, Person, Ping, Post, Stage, Step,
    TurnView, link,
};
use crate::services::Services;
use crate::store::Db;

/// One write transaction on one game. Nothing that it does lasts unless [`GameTransaction::commit`] is called.
pub struct GameTransaction<'t> {
    services: &'t Services,
    pub db: Db,
    pub game: Game,
    pub now: Now,
    /// The caller, if they have a part in the game.
    pub actor: Option<ParticipantId>,
    /// Whether the caller is an organiser who has not played in this game.
    pub is_organiser: bool,
    /// Those who were to act when the transaction began.
    pub awaited_before: Vec<ParticipantId>,
    /// Whether to post a new turn message even if the same seats are to act.
    pub announce_turn: bool,
    /// The seconds that whoever acts next has already used.
    pub seconds_used: i64,
    /// Whether standing orders and plans get their chance before the commit. After an undo they do not.
    pub runs_unattended: bool,
    /// Who gives the order that is being applied, if it is not the caller.
    pub(super) proxy: Option<Proxy>,
    pub(super) undone_by: Option<ParticipantId>,
    /// The numbers of the offers that were open when the transaction began.
    offers_before: Vec<u32>,
    /// What the game's event showed of it when the transaction began.
    shown_before: (bool, bool),
    turn_changed: bool,
    /// Whether the turn message is out of date.
    changed: bool,
    posts: Vec<Post>,
}

/// What gives an order for a player who is away.
#[derive(Clone, Copy)]
pub(super) struct Proxy {
    /// It is `None` if the computer chose the order.
    pub player: Option<ParticipantId>,
    pub origin: Origin,
}

impl<'t> GameTransaction<'t> {
    pub(super) async fn new(services: &'t Services, mut db: Db, game: Game) -> Result<Self> {
        Ok(Self {
            services,
            now: services.now_in(&mut db).await?,
            db,
            actor: None,
            is_organiser: false,
            awaited_before: game.players_in(game.awaited()),
            offers_before: game.open_offers().map(|offer| offer.number).collect(),
            shown_before: shown_by_event(&game),
            game,
            announce_turn: false,
            seconds_used: 0,
            runs_unattended: false,
            proxy: None,
            undone_by: None,
            turn_changed: false,
            changed: false,
            posts: Vec::new(),
        })
    }

    /// Makes this the caller's transaction. It fails if their interaction was applied before.
    pub(super) async fn called_by(mut self, caller: &Caller) -> Result<Self> {
        let is_real = caller.interaction != InteractionId(0);
        if is_real && !self.db.claim_interaction(caller.interaction, self.now.unix).await? {
            return Err(Error::Repeated);
        }
        self.game.table_state.latest_interaction = caller.interaction;
        self.actor = self.game.participant_of(caller.user.id);
        let has_played = self.game.state.is_some()
            && self.actor.is_some_and(|participant| !self.game.seats_played_by(participant).is_empty());
        self.is_organiser = !has_played && caller.is_organiser(&self.db.config(caller.venue.guild).await?);
        Ok(self)
    }

    /// A user's id in this game. They are given one if they have none.
    pub async fn add_participant(&mut self, user: &User) -> Result<ParticipantId> {
        if let Some(participant) = self.game.participant_of(user.id) {
            return Ok(participant);
        }
        self.game.table_state.last_participant += 1;
        let participant = ParticipantId(self.game.table_state.last_participant);
        let settings = self.db.settings(user.id).await?;
        let person = Person { participant, user: user.id, name: user.name.clone(), settings };
        self.db.insert_person(self.game.id, &person).await?;
        self.game.people.push(person);
        Ok(participant)
    }

    /// The caller's id and seats, if they hold any.
    pub fn seated(&self) -> Option<(ParticipantId, Seats)> {
        self.actor
            .map(|participant| (participant, self.game.seats_of(participant)))
            .filter(|(_, seats)| !seats.is_empty())
    }

    /// The caller's id and seats in a game that is under way.
    pub fn player(&self) -> Result<(ParticipantId, Seats)> {
        require_started(&self.game)?;
        Ok(self.seated().ok_or(TableRefusal::NotAPlayer)?)
    }

    pub fn post(&mut self, post: Post) {
        self.posts.push(post);
    }

    /// Drops every post of the game, for when there is nowhere to send them.
    pub async fn discard_posts(&mut self) -> Result<()> {
        self.posts.clear();
        Ok(self.db.discard_posts(self.game.id).await?)
    }

    /// The dice of the next step.
    pub fn dice(&self) -> Recorded<Committed> {
        let (step, interaction) = (self.game.revision + 1, self.game.table_state.latest_interaction);
        Recorded::new(Committed::new(&self.game.seed.0, step.into(), interaction.0.cast_unsigned()))
    }

    /// Adds a step to the game's record, and makes `after` its position.
    pub async fn append(&mut self, entry: Entry, dice: Vec<Roll>, events: &[Event], after: State) -> Result<()> {
        let game = &mut self.game;
        if let Entry::Reseated { left, .. } = &entry {
            for leaver in left.iter().filter_map(|&leaver| game.person(leaver)) {
                self.db.forget_links(leaver.user, game.id).await?;
            }
        }
        let turn = game.state.as_ref().unwrap_or(&after).turn();
        let mut step = Step {
            revision: game.revision + 1,
            rules_version: game.scenario.title().rules_version,
            made_at: self.now.unix,
            by: self.proxy.map_or(self.actor, |proxy| proxy.player),
            origin: self.proxy.map(|proxy| proxy.origin).filter(|_| matches!(entry, Entry::Order { .. })),
            interaction: game.table_state.latest_interaction,
            turn,
            entry,
            dice,
            events: game.scenario.store_events(events),
            hash: String::new(),
            undone: false,
        };
        let position = after.store();
        step.hash = link(&game.last_hash, step.contents(&position).map_err(anyhow::Error::from)?);
        self.db.append(game.id, &step, &position).await?;
        self.turn_changed |= after.turn() != turn;
        self.changed = true;
        (game.revision, game.last_hash, game.state) = (step.revision, step.hash, Some(after));
        Ok(())
    }

    /// Appends a step that leaves the position as it is.
    pub async fn append_entry(&mut self, entry: Entry) -> Result<()> {
        match self.game.state.clone() {
            Some(state) => self.append(entry, Vec::new(), &[], state).await,
            None => Ok(()),
        }
    }

    /// Appends a step that leaves the position as it is, and tells the channel at once.
    pub async fn announce(&mut self, entry: Entry) -> Result<()> {
        self.append_entry(entry).await?;
        self.post(Post::Notice(Notice::Step(self.game.revision)));
        Ok(())
    }

    /// Queues for the log every step that it has not had.
    pub fn queue_log(&mut self) {
        self.turn_changed = false;
        let (from, to) = (self.game.table_state.logged + 1, self.game.revision);
        if from <= to {
            self.game.table_state.logged = to;
            self.post(Post::Log { from, to });
        }
    }

    /// Queues what the channel must be told, and commits.
    pub async fn commit(self) -> Result<Game> {
        let (services, (db, game)) = (self.services, self.finish().await?);
        services.commit(db, Change::Game(game.id)).await?;
        tracing::debug!(game = %game.id, channel = %game.venue.channel, step = game.revision, "committed");
        Ok(game)
    }

    /// All of [`Self::commit`] but the commit itself, for a change that goes on to another game.
    pub async fn finish(mut self) -> Result<(Db, Game)> {
        self.stop_waiting_for_leavers().await?;
        if self.runs_unattended {
            self.give_unattended_orders().await?;
        }
        if self.game.table_state.stage == Stage::Playing {
            if self.turn_changed {
                self.queue_log();
            }
            self.queue_turn_message();
        }
        self.settle_clock().await?;
        for post in &self.posts {
            self.db.enqueue(&self.game, post).await?;
        }
        self.db.save(&self.game, next_work(&self.game, self.now)).await?;
        if let Some(arrangement) =
            self.game.table_state.arrangement.as_ref().filter(|_| shown_by_event(&self.game) != self.shown_before)
        {
            self.db.wake_event(arrangement.event).await?;
        }
        Ok((self.db, self.game))
    }

    /// At a hand-over, restarts the clock and queues a new turn message. Otherwise it queues an edit of the last one.
    fn queue_turn_message(&mut self) {
        let Some(turn) = self.game.state.as_ref().map(State::turn) else { return };
        let (seats, announced, revision) = (self.game.awaited(), self.game.table_state.announced, self.game.revision);
        if seats.is_empty() {
            // The computer's orders are told together, once it has given them all.
            if let Some(AnnouncedTurn { since, .. }) = announced.filter(|_| !self.awaited_before.is_empty()) {
                self.update_turn_message(TurnView { since, revision, seats });
            }
            return;
        }
        let continued = announced
            .filter(|announced| announced.turn == turn && seats.iter().all(|seat| announced.seats.contains(seat)));
        if continued.is_none() {
            self.start_clock(turn, self.game.state.as_ref().is_some_and(State::awaits_reaction));
        }
        // The story starts at their own last order, because they may not have seen all that it caused.
        let last_acted = seats.iter().map(|seat| self.game.seat_state(seat).last_acted).min().unwrap_or_default();
        let since = continued.map_or(last_acted, |announced| announced.since);
        self.game.table_state.announced = Some(AnnouncedTurn { seats, turn, since });
        let view = TurnView { since, revision, seats };
        if continued.is_none() || self.announce_turn {
            let handing_over = self.actor.filter(|actor| self.awaited_before.contains(actor));
            let mut ping = self.game.players_in(seats);
            ping.retain(|&player| Some(player) != handing_over);
            self.post(Post::Turn { view, ping });
            let clock = &mut self.game.table_state.clock;
            (clock.untold, clock.shown_deadline) = (Vec::new(), None);
            self.owe_ping(seats, Ping::InTurnMessage);
        } else if self.changed {
            self.update_turn_message(view);
        }
        self.forget_needless_pings(seats);
    }

    /// Edits the turn message. It sends a new one if the newest message would otherwise be an offer that has lapsed.
    fn update_turn_message(&mut self, view: TurnView) {
        let is_gone = |&number: &u32| self.game.table_state.offers.iter().all(|offer| offer.number != number);
        let has_notice = self.posts.iter().any(|post| matches!(post, Post::Notice(_)));
        let is_buried = self.offers_before.iter().any(is_gone) && !has_notice;
        self.post(if is_buried { Post::Turn { view, ping: Vec::new() } } else { Post::Refresh(view) });
    }

    /// Queues an edit of the turn message, unless this transaction already brings it up to date.
    pub(super) fn refresh_turn_message(&mut self) {
        let announced = self.game.table_state.announced.filter(|_| !self.posts.iter().any(Post::supersedes_edits));
        if let Some(AnnouncedTurn { since, seats, .. }) = announced {
            self.post(Post::Refresh(TurnView { since, revision: self.game.revision, seats }));
        }
    }
}

/// Whether a game is over, and whether somebody in it is overdue.
fn shown_by_event(game: &Game) -> (bool, bool) {
    (game.ending().is_some(), game.is_overdue())
}
