//! How a chase stands.

use super::weights::{BEST_QUIET_PROSPECTS, DAMAGE_COST, DOUBT, HALVING_DISTANCE, HALVING_MOVES, THREAT_AFTER_EVASION};
use crate::game::Side;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Nation, Ship};
use crate::games::baltimore_clipper::position::{Phase, Position};

impl BaltimoreClipper {
    pub(crate) fn evaluation(&self, at: &Position, side: Side) -> f32 {
        let american = if matches!(at.phase, Phase::Placing(_)) { 0.5 } else { self.prospects(at) };
        let own = if side == Nation::Americans.side() { american } else { 1.0 - american };
        (DOUBT + own * (1.0 - 2.0 * DOUBT)) as f32
    }

    /// About how likely the Americans are to win: each side's next blow in its turn, and then the long run.
    fn prospects(&self, at: &Position) -> f64 {
        let clipper_moves = self.clipper_moves_left(at);
        let capture = if clipper_moves > 0 { self.meeting_chance(at, Ship::Clipper, Ship::Merchant) } else { 0.0 };
        let sinking = self.shot_chance(at, Nation::British) * self.sinking_chance(at, Nation::British);
        let quiet = self.quiet_prospects(at, clipper_moves);
        let or_else = |chance: f64, rest: f64| chance + (1.0 - chance) * rest;
        match at.active {
            Nation::Americans => or_else(capture, quiet * (1.0 - sinking * THREAT_AFTER_EVASION)),
            Nation::British => {
                let capture = if at[Ship::Merchant].moved { capture } else { capture * THREAT_AFTER_EVASION };
                (1.0 - sinking) * or_else(capture, quiet)
            }
        }
    }

    fn quiet_prospects(&self, at: &Position, clipper_moves: u16) -> f64 {
        let distance = f64::from(at.square(Ship::Clipper).distance(at.square(Ship::Merchant)));
        let nearness = HALVING_DISTANCE / (HALVING_DISTANCE + distance);
        let time = f64::from(clipper_moves) / (f64::from(clipper_moves) + HALVING_MOVES);
        let [own_damage, navy_damage] =
            Nation::ALL.map(|nation| f64::from(at[nation.warship()].damage) / f64::from(self.warship_of(nation).hits));
        let by_capture = BEST_QUIET_PROSPECTS * nearness * (1.0 - DAMAGE_COST * own_damage);
        // Hits on the Navy are worth little until she is near to sinking.
        time * (by_capture + (1.0 - by_capture) * navy_damage.powi(2) / 2.0)
    }

    pub(crate) fn clipper_moves_left(&self, at: &Position) -> u16 {
        let has_one_this_round = at.active == Nation::Americans || at.first == Some(Nation::British);
        self.rounds - at.round + u16::from(has_one_this_round)
    }
}
