//! A game as it is loaded from the store, and what can be read from it.

use privateer_rules::{Level, Lineup, Reaction, Scenario, Seat, Seats, Side, State};
use sha2::{Digest, Sha256};

use super::ids::{ChannelId, EventId, GameId, GuildId, MessageId, ParticipantId, Revision, UserId};
use super::preferences::Settings;
use super::standing::StandingOrder;
use super::table_state::{Ending, Offer, Proposal, SeatState, Stage, TableState};
use super::time::TableTime;

/// How well the computer plays a turn or a retreat for someone else.
const SUBSTITUTE_LEVEL: Level = Level::Normal;

/// The result id of a drawn game. Any other result is the id of the winning side.
pub const DRAW: &str = "draw";

/// Each result that a game can have, as its id and its name.
pub fn possible_results(lineup: &Lineup) -> Vec<(&str, &str)> {
    lineup.sides.iter().map(|side| (side.id.as_str(), side.name.as_str())).chain([(DRAW, "Draw")]).collect()
}

/// The name of the result with this id.
pub fn result_name<'a>(lineup: &'a Lineup, id: &'a str) -> &'a str {
    possible_results(lineup).into_iter().find(|&(known, _)| known == id).map_or(id, |(_, name)| name)
}

#[derive(Clone, Debug)]
pub struct Game {
    pub id: GameId,
    pub venue: Venue,
    pub scenario: Scenario,
    pub seed: Seed,
    pub table_state: TableState,
    /// Everyone who has had a part in the game, except those who erased their data.
    pub people: Vec<Person>,
    pub revision: Revision,
    pub last_hash: String,
    /// The position, which is `None` until the game starts.
    pub state: Option<State>,
    pub post_ids: PostIds,
}

/// Where a game is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    pub guild: Option<GuildId>,
    pub channel: ChannelId,
    /// The channel that holds this one, if this is a thread.
    pub parent: Option<ChannelId>,
}

/// The messages and the thread that the bot has made for a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PostIds {
    pub card_message: Option<MessageId>,
    pub turn_message: Option<MessageId>,
    /// The log's thread, or the game's own channel if no thread could be made.
    pub log_channel: Option<ChannelId>,
    /// The entry that a delivery has just added to the log. It is `None` in a game as it is loaded.
    pub new_log_message: Option<MessageId>,
}

/// A user who has a part in a game: a player, a guest, an organiser who acted, or an onlooker who predicted.
#[derive(Clone, Debug, PartialEq)]
pub struct Person {
    pub participant: ParticipantId,
    pub user: UserId,
    pub name: String,
    pub settings: Settings,
}

