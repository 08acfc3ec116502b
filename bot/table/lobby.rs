//! Opening a game, filling its seats, and starting it.

use privateer_rules::{Level, Scenario, Seat, Seats};

use super::sitting::{GAME_OVER, ONLOOKER, Sitting};
use super::{Answer, Caller, Refusal, Table, User, refuse};
use crate::record::{
    Chair, Computer, Entry, Game, InteractionId, Key, Late, Pace, Post, Posted, Proposal, Seed, Stage, Standing, Terms,
    TurnClock, Venue, chain_root,
};
use crate::store::Db;

/// Far above real use, so that one server cannot fill the bot.
const MOST_LIVE_GAMES_A_SERVER: u32 = 500;

#[derive(Clone, Debug)]
pub struct NewGame {
    pub scenario: Scenario,
    /// The seats that the caller takes.
    pub seats: Seats,
    /// Is asked to take the next seat.
    pub opponent: Option<User>,
    /// Takes every seat left.
    pub computer: Option<Level>,
    /// `None` is the server's default.
    pub pace: Option<Pace>,
    pub late: Late,
    pub hints: bool,
    pub seed: Seed,
}

impl NewGame {
    /// A game with the caller in the first seat and every choice at its default.
    pub fn of(scenario: Scenario) -> Self {
        let (seats, late, seed) = (Seats::one(Seat(0)), Late::default(), Seed::random());
        Self { scenario, seats, opponent: None, computer: None, pace: None, late, hints: true, seed }
    }
}

impl Table {
    /// Refuses unless a game could be opened in a new thread of this place.
    pub async fn check_room(&self, venue: Venue) -> Answer<()> {
        check_room(&mut self.store.read().await?, venue).await
    }

    pub async fn open(&self, caller: &Caller, new: NewGame) -> Answer<Game> {
        let mut db = self.store.write().await?;
        let default_pace = db.config(caller.venue.guild).await?.pace;
        let terms = Terms { pace: new.pace.unwrap_or(default_pace), late: new.late, hints: new.hints };
        let (mut sitting, host) = self.open_lobby(db, caller, new.scenario, terms, new.seed).await?;
        new.seats.iter().for_each(|seat| sitting.seat_player(seat, host));
        if let (Some(opponent), Some(seat)) = (&new.opponent, sitting.free_seats().first()) {
            match sitting.enrol(opponent).await? {
                guest if guest == host => sitting.seat_player(seat, host),
                guest => drop(sitting.add_offer(host, Proposal::Seat { seat, guest, replacing: Vec::new() })),
            }
        }
        if let Some(level) = new.computer {
            if sitting.free_seats().is_empty() {
                return refuse("No seat is left for the computer. Give opponent: or computer:, not both.");
            }
            for seat in sitting.free_seats().iter() {
                sitting.game.chair_mut(seat).computer = Some(Computer(level));
            }
        }
        sitting.seats_changed().await?;
        sitting.rise().await
    }

    /// Opens the game again with the sides swapped. The other players must accept.
    pub async fn rematch(&self, caller: &Caller) -> Answer<Game> {
        let old = self.game(caller).await?;
        if old.ending().is_none() {
            return refuse("Finish this game first. Then /game rematch swaps the sides.");
        }
        if old.seats_of_user(caller.user.id).is_empty() {
            return refuse(ONLOOKER);
        }
        let caller = Caller { venue: old.venue, ..caller.clone() };
        let (db, scenario) = (self.store.write().await?, old.scenario.clone());
        let (mut sitting, host) = self.open_lobby(db, &caller, scenario, old.standing.terms, Seed::random()).await?;
        let mut chairs = old.standing.chairs.clone();
        chairs.rotate_right(1);
        for (seat, chair) in (0..).map(Seat).zip(chairs) {
            sitting.game.chair_mut(seat).computer = chair.computer;
            for person in chair.players.iter().filter_map(|&key| old.person(key)) {
                match sitting.enrol(&User { id: person.user, name: person.name.clone() }).await? {
                    guest if guest == host => sitting.seat_player(seat, host),
                    guest => drop(sitting.add_offer(host, Proposal::Seat { seat, guest, replacing: Vec::new() })),
                }
            }
        }
        sitting.seats_changed().await?;
        sitting.rise().await
    }

    async fn open_lobby(
        &self,
        mut db: Db,
        caller: &Caller,
        scenario: Scenario,
        terms: Terms,
        seed: Seed,
    ) -> Answer<(Sitting<'_>, Key)> {
        let (venue, now) = (caller.venue, self.now_in(&mut db).await?);
        check_room(&mut db, venue).await?;
        if db.live_game(venue.channel).await?.is_some() {
            return Err(Refusal::ChannelTaken);
        }
        let standing = Standing {
            stage: Stage::Lobby,
            terms,
            chairs: vec![Chair::default(); scenario.lineup().seats.len()],
            keys_issued: 0,
            offers: Vec::new(),
            offers_made: 0,
            clock: TurnClock { started: now.moment, ..TurnClock::default() },
            pause: None,
            shown: None,
            logged: 0,
            latest_interaction: InteractionId(0),
            dice_rolled: false,
        };
        let game = Game {
            id: db.insert_game(venue, &scenario, seed, now.unix).await?,
            last_hash: chain_root(scenario.title().id, scenario.text(), &seed.hash()),
            venue,
            scenario,
            seed,
            standing,
            people: Vec::new(),
            revision: 0,
            state: None,
            posted: Posted::default(),
        };
        let mut sitting = self.sitting(db, game).await?.called_by(caller).await?;
        let host = sitting.enrol(&caller.user).await?;
        sitting.actor = Some(host);
        Ok((sitting, host))
    }

