//! A finished review. It is stored as JSON. Every figure is a share of a whole win, and lists are by side.

use serde::{Deserialize, Serialize};

use crate::game::{Seat, Side, Turn};

/// A turn that moves a side's chances by less than this is no turning point.
const LEAST_TURNING_POINT: f32 = 0.1;
const MOST_TURNING_POINTS: usize = 3;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Review {
    /// Whether the chances come from a net. If not, they are rough.
    pub is_trained: bool,
    /// The chances once the game was set up.
    pub start: Vec<f32>,
    pub turns: Vec<TurnReview>,
    pub sides: Vec<SideReview>,
    /// The costliest first. Each lost more than its estimate could be wrong by.
    pub mistakes: Vec<Decision>,
    /// The order that gained most over the next best.
    pub best: Option<Decision>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct TurnReview {
    pub turn: Turn,
    /// The number of its first order's step.
    pub step: u32,
    /// After its last order. A concession does not change them.
    pub chances: Vec<f32>,
    pub luck: Vec<f32>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct SideReview {
    /// What all the dice gave it, against what they give on average.
    pub luck: f32,
    /// The rest of the swing in its chances: what all sides' choices did, with the dice taken out.
    pub play: f32,
    /// What its own mistakes cost, against the best orders found.
    pub cost: f32,
    /// How far `luck` and `play` could each be off.
    pub error: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decision {
    pub step: u32,
    pub turn: Turn,
    pub seat: Seat,
    pub played: JudgedOrder,
    /// The best of the other orders.
    pub rival: JudgedOrder,
    /// How far the gap between the two could be off.
    pub error: f32,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct JudgedOrder {
    pub order: String,
    pub label: String,
    /// Its side's chances if the rest of the turn is played well, before any die is seen.
    pub chances: f32,
}

impl Decision {
    /// What the order played lost against its rival. It is below 0 if it gained.
    pub fn cost(&self) -> f32 {
        self.rival.chances - self.played.chances
    }
}

impl Review {
    pub fn chances_before(&self, turn: usize) -> &[f32] {
        turn.checked_sub(1).map_or(&self.start, |before| &self.turns[before].chances)
    }

    /// The side that gained most in a turn, and how much.
    pub fn gain_in(&self, turn: usize) -> (Side, f32) {
        let gains =
            self.turns[turn].chances.iter().zip(self.chances_before(turn)).map(|(after, before)| after - before);
        (0..).map(Side).zip(gains).max_by(|(_, one), (_, other)| one.total_cmp(other)).unwrap_or((Side(0), 0.0))
    }

    /// The places in `turns` of the largest swings, in the order that they came.
    pub fn turning_points(&self) -> Vec<usize> {
        let mut turns: Vec<_> =
            (0..self.turns.len()).filter(|&turn| self.gain_in(turn).1 >= LEAST_TURNING_POINT).collect();
        turns.sort_by(|&one, &other| self.gain_in(other).1.total_cmp(&self.gain_in(one).1));
        turns.truncate(MOST_TURNING_POINTS);
        turns.sort_unstable();
        turns
    }
}
