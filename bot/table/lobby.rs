//! Opening a game, and filling its seats.

use privateer_rules::{Level, Scenario, Seat, Seats, Title};

use super::handle::Table;
use super::quotas::{check_member_quota, check_server_quota};
use super::transaction::GameTransaction;
use crate::caller::{Caller, User};
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{
    Computer, Game, LatePolicy, Offer, Pace, ParticipantId, PostIds, Proposal, Seed, Source, Stage, TableState, Terms,
    Venue, chain_root,
};
use crate::store::Db;

#[derive(Clone, Debug)]
pub struct NewGame {
    pub scenario: Scenario,
    /// Whether the scenario is a file that was attached for this game.
    pub from_file: bool,
    /// The seats that the caller takes. With none, they open it for others.
    pub seats: Seats,
    /// A user who is invited to the next seat.
    pub opponent: Option<User>,
    /// The level of the computer, if it takes every seat that is left.
    pub computer: Option<Level>,
    /// With `None`, the server's default applies.
    pub pace: Option<Pace>,
    pub late: LatePolicy,
    pub hints: bool,
    pub seed: Seed,
}

impl NewGame {
    /// A game with the caller in the first seat and every choice at its default.
    pub fn of(scenario: Scenario) -> Self {
        let (seats, late, seed) = (Seats::one(Seat(0)), LatePolicy::default(), Seed::random());
        Self { scenario, from_file: false, seats, opponent: None, computer: None, pace: None, late, hints: true, seed }
    }

    /// The caller alone against the computer, or in a co-operative game in every seat.
    pub fn first(title: &'static Title, level: Level) -> Self {
        let new = Self::of(title.default_scenario());
        match new.scenario.lineup().cooperative {
            true => Self { seats: new.scenario.lineup().all_seats(), ..new },
            false => Self { computer: Some(level), ..new },
        }
    }

    /// A scenario is known by its text, because any file can take the name of a built-in one.
    fn source(&self) -> Source {
        match self.scenario.title().scenarios.iter().any(|built_in| built_in.text == self.scenario.text()) {
            true => Source::BuiltIn,
            false if self.from_file => Source::File,
            false => Source::Server,
        }
    }
}

impl Table {
    /// Refuses if the server allows no new game in this channel or its threads.
    pub async fn check_venue(&self, venue: Venue) -> Result<()> {
        check_venue(&mut self.services.store.read().await?, venue).await
    }

    /// Refuses if the caller may open no new game in this channel or its threads.
    pub async fn check_can_open(&self, caller: &Caller) -> Result<()> {
        self.check_venue(caller.venue).await?;
        check_member_quota(&mut self.services.store.read().await?, caller, self.services.clock.now()).await
    }

    pub async fn open(&self, caller: &Caller, new: NewGame) -> Result<Game> {
        let mut db = self.services.store.write().await?;
        let default_pace = db.config(caller.venue.guild).await?.pace;
        let terms = Terms { pace: new.pace.unwrap_or(default_pace), late: new.late, hints: new.hints };
        let source = new.source();
        let (mut tx, host) = self.open_lobby(db, caller, new.scenario, terms, new.seed).await?;
        (tx.game.table_state.source, tx.game.table_state.is_hosted) = (source, new.seats.is_empty());
        new.seats.iter().for_each(|seat| tx.seat_player(seat, host));
        if let (Some(opponent), Some(seat)) = (&new.opponent, tx.game.free_seats().first()) {
            tx.seat_or_invite(host, seat, opponent).await?;
        }
        if let Some(level) = new.computer {
            tx.give_computer_free_seats(level).ok_or(TableRefusal::NoSeatForComputer)?;
        }
        tx.seats_changed().await?;
        tx.commit().await
    }

    pub(super) async fn open_lobby(
        &self,
        mut db: Db,
        caller: &Caller,
        scenario: Scenario,
        terms: Terms,
        seed: Seed,
    ) -> Result<(GameTransaction<'_>, ParticipantId)> {
        check_venue(&mut db, caller.venue).await?;
        check_member_quota(&mut db, caller, self.services.clock.now()).await?;
        let mut tx = self.insert_game(db, caller.venue, scenario, terms, seed).await?.called_by(caller).await?;
        let host = tx.add_participant(&caller.user).await?;
        tx.actor = Some(host);
        Ok((tx, host))
    }