    /// Takes a seat that the caller is asked to, or else a free one. `side` narrows the choice.
    pub async fn join(&self, caller: &Caller, side: Option<&str>) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        let lineup = sitting.game.scenario.lineup();
        let wanted = side.map_or(Ok(lineup.all_seats()), |typed| lineup.find_seats(typed))?;
        if sitting.game.ending().is_some() {
            return refuse(GAME_OVER);
        }
        let key = sitting.enrol(&caller.user).await?;
        sitting.actor = Some(key);
        let is_invitation = |proposal: &Proposal| matches!(*proposal, Proposal::Seat { seat, guest, .. } if guest == key && wanted.contains(seat));
        let invitations: Vec<_> = sitting.game.open_offers().filter(|o| is_invitation(&o.proposal)).cloned().collect();
        if invitations.is_empty() {
            let Some(seat) = sitting.free_seats().iter().find(|&seat| wanted.contains(seat)) else {
                return refuse(
                    "No such seat is free: it is taken, or held for someone who was challenged. Its player can add \
                     you with /game invite.",
                );
            };
            sitting.seat_player(seat, key);
            sitting.seats_changed().await?;
        }
        for invitation in invitations {
            sitting.accept(invitation, key).await?;
        }
        sitting.rise().await
    }

    /// Starts with seats empty. The players of a co-operative game share those; in any other, the computer takes them.
    pub async fn start_short(&self, caller: &Caller) -> Answer<Game> {
        let mut sitting = self.sit(caller).await?;
        if sitting.game.standing.stage != Stage::Lobby {
            return refuse("This game has already started.");
        }
        if !sitting.game.starts_short() {
            return refuse("This game starts by itself when every seat is filled. You may take both with /game join.");
        }
        if sitting.seated().is_none() {
            return refuse("Take a seat first, with /game join.");
        }
        for seat in sitting.game.seats_where(|_, chair| chair.is_empty()).iter() {
            if !sitting.game.scenario.lineup().cooperative {
                sitting.game.chair_mut(seat).computer = Some(Computer(Level::Normal));
                continue;
            }
            let least_busy =
                sitting.game.players().into_iter().min_by_key(|&key| sitting.game.seats_of(key).iter().count());
            least_busy.into_iter().for_each(|key| sitting.seat_player(seat, key));
        }
        sitting.seats_changed().await?;
        sitting.rise().await
    }
}

async fn check_room(db: &mut Db, venue: Venue) -> Answer<()> {
    let Some(guild) = venue.guild else { return Ok(()) };
    let allowed = db.config(Some(guild)).await?.channels;
    if !allowed.is_empty() && !allowed.iter().any(|&channel| channel == venue.channel || Some(channel) == venue.parent)
    {
        return refuse("This server does not allow games in this channel. /config lists the channels that do.");
    }
    if db.count_live_games(guild).await? >= MOST_LIVE_GAMES_A_SERVER {
        return refuse(format!("This server has {MOST_LIVE_GAMES_A_SERVER} games going, the limit. End one first."));
    }
    Ok(())
}

impl Sitting<'_> {
    /// The seats that nobody holds or is asked to take.
    fn free_seats(&self) -> Seats {
        self.game.seats_where(|seat, chair| chair.is_empty() && self.game.guests(seat).is_empty())
    }

    pub(super) fn seat_player(&mut self, seat: Seat, key: Key) {
        let delegates = self.game.person(key).is_some_and(|person| person.settings.delegates);
        let chair = self.game.chair_mut(seat);
        if chair.players.is_empty() {
            (chair.computer, chair.delegates) = (None, delegates);
        }
        if !chair.players.contains(&key) {
            chair.players.push(key);
        }
    }

    /// Brings the game's card up to date, and starts the game if its lobby is full.
    pub(super) async fn seats_changed(&mut self) -> Answer<()> {
        self.post(Post::Card);
        if self.game.standing.stage != Stage::Lobby || self.game.standing.chairs.iter().any(Chair::is_empty) {
            return Ok(());
        }
        self.game.standing.stage = Stage::Playing;
        for chair in &mut self.game.standing.chairs {
            chair.starters.clone_from(&chair.players);
        }
        // Whoever fills the last seat is there already, and needs no ping.
        self.awaited_before.extend(self.actor);
        self.post(Post::OpenLog);
        let mut dice = self.dice();
        let (state, events) = self.game.scenario.start(&mut dice);
        self.append(Entry::Start, dice.rolls, &events, state).await
    }
}
