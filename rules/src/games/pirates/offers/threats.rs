//! Where each side's guns could reach in its next turn.

use crate::games::pirates::action::Finish;
use crate::games::pirates::board::flag::Flag;
use crate::games::pirates::board::hex::{Hex, Pose};
use crate::games::pirates::board::roster::{Range, ShipId};
use crate::games::pirates::game::Pirates;
use crate::games::pirates::position::ship::{RoundRecord, Ship};
use crate::games::pirates::position::{Phase, Position};

impl Position {
    /// The position in which a side would next give orders, if nothing else happened first.
    pub(crate) fn at_next_turn_of(&self, flag: Flag) -> Self {
        let is_round_over = matches!(self.phase, Phase::FreeMove { .. });
        let mut next = Self { active: flag, phase: Phase::Ordering, ..self.clone() };
        if is_round_over || flag != self.active {
            (next.current, next.follow_up) = (None, None);
        }
        if is_round_over || flag != self.active && flag == self.first {
            next.ships.iter_mut().for_each(|ship| ship.this_round = RoundRecord::default());
        }
        next
    }
}

impl Pirates {
    /// The enemies that could fire on a ship in their next turn, were she to stay where she is.
    pub(crate) fn threats_to(&self, at: &Position, ship: &Ship) -> Vec<ShipId> {
        let next = at.at_next_turn_of(ship.owner.enemy());
        let near = next.fleet(next.active).filter(|enemy| is_near(enemy, ship));
        let able = near.filter(|enemy| self.could_fire(&next, enemy, &self.firing_poses(&next, enemy), ship));
        able.map(|enemy| enemy.id).collect()
    }

    /// The hexes in which an enemy could fire on a ship in its next turn, were she at sea there.
    pub fn hexes_under_threat(&self, at: &Position, ship: &Ship) -> Vec<Hex> {
        let mut next = at.at_next_turn_of(ship.owner.enemy());
        next.ships.retain(|other| other.id != ship.id);
        let enemies: Vec<_> = next.fleet(next.active).map(|enemy| (enemy, self.firing_poses(&next, enemy))).collect();
        let is_threatened = |&hex: &Hex| {
            let there = Ship { pose: Pose { hex, ..ship.pose }, docked_at: None, ..*ship };
            enemies.iter().any(|(enemy, poses)| is_near(enemy, &there) && self.could_fire(&next, enemy, poses, &there))
        };
        self.chart.hexes().filter(|&hex| self.chart.is_sea(hex)).filter(is_threatened).collect()
    }

    fn could_fire(&self, at: &Position, ship: &Ship, poses: &[Pose], target: &Ship) -> bool {
        poses.iter().any(|&from| self.check_aim(at, ship, from, target).is_ok())
    }

    /// Every pose from which a ship of the active side could fire this turn.
    fn firing_poses(&self, at: &Position, ship: &Ship) -> Vec<Pose> {
        if ship.is_derelict() || !ship.may_fire() {
            return Vec::new();
        }
        if ship.docked_at.is_some() {
            return self.weighings(at, ship).map(|facing| Pose { facing, ..ship.pose }).collect();
        }
        let mut poses = vec![ship.pose];
        self.each_course(at, ship, |course| {
            // A ship that docks can fire only if she weighs anchor again in the same action.
            if course.then != Some(Finish::Dock) {
                poses.push(course.to);
            } else if self.may_dock_and_weigh(ship, course.to) {
                poses.extend(self.chart.seaward(course.to.hex));
            }
        });
        poses
    }
}

/// A quick test, which spares trying every move of a ship that is far off.
fn is_near(ship: &Ship, target: &Ship) -> bool {
    ship.pose.hex.distance(target.pose.hex) <= ship.movement() + Range::Long.hexes()
}
