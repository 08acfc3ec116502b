//! Sets of hexes, for finding every move at once.

use super::hex::{Facing, Hex, LONGEST_SIDE};

/// A set of hexes, a word to a column, so that a whole set can sail one step at once.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct HexSet([u32; LONGEST_SIDE]);

impl HexSet {
    pub fn contains(&self, hex: Hex) -> bool {
        let column = self.0.get(hex.column as usize);
        column.and_then(|rows| rows.checked_shr(hex.row as u32)).is_some_and(|rows| rows & 1 == 1)
    }

    pub fn insert(&mut self, hex: Hex) {
        self.0[hex.column as usize] |= 1 << hex.row;
    }

    pub fn remove(&mut self, hex: Hex) {
        self.0[hex.column as usize] &= !(1 << hex.row);
    }

    pub fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(rows, more)| *rows |= more);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// The hexes of `open` that lie one step on from these.
    pub fn stepped(&self, facing: Facing, open: &Self) -> Self {
        let mut next = Self::default();
        for parity in 0..2 {
            let moved = Hex { column: parity as i8, row: 1 }.step(facing);
            let across = isize::from(moved.column) - parity as isize;
            for column in (parity..LONGEST_SIDE).step_by(2) {
                let to = column.wrapping_add_signed(across);
                if to < LONGEST_SIDE {
                    next.0[to] = self.0[column] << moved.row >> 1 & open.0[to];
                }
            }
        }
        next
    }

    /// By column, then row.
    pub fn iter(self) -> impl Iterator<Item = Hex> {
        (0..).zip(self.0).flat_map(|(column, mut rows)| {
            std::iter::from_fn(move || {
                let row = (rows != 0).then(|| rows.trailing_zeros() as i8)?;
                rows &= rows - 1;
                Some(Hex { column, row })
            })
        })
    }
}
