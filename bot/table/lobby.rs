//! Opening a game, and filling its seats.

use privateer_rules::{Level, Scenario, Seat, Seats};

use super::handle::Table;
use super::transaction::GameTransaction;
use crate::caller::{Caller, User};
use crate::error::{Result, TableRefusal, refuse};
use crate::record::{
    Computer, Game, LatePolicy, Offer, Pace, ParticipantId, PostIds, Proposal, Seed, Stage, TableState, Terms, Venue,
    chain_root,
};
use crate::store::Db;

/// This is far above real use. It is there so that one server cannot fill the bot.
const MAX_LIVE_GAMES_PER_SERVER: u32 = 500;

#[derive(Clone, Debug)]
pub struct NewGame {
    pub scenario: Scenario,
    /// The seats that the caller takes.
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
        Self { scenario, seats, opponent: None, computer: None, pace: None, late, hints: true, seed }
    }
}

impl Table {
    /// Refuses if the server allows no new game in this channel or its threads.
    pub async fn check_venue(&self, venue: Venue) -> Result<()> {
        check_venue(&mut self.services.store.read().await?, venue).await
    }

    pub async fn open(&self, caller: &Caller, new: NewGame) -> Result<Game> {
        let mut db = self.services.store.write().await?;
        let default_pace = db.config(caller.venue.guild).await?.pace;
        let terms = Terms { pace: new.pace.unwrap_or(default_pace), late: new.late, hints: new.hints };
        let (mut tx, host) = self.open_lobby(db, caller, new.scenario, terms, new.seed).await?;
        new.seats.iter().for_each(|seat| tx.seat_player(seat, host));
        if let (Some(opponent), Some(seat)) = (&new.opponent, tx.free_seats().first()) {
            tx.seat_or_invite(host, seat, opponent).await?;
        }
        if let Some(level) = new.computer {
            if tx.free_seats().is_empty() {
                return refuse(TableRefusal::NoSeatForComputer);
            }
            for seat in tx.free_seats().iter() {
                tx.game.seat_state_mut(seat).computer = Some(Computer(level));
            }
        }
        tx.seats_changed().await?;
        tx.commit().await
    }

    /// Opens the game again with the sides swapped. The other players must accept.
    pub async fn rematch(&self, caller: &Caller) -> Result<Game> {
        let old = self.game(caller).await?;
        if old.ending().is_none() {
            return refuse(TableRefusal::NotOver);
        }
        if old.seats_of_user(caller.user.id).is_empty() {
            return refuse(TableRefusal::NotAPlayer);
        }
        let caller = Caller { venue: old.venue, ..caller.clone() };
        let (db, scenario) = (self.services.store.write().await?, old.scenario.clone());
        let (mut tx, host) = self.open_lobby(db, &caller, scenario, old.table_state.terms, Seed::random()).await?;
        let mut seat_states = old.table_state.seat_states.clone();
        seat_states.rotate_right(1);
        for (seat, seat_state) in (0..).map(Seat).zip(seat_states) {
            tx.game.seat_state_mut(seat).computer = seat_state.computer;
            for person in seat_state.players.iter().filter_map(|&participant| old.person(participant)) {
                tx.seat_or_invite(host, seat, &User { id: person.user, name: person.name.clone() }).await?;
            }
        }
        tx.seats_changed().await?;
        tx.commit().await
    }

    async fn open_lobby(
        &self,
        mut db: Db,
        caller: &Caller,
        scenario: Scenario,
        terms: Terms,
        seed: Seed,
    ) -> Result<(GameTransaction<'_>, ParticipantId)> {
        let (venue, now) = (caller.venue, self.services.now_in(&mut db).await?);
        check_venue(&mut db, venue).await?;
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
        let mut tx = GameTransaction::new(&self.services, db, game).await?.called_by(caller).await?;
        let host = tx.add_participant(&caller.user).await?;
        tx.actor = Some(host);
        Ok((tx, host))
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
        let is_invitation = |offer: &&Offer| match offer.proposal {
            Proposal::Seat { seat, guest, .. } => guest == participant && wanted.contains(seat),
            _ => false,
        };
        let invitations: Vec<_> = tx.game.open_offers().filter(is_invitation).cloned().collect();
        if invitations.is_empty() {
            let Some(seat) = tx.free_seats().iter().find(|&seat| wanted.contains(seat)) else {
                return refuse(TableRefusal::NoFreeSeat);
            };
            tx.seat_player(seat, participant);
            tx.seats_changed().await?;
        }
        for invitation in invitations {
            tx.accept(invitation, participant).await?;
        }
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
        if tx.seated().is_none() {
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
    if db.count_live_games(guild).await? >= MAX_LIVE_GAMES_PER_SERVER {
        return refuse(TableRefusal::TooManyGames { max: MAX_LIVE_GAMES_PER_SERVER });
    }
    Ok(())
}

impl GameTransaction<'_> {
    /// The seats that nobody holds or is asked to take.
    fn free_seats(&self) -> Seats {
        self.game.seats_where(|seat, seat_state| seat_state.is_empty() && self.game.guests(seat).is_empty())
    }

    /// Invites a user to a seat. The host needs no invitation, and takes it at once.
    async fn seat_or_invite(&mut self, host: ParticipantId, seat: Seat, user: &User) -> Result<()> {
        let guest = self.add_participant(user).await?;
        if guest == host {
            self.seat_player(seat, host);
        } else {
            self.add_offer(host, Proposal::Seat { seat, guest, replacing: Vec::new() });
        }
        Ok(())
    }
}
