//! Every pose that one move can bring a ship to (rules 8 and 9).

use super::hex::HexSet;
use super::{Chart, Design, Facing, Hex, Pose, Position, Ship};

/// The fastest base move with a Helmsman.
const MOST_MOVEMENT: usize = 11;

pub(super) struct Reach {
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

    /// The hexes of a path to a pose that she arrives at, from the last back to the first. It holds straight if it can.
    pub fn wake(&self, to: Pose, spent: u8) -> impl Iterator<Item = Hex> {
        let before = |&(pose, spent): &(Pose, u8)| {
            if pose.hex == self.start.hex && self.turning_cost(pose.facing) == spent {
                return None;
            }
            let headings = [0, -1, 1].map(|sides| pose.facing.turned(sides));
            let earlier = headings.map(|facing| (Pose { hex: pose.hex.step(facing.opposite()), facing }, spent - 1));
            earlier.into_iter().find(|&(pose, spent)| self.arrives(pose, spent))
        };
        std::iter::successors(Some((to, spent)), before).map(|(pose, _)| pose.hex)
    }

    fn turning_cost(&self, facing: Facing) -> u8 {
        self.design.turning_cost(self.start.facing.sides_to(facing))
    }
}
