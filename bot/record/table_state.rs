//! A game's state apart from the position: who holds each seat, the open offers, and the clock.

use privateer_rules::{Illegal, Level, Seat, Seats, Side, Turn};
use serde::{Deserialize, Serialize};

use super::holiday::Absence;
use super::ids::{EventId, GameId, InteractionId, ParticipantId, Revision};
use super::standing::StandingOrders;
use super::time::{Pace, TableTime};
use super::turn_clock::{Bank, TurnClock};

/// A seat that misses this many deadlines in a row forfeits.
pub const MAX_TIME_OUTS: u8 = 3;

/// It is stored as JSON, in the `table_state` column.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TableState {
    pub stage: Stage,
    pub terms: Terms,
    /// There is one for each seat of the scenario, in its order.
    #[serde(rename = "chairs")]
    pub seat_states: Vec<SeatState>,
    /// The highest participant id given out. None is reused, or a newcomer would inherit an erased user's steps.
    #[serde(rename = "keys_issued")]
    pub last_participant: u32,
    pub offers: Vec<Offer>,
    pub offers_made: u32,
    pub clock: TurnClock,
    pub pause: Option<Pause>,
    #[serde(rename = "shown")]
    pub announced: Option<AnnouncedTurn>,
    /// The last step that was queued for the log.
    pub logged: Revision,
    pub latest_interaction: InteractionId,
    /// Whether any order has rolled a die, which closes the predictions.
    pub dice_rolled: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub hints_taken: Vec<HintTaken>,
    #[serde(default, skip_serializing_if = "Source::is_built_in")]
    pub source: Source,
    /// The game that this one plays again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rematch_of: Option<GameId>,
    /// A side that has not yet had a turn has a full one.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub banks: Vec<Bank>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub absences: Vec<Absence>,
    /// Whether its first participant opened it for others, so that it stays open with every seat empty.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub is_hosted: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub arrangement: Option<Arrangement>,
}

/// What a tournament or a lesson has fixed for one of its games.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Arrangement {
    pub event: EventId,
    pub is_lesson: bool,
    /// The seconds for which each side may pause, and for which a player's holidays stop their clock.
    pub allowance: i64,
    /// For each player who has taken a holiday, when that allowance runs out.
    pub holiday_limits: Vec<Absence>,
    /// The pupils who may give no order yet.
    pub must_predict: Vec<ParticipantId>,
}

impl Arrangement {
    pub fn new(event: EventId, is_lesson: bool, allowance: i64) -> Self {
        Self { event, is_lesson, allowance, holiday_limits: Vec::new(), must_predict: Vec::new() }
    }
}

impl TableState {
    /// The state of a lobby that has just opened, with every seat empty.
    pub fn lobby(terms: Terms, seats: usize, opened: TableTime) -> Self {
        Self {
            stage: Stage::Lobby,
            terms,
            seat_states: vec![SeatState::default(); seats],
            last_participant: 0,
            offers: Vec::new(),
            offers_made: 0,
            clock: TurnClock::starting(opened),
            pause: None,
            announced: None,
            logged: 0,
            latest_interaction: InteractionId(0),
            dice_rolled: false,
            hints_taken: Vec::new(),
            source: Source::BuiltIn,
            rematch_of: None,
            banks: Vec::new(),
            absences: Vec::new(),
            is_hosted: false,
            arrangement: None,
        }
    }

    /// Removes the offers that an order by `actor` has outdated. A request to undo lasts only until the next order.
    /// An offer to draw or to call the game off lasts until another side has played a turn.
    /// A rival's offer of a silent player's seat lasts until that player is back.
    pub fn lapse_offers(&mut self, actor: Option<ParticipantId>, turn_ended: bool) {
        let holds = |participant, seat: &SeatState| seat.players.contains(&participant);
        let is_rival = |participant, seat: Seat| {
            !holds(participant, &self.seat_states[usize::from(seat.0)])
                && self.seat_states.iter().any(|other| holds(participant, other))
        };
        self.offers.retain(|offer| match offer.proposal {
            _ if offer.declined => !turn_ended,
            Proposal::Undo { .. } => false,
            Proposal::Draw | Proposal::Abandon => {
                !turn_ended || actor.is_none_or(|actor| actor == offer.by || offer.agreed.contains(&actor))
            }
            Proposal::Seat { seat, .. } => {
                !(is_rival(offer.by, seat)
                    && actor.is_some_and(|actor| holds(actor, &self.seat_states[usize::from(seat.0)])))
            }
            Proposal::Replace { .. } => true,
        });
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Playing,
    Over(Ending),
}

/// Where a game's scenario came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Source {
    #[default]
    BuiltIn,
    /// One of the scenarios that the server has added.
    Server,
    /// A file that was attached for this game.
    File,
}

impl Source {
    pub fn is_built_in(&self) -> bool {
        *self == Self::BuiltIn
    }
}

/// What the players agreed to play by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub pace: Pace,
    pub late: LatePolicy,
    pub hints: bool,
}

/// What happens when a deadline is missed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum LatePolicy {
    #[default]
    ComputerPlays,
    Forfeit,
}

/// A level of the computer, stored by its id.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Computer(pub Level);

