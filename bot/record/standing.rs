//! How things stand at a table, apart from the position: who sits where, what is on offer, and the clock.

use privateer_rules::{Illegal, Level, Seat, Seats, Side, Turn};
use serde::{Deserialize, Serialize};

use super::{InteractionId, Key, Moment, Pace, Revision};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Standing {
    pub stage: Stage,
    pub terms: Terms,
    /// One for each seat.
    pub chairs: Vec<Chair>,
    /// Keys are not reused, or a newcomer would inherit the steps of someone erased.
    pub keys_issued: u32,
    pub offers: Vec<Offer>,
    pub offers_made: u32,
    pub clock: TurnClock,
    pub pause: Option<Pause>,
    pub shown: Option<Shown>,
    /// The last step that the log has been given.
    pub logged: Revision,
    pub latest_interaction: InteractionId,
    /// Whether any order has rolled a die, which closes the predictions.
    pub dice_rolled: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    Lobby,
    Playing,
    Over(Ending),
}

/// What the players agreed to play by.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub pace: Pace,
    pub late: Late,
    pub hints: bool,
}

/// What a missed deadline brings.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Late {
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
pub struct Chair {
    pub players: Vec<Key>,
    pub computer: Option<Computer>,
    /// Its players when the game began. They answer for the result even if they leave.
    pub starters: Vec<Key>,
    /// Its reactions are left to the computer.
    pub delegates: bool,
    /// A turn that the computer plays for it, after a time-out.
    pub covered: Option<Turn>,
    /// Deadlines missed since its players last gave an order.
    pub time_outs: u8,
    /// Seconds of one-sided pause used.
    pub paused_for: i64,
    pub last_acted: Revision,
}

impl Chair {
    pub fn is_empty(&self) -> bool {
        self.players.is_empty() && self.computer.is_none()
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Offer {
    pub number: u32,
    pub by: Key,
    pub proposal: Proposal,
    /// A declined offer is kept until the turn ends, so that it is not made again and again.
    pub declined: bool,
    /// Who has said yes so far, where several sides must.
    pub agreed: Vec<Key>,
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
        guest: Key,
        replacing: Vec<Key>,
    },
}

/// The time taken by those who must act.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct TurnClock {
    /// The hand-over or the lobby's opening, moved on by the length of any pause.
    pub started: Moment,
    /// What the players before had used, which an undo of their last order gives back to them.
    pub earlier_used: i64,
    pub warned: bool,
    pub nudges: Vec<Nudge>,
}

/// A reminder that was sent.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Nudge {
    pub to: Key,
    pub at: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pause {
    pub since: Moment,
    /// The seat whose allowance it uses; `None` if it is agreed or an organiser's, and has no limit.
    pub charged_to: Option<Seat>,
}

/// What the latest turn message is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shown {
    pub seats: Seats,
    pub turn: Turn,
    pub since: Revision,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ending {
    pub winner: Option<Side>,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Cause {
    /// With the rules' own words for how.
    Rules(String),
    Resignation,
    Forfeit,
    Silence,
    AgreedDraw,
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

    pub fn has_result(&self) -> bool {
        !matches!(self.cause, Cause::Abandoned | Cause::Expired)
    }

    pub fn how(&self) -> &str {
        match &self.cause {
            Cause::Rules(how) => how,
            Cause::Resignation => "resignation",
            Cause::Forfeit => "forfeit on time",
            Cause::Silence => "claimed after long silence",
            Cause::AgreedDraw => "by agreement",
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