    pub(super) async fn insert_game(
        &self,
        mut db: Db,
        venue: Venue,
        scenario: Scenario,
        terms: Terms,
        seed: Seed,
    ) -> Result<GameTransaction<'_>> {
        let now = self.services.now_in(&mut db).await?;
        if db.live_game(venue.channel).await?.is_some() {
            return refuse(TableRefusal::ChannelTaken);
        }
        let table_state = TableState::lobby(terms, scenario.lineup().seats.len(), now.table_time);
        let game = Game {
            id: db.insert_game(venue, &scenario, seed, now.unix).await?,
            last_hash: chain_root(scenario.title().id, scenario.text(), &seed.hash()),
            venue,
            scenario,
            seed,
            table_state,
            people: Vec::new(),
            revision: 0,
            state: None,
            post_ids: PostIds::default(),
        };
        GameTransaction::new(&self.services, db, game).await
    }

    /// Takes a seat that the caller is invited to, or else a free one. `side` narrows the choice.
    pub async fn join(&self, caller: &Caller, side: Option<&str>) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        let lineup = tx.game.scenario.lineup();
        let wanted = side.map_or(Ok(lineup.all_seats()), |typed| lineup.find_seats(typed))?;
        if tx.game.ending().is_some() {
            return refuse(TableRefusal::GameOver);
        }
        let participant = tx.add_participant(&caller.user).await?;
        tx.actor = Some(participant);
        if !tx.accept_invitations(participant, wanted).await? {
            let Some(seat) = tx.game.free_seats().iter().find(|&seat| wanted.contains(seat)) else {
                return refuse(TableRefusal::NoFreeSeat);
            };
            tx.seat_player(seat, participant);
            tx.seats_changed().await?;
        }
        tx.commit().await
    }

    /// Gives the computer every seat of a lobby that nobody holds or is asked to take.
    pub async fn play_the_computer(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        if tx.game.table_state.stage != Stage::Lobby {
            return refuse(TableRefusal::AlreadyStarted);
        }
        if tx.seated().is_none() {
            return refuse(TableRefusal::StarterNotSeated);
        }
        tx.give_computer_free_seats(Level::Normal).ok_or(TableRefusal::NoFreeSeat)?;
        tx.seats_changed().await?;
        tx.commit().await
    }

    /// Starts with seats empty. The players of a co-operative game share those; in any other, the computer takes them.
    pub async fn start_early(&self, caller: &Caller) -> Result<Game> {
        let mut tx = self.begin(caller).await?;
        if tx.game.table_state.stage != Stage::Lobby {
            return refuse(TableRefusal::AlreadyStarted);
        }
        if !tx.game.can_start_early() {
            return refuse(TableRefusal::CannotStartEarly);
        }
        if tx.seated().is_none() && (!tx.is_host() || tx.game.players().is_empty()) {
            return refuse(TableRefusal::StarterNotSeated);
        }
        for seat in tx.game.seats_where(|_, seat_state| seat_state.is_empty()).iter() {
            if !tx.game.scenario.lineup().cooperative {
                tx.game.seat_state_mut(seat).computer = Some(Computer(Level::Normal));
                continue;
            }
            let least_busy =
                tx.game.players().into_iter().min_by_key(|&participant| tx.game.seats_of(participant).iter().count());
            if let Some(participant) = least_busy {
                tx.seat_player(seat, participant);
            }
        }
        tx.seats_changed().await?;
        tx.commit().await
    }
}

async fn check_venue(db: &mut Db, venue: Venue) -> Result<()> {
    let Some(guild) = venue.guild else { return Ok(()) };
    let allowed = db.config(Some(guild)).await?.channels;
    if !allowed.is_empty() && !allowed.iter().any(|&channel| channel == venue.channel || Some(channel) == venue.parent)
    {
        return refuse(TableRefusal::ChannelNotAllowed);
    }
    check_server_quota(db, guild).await
}

impl GameTransaction<'_> {
    /// Whether the caller opened this lobby for others.
    pub(super) fn is_host(&self) -> bool {
        self.game.table_state.is_hosted
            && self.game.table_state.stage == Stage::Lobby
            && self.actor == Some(ParticipantId(1))
    }

    /// It gives `None` if there is no free seat.
    fn give_computer_free_seats(&mut self, level: Level) -> Option<Seats> {
        let seats = self.game.free_seats();
        seats.iter().for_each(|seat| self.game.seat_state_mut(seat).computer = Some(Computer(level)));
        (!seats.is_empty()).then_some(seats)
    }

    /// Accepts a guest's invitations to any of these seats, and says whether there was one.
    pub(super) async fn accept_invitations(&mut self, participant: ParticipantId, wanted: Seats) -> Result<bool> {
        let is_invitation = |offer: &&Offer| match offer.proposal {
            Proposal::Seat { seat, guest, .. } => guest == participant && wanted.contains(seat),
            _ => false,
        };
        let invitations: Vec<_> = self.game.open_offers().filter(is_invitation).cloned().collect();
        for invitation in &invitations {
            self.accept(invitation.clone(), participant).await?;
        }
        Ok(!invitations.is_empty())
    }

    /// Invites a user to a seat. The host needs no invitation, and takes it at once.
    pub(super) async fn seat_or_invite(&mut self, host: ParticipantId, seat: Seat, user: &User) -> Result<()> {
        let guest = self.add_participant(user).await?;
        if guest == host {
            self.seat_player(seat, host);
        } else {
            self.add_offer(host, Proposal::Seat { seat, guest, replacing: Vec::new() });
        }
        Ok(())
    }
}