impl TryFrom<String> for Computer {
    type Error = Illegal;

    fn try_from(id: String) -> Result<Self, Illegal> {
        id.parse().map(Self)
    }
}

impl From<Computer> for String {
    fn from(computer: Computer) -> Self {
        computer.0.id().to_owned()
    }
}

/// Who holds a seat: players, any of whom may give its orders, or else the computer.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct SeatState {
    pub players: Vec<ParticipantId>,
    pub computer: Option<Computer>,
    /// The seat's players when the game began. A loss counts against them even if they leave.
    pub starters: Vec<ParticipantId>,
    /// Those who have left the seat since the game began.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub former: Vec<ParticipantId>,
    /// Whether its side has given the game up. The computer may play it on for the others' sake.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub conceded: bool,
    /// Whether the computer decides those of the seat's reactions that have no standing order.
    pub delegates: bool,
    #[serde(skip_serializing_if = "StandingOrders::is_empty")]
    pub standing_orders: StandingOrders,
    /// The turn that the computer plays for the seat, because its deadline passed.
    #[serde(rename = "covered")]
    pub timed_out_turn: Option<Turn>,
    /// The deadlines missed since the seat's players last gave an order.
    pub time_outs: u8,
    /// The seconds of its pause allowance that the seat has used.
    pub paused_for: i64,
    /// The step at which its players' latest command or tap in their own turn begins.
    pub last_acted: Revision,
    /// Whether its latest order was tapped. Only then may a die be rolled for it, as one who types expects to roll.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    pub taps: bool,
}

impl SeatState {
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.computer.is_none()
    }

    /// Everyone who holds the seat or has held it in play, without repeats. Its present players come first.
    pub fn everyone(&self) -> Vec<ParticipantId> {
        let mut everyone = self.players.clone();
        for &participant in self.starters.iter().chain(&self.former) {
            if !everyone.contains(&participant) {
                everyone.push(participant);
            }
        }
        everyone
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub number: u32,
    pub by: ParticipantId,
    pub proposal: Proposal,
    /// A declined offer is kept until the turn ends, so that it is not made again and again.
    pub declined: bool,
    /// Those who have agreed so far, where several sides must.
    pub agreed: Vec<ParticipantId>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Proposal {
    Draw,
    /// End the game with no result.
    Abandon,
    /// Take back the step `from`, whose order is given, and all since.
    Undo {
        from: Revision,
        order: String,
    },
    /// `guest` is asked to take a seat, in place of some of its players or beside them.
    Seat {
        seat: Seat,
        guest: ParticipantId,
        replacing: Vec<ParticipantId>,
    },
    /// The players in `leaving` give a seat up. Those of them in `asked` must consent first.
    Replace {
        seat: Seat,
        leaving: Vec<ParticipantId>,
        asked: Vec<ParticipantId>,
        successor: Successor,
    },
}

/// Who takes a seat over.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Successor {
    Player(ParticipantId),
    Computer(Computer),
}

/// That a player took a hint. It is kept once for each of their turns, and is no part of the chain of steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HintTaken {
    pub by: ParticipantId,
    pub side: Side,
    pub turn: Turn,
    /// The step whose position the hint was about.
    pub after: Revision,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    pub since: TableTime,
    /// The seat whose allowance it uses. An agreed pause or an organiser's has none, and so has no limit.
    pub charged_to: Option<Seat>,
}

/// What the latest turn message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AnnouncedTurn {
    pub seats: Seats,
    pub turn: Turn,
    pub since: Revision,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<Side>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// The rules ended the game, in the way that they name here.
    Rules(String),
    Resignation,
    Forfeit,
    /// A side was silent for so long that another claimed the game.
    Silence,
    AgreedDraw,
    /// A tournament's organiser decided it.
    Awarded,
    Abandoned,
    Expired,
}

impl Ending {
    pub fn unfinished(cause: Cause) -> Self {
        Self { winner: None, cause }
    }

    /// What the game counts as for a side, if it counts at all.
    pub fn score(&self, side: Side) -> Option<Score> {
        self.has_result().then_some(match self.winner {
            Some(winner) if winner == side => Score::Win,
            Some(_) => Score::Loss,
            None => Score::Draw,
        })
    }

    /// Whether it was won or drawn. A game that every player gave up, with several sides left, was neither.
    pub fn has_result(&self) -> bool {
        self.winner.is_some() || matches!(self.cause, Cause::Rules(_) | Cause::AgreedDraw | Cause::Awarded)
    }
}

impl Cause {
    /// The cause in a few words, as the `how` column stores it.
    pub fn how(&self) -> &str {
        match self {
            Cause::Rules(how) => how,
            Cause::Resignation => "resignation",
            Cause::Forfeit => "forfeit on time",
            Cause::Silence => "claimed after long silence",
            Cause::AgreedDraw => "by agreement",
            Cause::Awarded => "awarded by an organiser",
            Cause::Abandoned => "called off",
            Cause::Expired => "the lobby expired unfilled",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, sqlx::Type)]
#[sqlx(rename_all = "lowercase")]
pub enum Score {
    Win,
    Draw,
    Loss,
}
