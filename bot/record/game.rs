//! A game as it is loaded, and the questions that anyone may ask of it.

use privateer_rules::{Level, Scenario, Seat, Seats, Side, State};
use sha2::{Digest, Sha256};

use super::{
    Chair, ChannelId, Ending, GameId, GuildId, Key, MessageId, Moment, Offer, Proposal, Revision, Settings, Stage,
    Standing, UserId,
};

/// How well the computer plays a turn or a retreat for someone else.
const STAND_IN: Level = Level::Normal;

#[derive(Clone, Debug)]
pub struct Game {
    pub id: GameId,
    pub venue: Venue,
    pub scenario: Scenario,
    pub seed: Seed,
    pub standing: Standing,
    /// Everyone who has had a part in it, less those who erased themselves.
    pub people: Vec<Person>,
    pub revision: Revision,
    pub last_hash: String,
    /// `None` until it starts.
    pub state: Option<State>,
    pub posted: Posted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Venue {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// The channel that holds this one, if this is a thread.
    pub parent: Option<ChannelId>,
}

/// Where a game's posts went.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, sqlx::FromRow)]
pub struct Posted {
    pub card_message: Option<MessageId>,
    pub turn_message: Option<MessageId>,
    /// A thread, or the game's own channel where there can be none.
    pub log_channel: Option<ChannelId>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub key: Key,
    pub user: UserId,
    pub name: String,
    pub settings: Settings,
}

/// What one person wrote about a game.
#[derive(Clone, Debug, PartialEq, Eq, sqlx::FromRow)]
pub struct Writing {
    pub participant: Key,
    pub name: String,
    /// A side's id, or `draw`.
    pub prediction: Option<String>,
    pub reason: Option<String>,
    pub summary: Option<String>,
    pub article: Option<String>,
}

/// The secret that a game's dice come from.
#[derive(Clone, Copy)]
pub struct Seed(pub [u8; 32]);

impl Seed {
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// The same seed for the same number, to repeat a game.
    pub fn from_number(number: u64) -> Self {
        Self(Sha256::digest(number.to_be_bytes()).into())
    }

    /// The commitment that is posted when the game opens.
    pub fn hash(&self) -> String {
        hex::encode(Sha256::digest(self.0))
    }
}

impl std::fmt::Debug for Seed {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Seed(secret)")
    }
}

impl Game {
    pub fn ending(&self) -> Option<&Ending> {
        match &self.standing.stage {
            Stage::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// The winning side's id or `draw`, if the game ended with a result.
    pub fn result(&self) -> Option<&str> {
        let ending = self.ending().filter(|ending| ending.has_result())?;
        Some(ending.winner.map_or("draw", |side| &self.scenario.lineup().side(side).id))
    }

    /// The seed in hexadecimal, once the game is over and never before.
    pub fn revealed_seed(&self) -> Option<String> {
        self.ending().map(|_| hex::encode(self.seed.0))
    }

    /// The log's thread, if it has one of its own.
    pub fn log_thread(&self) -> Option<ChannelId> {
        self.posted.log_channel.filter(|&log| log != self.venue.channel)
    }

    /// The start of the name of any file made from it.
    pub fn file_stem(&self) -> String {
        format!("{}-{}", self.scenario.title().id, self.id)
    }

    pub fn person(&self, key: Key) -> Option<&Person> {
        self.people.iter().find(|person| person.key == key)
    }

    pub fn key_of(&self, user: UserId) -> Option<Key> {
        self.people.iter().find(|person| person.user == user).map(|person| person.key)
    }

    pub fn chair(&self, seat: Seat) -> &Chair {
        &self.standing.chairs[usize::from(seat.0)]
    }

    pub fn chair_mut(&mut self, seat: Seat) -> &mut Chair {
        &mut self.standing.chairs[usize::from(seat.0)]
    }

    pub fn seat_name(&self, seat: Seat) -> &str {
        &self.scenario.lineup().seat(seat).name
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        (0..).map(Side).take(self.scenario.lineup().sides.len())
    }

    /// Whether its players may start it with seats empty.
    pub fn starts_short(&self) -> bool {
        let lineup = self.scenario.lineup();
        lineup.cooperative || lineup.seats.len() > 2
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        self.scenario.lineup().seat(seat).side
    }

    pub fn seats_where(&self, test: impl Fn(Seat, &Chair) -> bool) -> Seats {
        self.scenario.lineup().all_seats().iter().filter(|&seat| test(seat, self.chair(seat))).collect()
    }

    pub fn seats_of(&self, key: Key) -> Seats {
        self.seats_where(|_, chair| chair.players.contains(&key))
    }

    pub fn seats_of_user(&self, user: UserId) -> Seats {
        self.key_of(user).map_or(Seats::NONE, |key| self.seats_of(key))
    }

    /// The players of some seats, each once.
    pub fn players_in(&self, seats: Seats) -> Vec<Key> {
        let mut players: Vec<Key> = seats.iter().flat_map(|seat| self.chair(seat).players.clone()).collect();
        players.sort();
        players.dedup();
        players
    }

    pub fn players(&self) -> Vec<Key> {
        self.players_in(self.scenario.lineup().all_seats())
    }

    /// The players whose agreement someone needs: those of the seats that they do not hold.
    pub fn others(&self, key: Key) -> Vec<Key> {
        self.players_in(self.seats_where(|_, chair| !chair.players.contains(&key)))
    }

    pub fn open_offers(&self) -> impl Iterator<Item = &Offer> {
        self.standing.offers.iter().filter(|offer| !offer.declined)
    }

    /// Those who are asked to take a seat.
    pub fn guests(&self, seat: Seat) -> Vec<Key> {
        let guest = |offer: &Offer| match offer.proposal {
            Proposal::Seat { seat: offered, guest, .. } if offered == seat => Some(guest),
            _ => None,
        };
        self.open_offers().filter_map(guest).collect()
    }

    /// The position, while orders may be given.
    pub fn running(&self) -> Option<&State> {
        self.state.as_ref().filter(|_| self.standing.stage == Stage::Playing && self.standing.pause.is_none())
    }

    /// The level at which the computer must now decide for a seat, if it must.
    pub fn computer_for(&self, seat: Seat) -> Option<Level> {
        let (state, chair) = (self.running()?, self.chair(seat));
        let stands_in = chair.covered == Some(state.turn()) || (chair.delegates && state.awaits_reaction());
        let level = chair.computer.map(|computer| computer.0).or(stands_in.then_some(STAND_IN));
        level.filter(|_| state.status().waiting().contains(seat))
    }

    pub fn next_computer(&self) -> Option<(Seat, Level)> {
        self.scenario.lineup().all_seats().iter().find_map(|seat| Some((seat, self.computer_for(seat)?)))
    }

    /// The seats whose players must act now.
    pub fn awaited(&self) -> Seats {
        let waiting = self.running().map_or(Seats::NONE, |state| state.status().waiting());
        waiting.iter().filter(|&seat| self.computer_for(seat).is_none()).collect()
    }

    /// The awaited seats that a user holds.
    pub fn awaited_of(&self, user: UserId) -> Seats {
        let held = self.seats_of_user(user);
        self.awaited().iter().filter(|&seat| held.contains(seat)).collect()
    }

    pub fn deadline(&self) -> Option<Moment> {
        let allowed = self.standing.terms.pace.seconds().filter(|_| !self.awaited().is_empty())?;
        Some(self.standing.clock.started + allowed)
    }
}
