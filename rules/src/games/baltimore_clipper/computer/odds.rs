//! The exact chances of a shot, a sinking and a meeting.

use crate::games::baltimore_clipper::board::{BaltimoreClipper, Nation, Ship};
use crate::games::baltimore_clipper::position::Position;

impl BaltimoreClipper {
    /// The chance that a side's warship gets a shot in her coming move, if the enemy stays put.
    pub(crate) fn shot_chance(&self, at: &Position, nation: Nation) -> f64 {
        let ship = nation.warship();
        if at[ship].fired || at[ship].moved {
            0.0
        } else if at.has_target_in_range(ship) && at.rolled_distance(ship).is_none() {
            1.0
        } else {
            self.meeting_chance(at, ship, nation.enemy().warship())
        }
    }

    /// The chance that one shot by this side ends the game.
    pub(crate) fn sinking_chance(&self, at: &Position, nation: Nation) -> f64 {
        let left = self.segments_left(at, nation.enemy());
        self.warship_of(nation).fire_die.chance(|hits| hits >= left)
    }

    /// The segments that one shot by this side fills, on average.
    pub(crate) fn mean_hits(&self, at: &Position, nation: Nation) -> f64 {
        let left = self.segments_left(at, nation.enemy());
        self.warship_of(nation).fire_die.mean(|hits| hits.min(left).into())
    }

    /// The chance that the MOVE die gives `ship` a line that passes next to `other`, as the ships now lie.
    pub(crate) fn meeting_chance(&self, at: &Position, ship: Ship, other: Ship) -> f64 {
        // A bit for each length of line that does, so that one walk along each heading serves all six faces.
        let mut lengths = 0_u128;
        let (own, quarry) = (at.square(ship), at.square(other));
        for &heading in ship.headings().iter().filter(|&&heading| own.could_pass(heading, quarry)) {
            let mut met = false;
            for (length, square) in (1_u8..).zip(self.open_water(at, ship, heading)) {
                met |= at.would_meet(ship, square, Some(other));
                lengths |= u128::from(met) << length;
            }
        }
        let meets = |distance: u8| lengths >> distance & 1 == 1;
        at.rolled_distance(ship).map_or_else(|| self.move_die(ship).chance(meets), |distance| meets(distance).into())
    }
}
