//! The grid of squares, and their names.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::Nation;
use crate::errors::Illegal;
use crate::kit::names::fold;
use crate::kit::text::quote;

/// I is left out, as it is easily taken for 1.
const COLUMN_LETTERS: &str = "ABCDEFGHJKLMNOPQRSTUVWXYZ";
pub(super) const LONGEST_SIDE: u8 = COLUMN_LETTERS.len() as u8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub columns: u8,
    pub rows: u8,
}

/// Counted from 0, so that A1 is column 0 of row 0. It is stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

/// The change of column and of row in one step.
pub(super) type Heading = (i8, i8);

impl Board {
    pub fn contains(self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    pub fn starting_row(self, nation: Nation) -> u8 {
        match nation {
            Nation::Americans => 0,
            Nation::British => self.rows - 1,
        }
    }

    pub(super) fn far_corner(self) -> Square {
        Square { column: self.columns - 1, row: self.rows - 1 }
    }

    /// The squares from `start`, which is left out, to the edge.
    pub(super) fn ray(self, start: Square, (across, up): Heading) -> impl Iterator<Item = Square> {
        let step = move |from: &Square| {
            let next =
                Square { column: from.column.checked_add_signed(across)?, row: from.row.checked_add_signed(up)? };
            self.contains(next).then_some(next)
        };
        std::iter::successors(step(&start), step)
    }
}

impl Square {
    pub fn letter(self) -> char {
        COLUMN_LETTERS.as_bytes().get(usize::from(self.column)).map_or('?', |&letter| letter.into())
    }

    /// The number of its row, as players see it.
    pub fn number(self) -> u16 {
        u16::from(self.row) + 1
    }

    /// How many columns and how many rows lie between the two.
    pub(super) fn gaps(self, other: Self) -> (u8, u8) {
        (self.column.abs_diff(other.column), self.row.abs_diff(other.row))
    }

    /// The steps between the two, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> u8 {
        let (columns, rows) = self.gaps(other);
        columns.max(rows)
    }

    /// Whether a line from here, were it endless, could touch the 8 squares around `other`.
    pub(super) fn could_pass(self, heading: Heading, other: Self) -> bool {
        let (across, up) = (i16::from(heading.0), i16::from(heading.1));
        let east = i16::from(other.column) - i16::from(self.column);
        let north = i16::from(other.row) - i16::from(self.row);
        let (ahead, abeam) = (east * across + north * up, east * up - north * across);
        ahead >= 0 && abeam.abs() <= across.abs() + up.abs()
    }

    /// `None` unless the two differ and share a row, a column or a diagonal.
    pub(super) fn heading_to(self, other: Self) -> Option<Heading> {
        let (columns, rows) = self.gaps(other);
        let in_line = self != other && (columns == 0 || rows == 0 || columns == rows);
        in_line.then(|| (other.column.cmp(&self.column) as i8, other.row.cmp(&self.row) as i8))
    }
}

impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.letter(), self.number())
    }
}

impl FromStr for Square {
    type Err = Illegal;

    fn from_str(typed: &str) -> Result<Self, Illegal> {
        let name = fold(typed).to_ascii_uppercase();
        let parts = name.split_at_checked(1);
        match parts.and_then(|(letter, number)| Some((letter, number.parse::<u8>().ok()?.checked_sub(1)?))) {
            Some(("I", _)) => Err(Illegal::wording("There is no column I. The one after H is J.")),
            Some((letter, row)) if let Some(column) = COLUMN_LETTERS.find(letter) => {
                Ok(Self { column: column as u8, row })
            }
            _ => Err(Illegal::wording(format!(
                "{} is not a square. Give a column's letter and then a row's number, as in B3.",
                quote(typed)
            ))),
        }
    }
}

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    type Error = Illegal;

    fn try_from(name: String) -> Result<Self, Illegal> {
        name.parse()
    }
}
