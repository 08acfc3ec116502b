//! The geometry of flat-topped hexes, in columns of which every second one sits half a hex lower.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::kit::grid;

/// The most columns, and the most rows, of a map.
pub(crate) const LONGEST_SIDE: usize = grid::COLUMN_LETTERS.len();

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "UPPERCASE")]
pub enum Facing {
    N,
    Ne,
    Se,
    S,
    Sw,
    Nw,
}

impl Facing {
    /// Clockwise from north.
    pub const ALL: [Self; 6] = [Self::N, Self::Ne, Self::Se, Self::S, Self::Sw, Self::Nw];

    pub fn name(self) -> &'static str {
        ["N", "NE", "SE", "S", "SW", "NW"][self as usize]
    }

    /// Turned by some hex sides: to starboard if positive.
    #[must_use]
    pub fn turned(self, sides: i8) -> Self {
        Self::ALL[(self as i8 + sides).rem_euclid(6) as usize]
    }

    #[must_use]
    pub fn opposite(self) -> Self {
        self.turned(3)
    }

    /// The hex sides between two facings by the shorter way: 0 to 3.
    pub fn sides_to(self, other: Self) -> u8 {
        let apart = (self as u8).abs_diff(other as u8);
        apart.min(6 - apart)
    }

    fn unit(self) -> Cube {
        [[0, -1, 1], [1, -1, 0], [1, 0, -1], [0, 1, -1], [-1, 1, 0], [-1, 0, 1]][self as usize]
    }
}

/// An offset in cube coordinates, where angles and distances are plain sums.
type Cube = [i32; 3];

fn dot(one: Cube, other: Cube) -> i32 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

/// A hex, counted from 0 at the top left. It may lie off the map. Stored by name, as `"G7"`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Hex {
    pub column: i8,
    pub row: i8,
}

impl Hex {
    /// Whether its column sits half a hex lower than column A.
    pub fn is_low(self) -> bool {
        self.column & 1 == 1
    }

    #[must_use]
    pub fn step(self, facing: Facing) -> Self {
        let low = i8::from(self.is_low());
        let (across, down) = match facing {
            Facing::N => (0, -1),
            Facing::Ne => (1, low - 1),
            Facing::Se => (1, low),
            Facing::S => (0, 1),
            Facing::Sw => (-1, low),
            Facing::Nw => (-1, low - 1),
        };
        Self { column: self.column + across, row: self.row + down }
    }

    pub fn neighbours(self) -> [Self; 6] {
        Facing::ALL.map(|facing| self.step(facing))
    }

    pub fn distance(self, other: Self) -> u8 {
        let [q, r, s] = self.offset_to(other);
        q.abs().max(r.abs()).max(s.abs()) as u8
    }

    /// The facing that points most nearly at another hex.
    pub fn bearing(self, other: Self) -> Facing {
        let offset = self.offset_to(other);
        Facing::ALL.into_iter().min_by_key(|facing| -dot(offset, facing.unit())).unwrap_or(Facing::N)
    }

    /// Whether the line between the centres of two hexes, at most 3 apart, misses all that `blocks` (rule 13).
    pub(crate) fn sees(self, other: Self, blocks: impl Fn(Self) -> bool) -> bool {
        let bearing = self.bearing(other);
        match self.distance(other) {
            0 | 1 => true,
            // Two hexes lie between where the line runs along their common side, and one otherwise.
            2 => self.neighbours().into_iter().any(|between| between.distance(other) == 1 && !blocks(between)),
            _ => !blocks(self.step(bearing)) && !blocks(other.step(bearing.opposite())),
        }
    }

    fn offset_to(self, other: Self) -> Cube {
        let slanted_row = |hex: Self| i32::from(hex.row) - i32::from(hex.column >> 1);
        let (q, r) = (i32::from(other.column) - i32::from(self.column), slanted_row(other) - slanted_row(self));
        [q, r, -q - r]
    }
}

impl fmt::Display for Hex {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", grid::column_letter(self.column as usize), self.row + 1)
    }
}

/// The text that was given in place of a hex's name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotAHex(pub(crate) String);

impl FromStr for Hex {
    type Err = NotAHex;

    fn from_str(typed: &str) -> Result<Self, NotAHex> {
        match grid::parse_cell(typed) {
            Ok((column, row @ ..99)) => Ok(Self { column: column as i8, row: row as i8 }),
            _ => Err(NotAHex(typed.to_owned())),
        }
    }
}

impl From<Hex> for String {
    fn from(hex: Hex) -> Self {
        hex.to_string()
    }
}

impl TryFrom<String> for Hex {
    type Error = NotAHex;

    fn try_from(name: String) -> Result<Self, NotAHex> {
        name.parse()
    }
}

/// Where a ship lies and which way she points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Pose {
    pub hex: Hex,
    pub facing: Facing,
}

impl Pose {
    pub fn bow(self) -> Hex {
        self.hex.step(self.facing)
    }

    pub fn stern(self) -> Hex {
        self.hex.step(self.facing.opposite())
    }

    /// The two hexes to port and the two to starboard.
    pub fn sides(self) -> [Hex; 4] {
        [-2, -1, 1, 2].map(|sides| self.hex.step(self.facing.turned(sides)))
    }

    /// Whether a hex's centre is from 30° to 150° off the bow (rule 13).
    pub fn has_in_arc(self, hex: Hex) -> bool {
        let offset = self.hex.offset_to(hex);
        let ahead = dot(offset, self.facing.unit());
        // cos² ≤ 3/4, in whole numbers so that the limits are met exactly.
        hex != self.hex && 2 * ahead * ahead <= 3 * dot(offset, offset)
    }
}