/// One person's prediction and write-up of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Writing {
    pub participant: ParticipantId,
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

    /// Gives the same seed for the same number, so that a game can be repeated.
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
        match &self.table_state.stage {
            Stage::Over(ending) => Some(ending),
            _ => None,
        }
    }

    /// The winning side's id or `draw`, if the game ended with a result.
    pub fn result(&self) -> Option<&str> {
        let ending = self.ending().filter(|ending| ending.has_result())?;
        Some(ending.winner.map_or(DRAW, |side| &self.scenario.lineup().side(side).id))
    }

    /// The seed in hexadecimal, once the game is over and never before.
    pub fn revealed_seed(&self) -> Option<String> {
        self.ending().map(|_| hex::encode(self.seed.0))
    }

    /// The log's thread, if it has one of its own.
    pub fn log_thread(&self) -> Option<ChannelId> {
        self.post_ids.log_channel.filter(|&log| log != self.venue.channel)
    }

    /// The start of the name of any file that is made from this game.
    pub fn file_stem(&self) -> String {
        format!("{}-{}", self.scenario.title().id, self.id)
    }

    pub fn person(&self, participant: ParticipantId) -> Option<&Person> {
        self.people.iter().find(|person| person.participant == participant)
    }

    pub fn participant_of(&self, user: UserId) -> Option<ParticipantId> {
        self.people.iter().find(|person| person.user == user).map(|person| person.participant)
    }

    pub fn seat_state(&self, seat: Seat) -> &SeatState {
        &self.table_state.seat_states[usize::from(seat.0)]
    }

    pub fn seat_state_mut(&mut self, seat: Seat) -> &mut SeatState {
        &mut self.table_state.seat_states[usize::from(seat.0)]
    }

    pub fn seat_name(&self, seat: Seat) -> &str {
        &self.scenario.lineup().seat(seat).name
    }

    pub fn sides(&self) -> impl Iterator<Item = Side> + use<> {
        (0..).map(Side).take(self.scenario.lineup().sides.len())
    }

    /// Whether its players may start it with seats empty.
    pub fn can_start_early(&self) -> bool {
        let lineup = self.scenario.lineup();
        lineup.cooperative || lineup.seats.len() > 2
    }

    pub fn side_of(&self, seat: Seat) -> Side {
        self.scenario.lineup().seat(seat).side
    }

    pub fn seats_where(&self, test: impl Fn(Seat, &SeatState) -> bool) -> Seats {
        self.scenario.lineup().all_seats().iter().filter(|&seat| test(seat, self.seat_state(seat))).collect()
    }

    pub fn seats_of(&self, participant: ParticipantId) -> Seats {
        self.seats_where(|_, seat_state| seat_state.players.contains(&participant))
    }

    pub fn seats_of_user(&self, user: UserId) -> Seats {
        self.participant_of(user).map_or(Seats::NONE, |participant| self.seats_of(participant))
    }

    /// The players of these seats, without repeats.
    pub fn players_in(&self, seats: Seats) -> Vec<ParticipantId> {
        let mut players: Vec<ParticipantId> =
            seats.iter().flat_map(|seat| self.seat_state(seat).players.clone()).collect();
        players.sort();
        players.dedup();
        players
    }

    pub fn players(&self) -> Vec<ParticipantId> {
        self.players_in(self.scenario.lineup().all_seats())
    }

    /// The seats that someone holds, or has held since the game began.
    pub fn seats_played_by(&self, participant: ParticipantId) -> Seats {
        self.seats_where(|_, seat_state| seat_state.everyone().contains(&participant))
    }

    /// Whether someone has sat on more than one side.
    pub fn sat_on_two_sides(&self, participant: ParticipantId) -> bool {
        let mut sides = self.seats_played_by(participant).iter().map(|seat| self.side_of(seat));
        sides.next().is_some_and(|first| sides.any(|side| side != first))
    }

    /// The players whose agreement someone needs: all but those who hold the very same seats.
    pub fn others(&self, participant: ParticipantId) -> Vec<ParticipantId> {
        let own = self.seats_of(participant);
        self.players().into_iter().filter(|&player| self.seats_of(player) != own).collect()
    }

    pub fn open_offers(&self) -> impl Iterator<Item = &Offer> {
        self.table_state.offers.iter().filter(|offer| !offer.declined)
    }

    /// Those who are invited to take this seat.
    pub fn guests(&self, seat: Seat) -> Vec<ParticipantId> {
        let guest = |offer: &Offer| match offer.proposal {
            Proposal::Seat { seat: offered, guest, .. } if offered == seat => Some(guest),
            _ => None,
        };
        self.open_offers().filter_map(guest).collect()
    }

    /// The seats that nobody holds or is asked to take.
    pub fn free_seats(&self) -> Seats {
        self.seats_where(|seat, seat_state| seat_state.is_empty() && self.guests(seat).is_empty())
    }

    /// The lesson that this game is a part of.
    pub fn lesson(&self) -> Option<EventId> {
        self.table_state.arrangement.as_ref().filter(|it| it.is_lesson).map(|it| it.event)
    }

    /// The position, while orders may be given.
    pub fn running(&self) -> Option<&State> {
        self.state.as_ref().filter(|_| self.table_state.stage == Stage::Playing && self.table_state.pause.is_none())
    }

    /// A seat's own standing order, or else its first player's default.
    pub fn standing_order(&self, seat: Seat, kind: &Reaction) -> Option<StandingOrder> {
        let seat_state = self.seat_state(seat);
        let default = || self.person(*seat_state.players.first()?)?.settings.standing_orders.get(kind.id);
        let set = seat_state.standing_orders.get(kind.id).or_else(default);
        set.cloned().or(seat_state.delegates.then_some(StandingOrder::Computer))
    }

    /// The level at which the computer must now decide for a seat, if it must.
    pub fn computer_for(&self, seat: Seat) -> Option<Level> {
        let (state, seat_state) = (self.running()?, self.seat_state(seat));
        let standing_order = state.reaction().and_then(|(_, kind)| self.standing_order(seat, kind));
        let substitutes =
            seat_state.timed_out_turn == Some(state.turn()) || standing_order == Some(StandingOrder::Computer);
        let level = seat_state.computer.map(|computer| computer.0).or(substitutes.then_some(SUBSTITUTE_LEVEL));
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

    /// The seconds that the present clock allows.
    pub fn time_allowed(&self) -> Option<i64> {
        self.table_state.clock.allowed.or(self.table_state.terms.pace.seconds())
    }

    /// When the turn is due. There is no such time while the game's posts cannot be delivered.
    pub fn deadline(&self) -> Option<TableTime> {
        self.expected_deadline().filter(|_| !self.table_state.clock.held)
    }

    /// When the turn is due if every post is delivered now.
    pub fn expected_deadline(&self) -> Option<TableTime> {
        let allowed = self.time_allowed().filter(|_| !self.awaited().is_empty())?;
        Some(self.table_state.clock.started + allowed)
    }

    /// The seconds that have been charged to those who must act.
    pub fn seconds_used(&self, now: TableTime) -> i64 {
        let TableState { clock, pause, .. } = &self.table_state;
        clock.stopped_after.unwrap_or_else(|| (pause.map_or(now, |pause| pause.since) - clock.started).max(0))
    }

    /// The seconds from a Unix time to the end of a participant's quiet hours.
    pub fn quiet_for(&self, participant: ParticipantId, unix: i64) -> i64 {
        self.person(participant).map_or(0, |person| person.settings.quiet_for(unix))
    }
}
