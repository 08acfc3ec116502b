//! Hits, sinking and capture (rules 7 to 9).

use crate::game::dice::Dice;
use crate::games::baltimore_clipper::action::Course;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, DIE_SIDES, Nation, Square};
use crate::games::baltimore_clipper::event::Shot;
use crate::games::baltimore_clipper::position::{Ending, Position};

impl BaltimoreClipper {
    /// Rolls the FIRE die of the side to act, and fills the enemy's segments.
    pub(crate) fn fire(&self, at: &mut Position, from: Square, dice: &mut impl Dice) -> Shot {
        let (by, enemy) = (at.active, at.active.enemy());
        let roll = dice.roll(DIE_SIDES);
        let hits = self.warship_of(by).fire_die.face(roll);
        at[by.warship()].fired = true;
        at[enemy.warship()].damage += hits.min(self.segments_left(at, enemy));
        Shot { by, from, target: at.square(enemy.warship()), roll, hits, hits_left: self.segments_left(at, enemy) }
    }
}

/// The ending that a shot brings about, if it filled the last segment.
pub fn sinking(shot: Shot) -> Option<Ending> {
    (shot.hits_left == 0).then_some(match shot.by {
        Nation::Americans => Ending::NavySunk,
        Nation::British => Ending::ClipperSunk,
    })
}

/// Where and how a move ends the game, if it does. A shot comes from an earlier square than a capture.
pub fn ending_on_the_way(course: Course, shot: Option<Shot>) -> Option<(Square, Ending)> {
    let sunk = shot.and_then(|shot| Some((shot.from, sinking(shot)?)));
    sunk.or(course.capture_at.map(|square| (square, Ending::MerchantCaptured)))
}
