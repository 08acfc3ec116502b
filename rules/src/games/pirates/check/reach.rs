//! Every pose that one move can bring a ship to (rules 8 and 9).

use crate::games::pirates::board::chart::Chart;
use crate::games::pirates::board::hex::{Facing, Hex, Pose};
use crate::games::pirates::board::hex_set::HexSet;
use crate::games::pirates::board::roster::Design;
use crate::games::pirates::position::Position;
use crate::games::pirates::position::ship::Ship;

/// The fastest base move with a Helmsman.
const MOST_MOVEMENT: usize = 11;

/// The hexes of one move. It needs no allocation, since the computer tries many moves.
#[derive(Clone, Copy)]
pub struct Path {
    /// It is filled from the end, as a path is traced backwards.
    hexes: [Hex; MOST_MOVEMENT + 1],
    start: usize,
}

impl Path {
    /// Every hex from the first to the last: just one if she stays where she is.
    pub fn hexes(&self) -> &[Hex] {
        &self.hexes[self.start..]
    }
}

pub(crate) struct Reach {
    start: Pose,
    design: &'static Design,
    movement: u8,
    /// By the movement spent, then by facing.
    poses: [[HexSet; 6]; MOST_MOVEMENT + 1],
}

impl Reach {
    pub fn of(chart: &Chart, at: &Position, ship: &Ship) -> Self {
        let mut open = chart.sea;
        at.ships.iter().filter(|other| other.id != ship.id).for_each(|other| open.remove(other.pose.hex));
        let (start, movement) = (ship.pose, ship.movement());
        let mut reach = Self { start, design: ship.id.design(), movement, poses: Default::default() };
        for facing in Facing::ALL {
            reach.poses[usize::from(reach.turning_cost(facing))][facing as usize].insert(start.hex);
        }
        for spent in 0..usize::from(movement) {
            for heading in Facing::ALL {
                let ahead = reach.poses[spent][heading as usize].stepped(heading, &open);
                for sides in -1..=1 {
                    reach.poses[spent + 1][heading.turned(sides) as usize].add(&ahead);
                }
            }
        }
        reach
    }

    /// What a move that simply ends must spend: all that she has, or failing that the most that she can.
    pub fn full(&self) -> u8 {
        let possible = |&spent: &u8| self.poses[usize::from(spent)].iter().any(|hexes| !hexes.is_empty());
        (0..=self.movement).rev().find(possible).unwrap_or_default()
    }

    pub fn arrives(&self, pose: Pose, spent: u8) -> bool {
        self.poses[usize::from(spent)][pose.facing as usize].contains(pose.hex)
    }

    /// The least that she can spend to reach a pose, if that leaves her `spare` movement.
    pub fn soonest(&self, pose: Pose, spare: u8) -> Option<u8> {
        (0..=self.movement.checked_sub(spare)?).find(|&spent| self.arrives(pose, spent))
    }

    /// Calls `visit` with each pose in which a move may simply end, by column, row and facing.
    pub fn each_end(&self, mut visit: impl FnMut(Pose)) {
        let ends = &self.poses[usize::from(self.full())];
        let mut hexes = HexSet::default();
        ends.iter().for_each(|faced| hexes.add(faced));
        for hex in hexes.iter() {
            for facing in Facing::ALL {
                if ends[facing as usize].contains(hex) {
                    visit(Pose { hex, facing });
                }
            }
        }
    }

    /// A path to a pose that she arrives at. It holds straight if it can.
    pub fn path(&self, to: Pose, spent: u8) -> Path {
        let before = |&(pose, spent): &(Pose, u8)| {
            if pose.hex == self.start.hex && self.turning_cost(pose.facing) == spent {
                return None;
            }
            let headings = [0, -1, 1].map(|sides| pose.facing.turned(sides));
            let earlier = headings.map(|facing| (Pose { hex: pose.hex.step(facing.opposite()), facing }, spent - 1));
            earlier.into_iter().find(|&(pose, spent)| self.arrives(pose, spent))
        };
        let mut path = Path { hexes: [to.hex; MOST_MOVEMENT + 1], start: MOST_MOVEMENT + 1 };
        for (pose, _) in std::iter::successors(Some((to, spent)), before) {
            path.start -= 1;
            path.hexes[path.start] = pose.hex;
        }
        path
    }

    fn turning_cost(&self, facing: Facing) -> u8 {
        self.design.turning_cost(self.start.facing.sides_to(facing))
    }
}
