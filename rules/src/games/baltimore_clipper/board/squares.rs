//! The grid of squares.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::kit::grid::{NotACell, column_letter, parse_cell};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    pub columns: u8,
    pub rows: u8,
}

/// Columns and rows are counted from 0, so that A1 is column 0 of row 0. It is stored by name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Square {
    pub column: u8,
    pub row: u8,
}

/// The change of column and of row in one step.
pub type Heading = (i8, i8);

impl Board {
    pub fn contains(self, square: Square) -> bool {
        square.column < self.columns && square.row < self.rows
    }

    pub(crate) fn far_corner(self) -> Square {
        Square { column: self.columns - 1, row: self.rows - 1 }
    }

    /// The squares from `start`, which is left out, to the edge.
    pub(crate) fn ray(self, start: Square, (across, up): Heading) -> impl Iterator<Item = Square> {
        let step = move |from: &Square| {
            let next =
                Square { column: from.column.checked_add_signed(across)?, row: from.row.checked_add_signed(up)? };
            self.contains(next).then_some(next)
        };
        std::iter::successors(step(&start), step)
    }
}

impl Square {
    pub(crate) fn parse(name: &str) -> Result<Self, NotACell> {
        parse_cell(name).map(|(column, row)| Self { column, row })
    }

    pub fn letter(self) -> char {
        column_letter(self.column.into())
    }

    /// The number of its row, as players see it.
    pub fn number(self) -> u16 {
        u16::from(self.row) + 1
    }

    /// How many columns and how many rows lie between the two.
    pub(crate) fn gaps(self, other: Self) -> (u8, u8) {
        (self.column.abs_diff(other.column), self.row.abs_diff(other.row))
    }

    /// The steps between the two, where a diagonal step counts as one.
    pub fn distance(self, other: Self) -> u8 {
        let (columns, rows) = self.gaps(other);
        columns.max(rows)
    }

    /// Whether a line from here, were it endless, could touch the 8 squares around `other`.
    pub(crate) fn could_pass(self, heading: Heading, other: Self) -> bool {
        let (across, up) = (i16::from(heading.0), i16::from(heading.1));
        let east = i16::from(other.column) - i16::from(self.column);
        let north = i16::from(other.row) - i16::from(self.row);
        let (ahead, abeam) = (east * across + north * up, east * up - north * across);
        ahead >= 0 && abeam.abs() <= across.abs() + up.abs()
    }

    /// `None` unless the two differ and share a row, a column or a diagonal.
    pub(crate) fn heading_to(self, other: Self) -> Option<Heading> {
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

impl From<Square> for String {
    fn from(square: Square) -> Self {
        square.to_string()
    }
}

impl TryFrom<String> for Square {
    /// The stored name that is no square's.
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        Self::parse(&name).map_err(|_| name)
    }
}
