//! Ways toward an island other than the shortest: keeping away from guns, or with a shot on the way.

use std::cmp::Reverse;

use super::intentions::ending_with;
use crate::games::pirates::action::Course;
use crate::games::pirates::board::chart::IslandId;
use crate::games::pirates::board::hex::Hex;
use crate::games::pirates::board::roster::ShipId;
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::Ship;
use crate::games::pirates::position::{Phase, Position};

/// How many of a ship's destinations get detours.
const DESTINATIONS_IN_DEPTH: usize = 2;
/// The hexes of progress that a detour gives up to be out of reach of one enemy cannon.
const DETOUR_A_GUN: u16 = 2;

pub(crate) struct Detour {
    pub course: Course,
    pub island: IslandId,
    /// The enemy that she can then fire on, if that is its point.
    pub target: Option<ShipId>,
}

impl Pirates {
    pub(crate) fn detours(&self, at: &Position, ship: &Ship, courses: &[Course]) -> Vec<Detour> {
        let open_water: Vec<_> =
            ending_with(courses, None).map(|course| (course, guns_in_reach(at, ship, course.to.hex))).collect();
        let may_fire = at.phase == Phase::Ordering && ship.may_fire();
        let targets =
            at.fleet(ship.owner.enemy()).filter(|enemy| may_fire && ship.hexes_out_of_reach(enemy.pose.hex) < 3);
        let broadsides: Vec<_> =
            targets.map(|enemy| (enemy.id, self.full_broadsides(at, ship, enemy, courses))).collect();
        let mut detours = Vec::new();
        for island in self.destinations(at, ship).into_iter().take(DESTINATIONS_IN_DEPTH) {
            let distance_left = |course: &Course| self.chart.sailing_distance(course.to, island);
            let wary = open_water.iter().min_by_key(|(course, guns_in_reach)| {
                distance_left(course).saturating_add(DETOUR_A_GUN * guns_in_reach)
            });
            detours.extend(wary.map(|&(course, _)| Detour { course, island, target: None }));
            for (target, courses) in &broadsides {
                let nearest = courses.iter().copied().min_by_key(distance_left);
                detours.extend(nearest.map(|course| Detour { course, island, target: Some(*target) }));
            }
        }
        detours
    }

    /// The courses that bring most guns to bear on an enemy, and draw the weakest reply.
    fn full_broadsides(&self, at: &Position, ship: &Ship, enemy: &Ship, courses: &[Course]) -> Vec<Course> {
        let rate = |course: Course| {
            let guns = self.guns_bearing(at, ship, course.to, enemy);
            (guns > 0).then(|| (course, (guns, Reverse(self.guns_replying(at, ship, course.to, enemy)))))
        };
        let rated: Vec<_> = ending_with(courses, None).filter_map(rate).collect();
        let best = rated.iter().map(|&(_, rating)| rating).max();
        rated.into_iter().filter(|&(_, rating)| Some(rating) == best).map(|(course, _)| course).collect()
    }
}

/// The enemy cannons that could reach a hex in their next turn.
fn guns_in_reach(at: &Position, ship: &Ship, hex: Hex) -> u16 {
    let in_reach = at.fleet(ship.owner.enemy()).filter(|enemy| enemy.hexes_out_of_reach(hex) == 0);
    in_reach.map(|enemy| u16::from(enemy.masts)).sum()
}
