//! A position as a net sees it: a sparse row for each thing on the board, and one for the whole.

use std::ops::Range;

use crate::game::Side;

/// The kinds of thing that a game may describe. Each kind has its own weights, and its rows are summed.
pub const POOLS: usize = 4;
/// The most inputs in a thing's row.
pub const ROW_INPUTS: usize = 384;
/// The most inputs in the row for the whole position.
pub const WHOLE_INPUTS: usize = 512;

/// The last two of those say which side is the weaker player, if either is.
const WEAKER_INPUTS: usize = WHOLE_INPUTS - 2;

/// Keeps the logarithm of a sure thing finite.
const LEAST_CHANCE: f32 = 0.002;

pub fn log_odds(chance: f32) -> f32 {
    let chance = chance.clamp(LEAST_CHANCE, 1.0 - LEAST_CHANCE);
    (chance / (1.0 - chance)).ln()
}

/// An input that is not 0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Input {
    pub index: u16,
    pub value: f32,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Features {
    /// The side whose chances the net gives.
    side: u8,
    /// The hand-written evaluation for that side, which the net corrects.
    by_hand: f32,
    inputs: Vec<Input>,
    /// Each thing's pool, and its inputs.
    rows: Vec<(usize, Range<usize>)>,
    whole: Vec<Input>,
}

impl Features {
    /// Starts a new position, and keeps the room of the last.
    pub fn begin(&mut self, side: Side, by_hand: f32) {
        (self.side, self.by_hand) = (side.0, by_hand);
        self.inputs.clear();
        self.rows.clear();
        self.whole.clear();
    }

    /// Describes one thing. Every row of a pool must write the same inputs in the same order.
    #[inline]
    pub fn row(&mut self, pool: usize, write: impl FnOnce(&mut RowWriter)) {
        let start = self.inputs.len();
        let mut writer = RowWriter { inputs: &mut self.inputs, next: pool * ROW_INPUTS };
        write(&mut writer);
        assert!(writer.next <= (pool + 1) * ROW_INPUTS, "a row has too many inputs");
        self.rows.push((pool, start..self.inputs.len()));
    }

    /// Describes the position as a whole.
    #[inline]
    pub fn whole(&mut self, write: impl FnOnce(&mut RowWriter)) {
        let prior = self.prior();
        let mut writer = RowWriter { inputs: &mut self.whole, next: 0 };
        writer.scale(prior * 2.0 + 8.0, 16);
        write(&mut writer);
        assert!(writer.next <= WEAKER_INPUTS, "the whole has too many inputs");
    }

    /// Says that a side's player has no learned value, and so makes the mistakes that rules of thumb lead to.
    pub fn mark_weaker(&mut self, side: Option<Side>) {
        let input = |side: Side| Input { index: WEAKER_INPUTS as u16 + u16::from(side.0 == self.side), value: 1.0 };
        self.whole.extend(side.map(input));
    }

    pub fn side(&self) -> Side {
        Side(self.side)
    }

    pub fn by_hand(&self) -> f32 {
        self.by_hand
    }

    /// The log-odds of the hand-written evaluation.
    pub fn prior(&self) -> f32 {
        log_odds(self.by_hand)
    }

    #[inline]
    pub fn rows(&self) -> impl Iterator<Item = (usize, &[Input])> {
        self.rows.iter().map(|(pool, range)| (*pool, &self.inputs[range.clone()]))
    }

    pub fn whole_inputs(&self) -> &[Input] {
        &self.whole
    }
}

/// Each call takes the next inputs of a row, so a game never numbers them.
pub struct RowWriter<'a> {
    inputs: &'a mut Vec<Input>,
    next: usize,
}

impl RowWriter<'_> {
    #[inline]
    fn set(&mut self, offset: usize, value: f32) {
        self.inputs.push(Input { index: (self.next + offset) as u16, value });
    }

    /// One input for each number from 1 to `most`, where any greater number counts as `most`. A 0 costs no time.
    #[inline]
    pub fn count(&mut self, number: impl Into<i32>, most: usize) -> &mut Self {
        let number = number.into();
        if number > 0 {
            self.set((number as usize).min(most) - 1, 1.0);
        }
        self.next += most;
        self
    }

    /// One input for each pair of two counts, for numbers that mean little apart.
    #[inline]
    pub fn cross(&mut self, one: (impl Into<i32>, u8), other: (impl Into<i32>, u8)) -> &mut Self {
        let (rows, columns) = (i32::from(one.1), i32::from(other.1));
        let place = one.0.into().clamp(0, rows) * (columns + 1) + other.0.into().clamp(0, columns);
        self.count(place + 1, ((rows + 1) * (columns + 1)) as usize)
    }

    #[inline]
    pub fn flag(&mut self, is_set: bool) -> &mut Self {
        self.count(is_set, 1)
    }

    /// A real number from 0 to `most`, shared between the inputs of the two whole numbers beside it.
    #[inline]
    pub fn scale(&mut self, number: f32, most: usize) -> &mut Self {
        let number = number.clamp(0.0, most as f32);
        let below = (number as usize).min(most - 1);
        let share = number - below as f32;
        if below > 0 {
            self.set(below - 1, 1.0 - share);
        }
        if share > 0.0 {
            self.set(below, share);
        }
        self.next += most;
        self
    }
}
