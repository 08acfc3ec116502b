//! The one interface that every game's rules implement.

use std::fmt::{self, Debug};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::ScenarioError;
use crate::dice::Dice;

/// A validated scenario: the part of a game that never changes.
pub trait Game: Sized + Send + Sync + 'static {
    /// Everything that changes. It is stored after every order, so its JSON form is a released format.
    type Position: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync + 'static;
    /// One decision.
    type Action: Copy + PartialEq + Debug;
    /// Something that happened, with its dice. Stored like a position.
    type Event: Clone + PartialEq + Debug + Serialize + DeserializeOwned + Send + Sync + 'static;

    /// Validates a scenario file.
    fn from_toml(text: &str) -> Result<Self, ScenarioError>;

    /// The scenario's name.
    fn name(&self) -> &str;

    fn lineup(&self) -> &Lineup;

    /// What is allowed but surely not meant, such as a board that a side cannot win, each with its cure.
    fn warnings(&self) -> Vec<String> {
        Vec::new()
    }

    fn start(&self, dice: &mut impl Dice, log: &mut impl Log<Self::Event>) -> Self::Position;

    fn status(&self, at: &Self::Position) -> Status;

    /// Whose turn it is, which differs from who must decide while an opponent is asked to react.
    fn turn(&self, at: &Self::Position) -> Turn;

    /// Whether the decision awaited is a reaction, such as a retreat, that a player may leave to the computer.
    fn awaits_reaction(&self, _at: &Self::Position) -> bool {
        false
    }

    /// Appends all that `seat` may do, the likelier choices first, as menus keep this order.
    fn legal(&self, at: &Self::Position, seat: Seat, into: &mut Vec<Self::Action>);

    /// Carries out an action. A refusal leaves the position as it was and rolls no die.
    fn apply(
        &self,
        at: &mut Self::Position,
        seat: Seat,
        action: Self::Action,
        dice: &mut impl Dice,
        log: &mut impl Log<Self::Event>,
    ) -> Result<(), Illegal>;
}

/// A party that can win: an index into [`Lineup::sides`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Side(pub u8);

/// A place for one decision-maker: an index into [`Lineup::seats`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SideInfo {
    /// As typed in commands and printed in JSON: `loyalists`.
    pub id: String,
    /// As shown to players: `Loyalists`.
    pub name: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SeatInfo {
    pub id: String,
    pub name: String,
    pub side: Side,
}

/// The sides of a scenario and the seats that command them. A side with no seat is run by the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lineup {
    pub sides: Vec<SideInfo>,
    pub seats: Vec<SeatInfo>,
    /// Whether the players may start with seats empty, and share those among themselves.
    pub cooperative: bool,
}

impl Lineup {
    /// One seat for each side, given as `(id, name)`.
    pub fn seat_per_side(sides: &[(&str, &str)]) -> Self {
        let sides: Vec<_> = sides.iter().map(|&(id, name)| SideInfo { id: id.into(), name: name.into() }).collect();
        let seats = (0..)
            .zip(&sides)
            .map(|(index, side)| SeatInfo { id: side.id.clone(), name: side.name.clone(), side: Side(index) })
            .collect();
        Self { sides, seats, cooperative: false }
    }

    pub fn side(&self, side: Side) -> &SideInfo {
        &self.sides[usize::from(side.0)]
    }

    pub fn seat(&self, seat: Seat) -> &SeatInfo {
        &self.seats[usize::from(seat.0)]
    }

    pub fn all_seats(&self) -> Seats {
        (0..).take(self.seats.len()).map(Seat).collect()
    }

    /// The seat, or all the seats of the side, that a player means by `typed`.
    pub fn find_seats(&self, typed: &str) -> Result<Seats, Illegal> {
        let seats_of = |side| self.all_seats().iter().filter(|&seat| self.seat(seat).side == side).collect::<Seats>();
        let sides = (0..).zip(&self.sides).map(|(index, side)| (side.id.as_str(), seats_of(Side(index))));
        let seats = self.all_seats().iter().map(|seat| (self.seat(seat).id.as_str(), Seats::one(seat)));
        crate::names::find("side", typed, sides.filter(|(_, seats)| seats.iter().count() > 1).chain(seats))
    }
}

/// A set of seats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seats(pub u16);

impl Seats {
    pub const NONE: Self = Self(0);

    pub fn one(seat: Seat) -> Self {
        Self(1 << seat.0)
    }

    pub fn contains(self, seat: Seat) -> bool {
        seat.0 < 16 && self.0 >> seat.0 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn first(self) -> Option<Seat> {
        (self.0 != 0).then(|| Seat(self.0.trailing_zeros() as u8))
    }

    pub fn iter(self) -> impl Iterator<Item = Seat> + Clone {
        (0..16).map(Seat).filter(move |&seat| self.contains(seat))
    }
}

impl From<Seat> for Seats {
    fn from(seat: Seat) -> Self {
        Self::one(seat)
    }
}

impl FromIterator<Seat> for Seats {
    fn from_iter<I: IntoIterator<Item = Seat>>(seats: I) -> Self {
        Self(seats.into_iter().fold(0, |bits, seat| bits | 1 << seat.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// These seats may decide; there is at least one.
    Waiting(Seats),
    Over(Outcome),
}

impl Status {
    /// The seats that may decide: none once the game is over.
    pub fn waiting(self) -> Seats {
        match self {
            Self::Waiting(seats) => seats,
            Self::Over(_) => Seats::NONE,
        }
    }

    pub fn outcome(self) -> Option<Outcome> {
        match self {
            Self::Waiting(_) => None,
            Self::Over(outcome) => Some(outcome),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// `None` is a draw.
    pub winner: Option<Side>,
    /// How the game ended, in a few lower-case words that statistics can group by.
    pub how: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turn {
    pub round: u16,
    pub side: Side,
}

/// Why an order is refused, and what would be allowed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// Its number in the game's rulebook; `None` where the fault is in the writing of the order.
    pub rule: Option<u8>,
    pub reason: String,
}

impl Illegal {
    #[cold]
    pub fn by_rule(rule: u8, reason: impl Into<String>) -> Self {
        Self { rule: Some(rule), reason: reason.into() }
    }

    #[cold]
    pub fn wording(reason: impl Into<String>) -> Self {
        Self { rule: None, reason: reason.into() }
    }
}

impl fmt::Display for Illegal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.rule {
            Some(rule) => write!(f, "{} (Rule {rule})", self.reason),
            None => f.write_str(&self.reason),
        }
    }
}

impl std::error::Error for Illegal {}

/// Where a game reports what happens. Events are built lazily, so that a search pays nothing for them.
pub trait Log<E> {
    fn record(&mut self, event: impl FnOnce() -> E);

    /// Gathers a detail of an event yet to be recorded, if this log keeps events at all.
    fn keep<T>(&self, details: &mut Vec<T>, detail: T);
}

impl<E> Log<E> for Vec<E> {
    fn record(&mut self, event: impl FnOnce() -> E) {
        self.push(event());
    }

    fn keep<T>(&self, details: &mut Vec<T>, detail: T) {
        details.push(detail);
    }
}

/// A log that keeps nothing.
pub struct Silent;

impl<E> Log<E> for Silent {
    fn record(&mut self, _: impl FnOnce() -> E) {}

    fn keep<T>(&self, _: &mut Vec<T>, _: T) {}
}
