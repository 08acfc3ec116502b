//! The sides of a game, and the seats that command them.

use serde::{Deserialize, Serialize};

use crate::errors::Illegal;
use crate::kit::ids::Id;
use crate::kit::names;

/// A party that can win: an index into [`Lineup::sides`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Side(pub u8);

impl Id for Side {
    fn new(index: usize) -> Self {
        Self(index as u8)
    }

    fn index(self) -> usize {
        self.0.into()
    }
}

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
        names::find("side", typed, sides.filter(|(_, seats)| seats.iter().count() > 1).chain(seats))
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
