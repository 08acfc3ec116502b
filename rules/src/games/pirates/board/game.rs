//! A validated scenario.

use super::chart::Chart;
use super::rulings::Rulings;
use crate::game::Lineup;
use crate::games::pirates::position::Position;

#[derive(Clone, Debug)]
pub struct Pirates {
    pub(crate) name: String,
    pub(crate) lineup: Lineup,
    pub(crate) rounds: u16,
    pub(crate) gold_to_win: u16,
    pub(crate) total_gold: u16,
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
