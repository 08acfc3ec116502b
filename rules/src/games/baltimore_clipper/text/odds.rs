//! The odds of a shot, in words.

use crate::game::Odds;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Nation};
use crate::games::baltimore_clipper::position::Position;

impl BaltimoreClipper {
    pub(crate) fn shot_odds(&self, at: &Position, by: Nation) -> Odds {
        let (target, left) = (by.enemy().warship().name(), self.segments_left(at, by.enemy()));
        Odds {
            chances: vec![(format!("The {target} sinks"), self.sinking_chance(at, by))],
            averages: vec![(format!("Hits, of the {left} she has left"), self.mean_hits(at, by))],
        }
    }
}
