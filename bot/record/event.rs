//! An event, which is a tournament or a lesson: many games that are arranged together.

use privateer_rules::{Scenario, Side};
use serde::{Deserialize, Serialize};

use super::game::Person;
use super::ids::{ChannelId, EventId, GameId, GuildId, MessageId, ParticipantId, UserId};
use super::table_state::Terms;
use super::time::Pace;

#[derive(Clone, Debug)]
pub struct Event {
    pub id: EventId,
    pub guild: GuildId,
    pub channel: ChannelId,
    pub scenario: Scenario,
    pub state: EventState,
    /// Its players and organisers, except those who erased their data. Their ids are the event's own.
    pub members: Vec<Person>,
    pub version: u32,
    /// The version that its message shows.
    pub shown: u32,
    pub message: Option<MessageId>,
}

/// It is stored as JSON.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct EventState {
    pub format: Format,
    pub stage: EventStage,
    pub terms: Terms,
    /// The seconds for which a player may pause each game, and for which a holiday stops their clock in it.
    pub allowance: i64,
    pub host: ParticipantId,
    pub last_member: u32,
    /// In the order that they joined, and from the start in the order of their seeds.
    pub entrants: Vec<ParticipantId>,
    pub withdrawn: Vec<ParticipantId>,
    /// The round being played, from 1, and how many there are. Before the start, `rounds` is what was asked for, or 0.
    pub round: u8,
    pub rounds: u8,
    /// A fixture's number is its place here, from 1.
    pub fixtures: Vec<Fixture>,
    pub byes: Vec<(u8, ParticipantId)>,
    /// In a knockout, the places of each round that has been reached. Neighbours meet.
    pub bracket: Vec<Vec<Option<ParticipantId>>>,
    pub rulings: Vec<Ruling>,
    /// Whether a game could not be opened at the last try.
    pub is_held: bool,
    /// When the pupils were last nudged, as a Unix time.
    pub nudged_at: i64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Format {
    RoundRobin,
    Swiss,
    Knockout,
    /// Rounds of games for three or four.
    Tables,
    /// Everyone plays one game of a co-operative title alone.
    BestResult,
    Lesson,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum EventStage {
    SignUp,
    Playing,
    /// A tournament has its winner, or a lesson's write-ups are released.
    Over,
    Cancelled,
}

/// One game of an event. It gets a thread, then a game, and then a result.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fixture {
    pub round: u8,
    /// Who has each seat. `None` is the computer.
    pub seats: Vec<Option<ParticipantId>>,
    pub thread: Option<ChannelId>,
    pub game: Option<GameId>,
    pub result: Option<FixtureResult>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FixtureResult {
    pub verdict: Verdict,
    /// The round that the game ended in, if the rules ended it.
    pub rounds: Option<u16>,
    pub how: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Win(Side),
    Draw,
    /// Nobody scores.
    Void,
}

/// What an organiser did.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ruling {
    pub by: ParticipantId,
    /// A Unix time.
    pub at: i64,
    pub act: Act,
}

/// `fixture` is a fixture's number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Act {
    Awarded {
        fixture: usize,
        verdict: Verdict,
    },
    Corrected {
        fixture: usize,
        verdict: Verdict,
    },
    Extended {
        fixture: usize,
        by: Pace,
    },
    /// `place` now names the substitute, and `former` the player who had it.
    Substituted {
        place: ParticipantId,
        former: ParticipantId,
    },
    Withdrew {
        player: ParticipantId,
    },
}

impl Act {
    /// The number of the one fixture that it is about.
    pub fn fixture(self) -> Option<usize> {
        match self {
            Self::Awarded { fixture, .. } | Self::Corrected { fixture, .. } | Self::Extended { fixture, .. } => {
                Some(fixture)
            }
            Self::Substituted { .. } | Self::Withdrew { .. } => None,
        }
    }
}

impl Fixture {
    pub fn new(round: u8, seats: Vec<Option<ParticipantId>>) -> Self {
        Self { round, seats, thread: None, game: None, result: None }
    }

    /// Its players, without repeats.
    pub fn players(&self) -> Vec<ParticipantId> {
        let mut players: Vec<_> = self.seats.iter().flatten().copied().collect();
        players.dedup();
        players
    }

    pub fn has(&self, player: ParticipantId) -> bool {
        self.seats.contains(&Some(player))
    }
}

impl EventState {
    pub fn is_live(&self) -> bool {
        matches!(self.stage, EventStage::SignUp | EventStage::Playing)
    }

    pub fn is_lesson(&self) -> bool {
        self.format == Format::Lesson
    }

    /// The entrants who have not withdrawn.
    pub fn active(&self) -> impl Iterator<Item = ParticipantId> {
        self.entrants.iter().copied().filter(|entrant| !self.withdrawn.contains(entrant))
    }

    pub fn fixtures_of(&self, player: ParticipantId) -> impl Iterator<Item = &Fixture> {
        self.fixtures.iter().filter(move |fixture| fixture.has(player))
    }
}

impl Event {
    pub fn member(&self, member: ParticipantId) -> Option<&Person> {
        self.members.iter().find(|person| person.participant == member)
    }

    pub fn member_of(&self, user: UserId) -> Option<ParticipantId> {
        self.members.iter().find(|person| person.user == user).map(|person| person.participant)
    }

    pub fn entrant_of(&self, user: UserId) -> Option<ParticipantId> {
        self.member_of(user).filter(|member| self.state.entrants.contains(member))
    }

    pub fn name_of(&self, member: ParticipantId) -> &str {
        self.member(member).map_or("a former player", |person| &person.name)
    }
}
