//! A validated scenario.

use super::board::cargo::Coin;
use super::board::chart::Chart;
use super::board::rulings::Rulings;
use super::position::Position;
use crate::game::Lineup;

#[derive(Clone, Debug)]
pub struct Pirates {
    pub(crate) name: String,
    pub(crate) lineup: Lineup,
    pub(crate) rounds: u16,
    pub(crate) gold_to_win: u16,
    pub(crate) total_gold: u16,
    /// The coin that the side which goes second has at home from the start (rule 4).
    pub(crate) head_start: Option<Coin>,
    pub(crate) rulings: Rulings,
    pub(crate) chart: Chart,
    pub(crate) opening: Position,
}

impl Pirates {
    pub fn chart(&self) -> &Chart {
        &self.chart
    }

    pub fn rulings(&self) -> Rulings {
        self.rulings
    }

    /// The number of the last round.
    pub fn rounds(&self) -> u16 {
        self.rounds
    }

    /// The gold at home that wins at once (rule 36).
    pub fn gold_to_win(&self) -> u16 {
        self.gold_to_win
    }
}
