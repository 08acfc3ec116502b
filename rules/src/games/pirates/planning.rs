//! Plans and journeys. A route's piece is a ship's number, and its goal an island.

use super::action::{Action, Finish};
use super::board::chart::IslandId;
use super::board::flag::Flag;
use super::board::hex::Pose;
use super::game::Pirates;
use super::offers::intentions::ending_with;
use super::position::ship::{RoundRecord, Ship};
use super::position::{Phase, Position};
use crate::game::{ActorId, Enemy, Journey, Leg, Planning, Route, Seat};

/// A ship counts as one move away within this many hexes, which is the reach of the longest guns.
const HEXES_A_MOVE: u8 = 3;

impl Planning for Pirates {
    fn next_turn(&self, at: &Position, seat: Seat) -> Option<Position> {
        let flag = Flag::ALL.into_iter().find(|flag| flag.seat() == seat)?;
        let round = at.round + u16::from(flag == at.first);
        if at.active == flag || round > self.rounds || matches!(at.phase, Phase::ChoosingFleets | Phase::Over(_)) {
            return None;
        }
        let mut next =
            Position { round, active: flag, phase: Phase::Ordering, current: None, follow_up: None, ..at.clone() };
        if flag == at.first {
            next.ships.iter_mut().for_each(|ship| ship.this_round = RoundRecord::default());
        }
        Some(next)
    }

    fn enemies_near_order(&self, at: &Position, _: Seat, action: Action, moves: u8) -> Vec<Enemy> {
        let Some(ship) = action.ship().and_then(|id| at.ship(id)) else { return Vec::new() };
        let end = if let Action::Move { course, .. } = action { course.to.hex } else { ship.pose.hex };
        let gap = |enemy: &Ship| enemy.pose.hex.distance(ship.pose.hex).min(enemy.pose.hex.distance(end));
        let near =
            at.fleet(ship.owner.enemy()).filter(|enemy| !enemy.is_derelict() && gap(enemy) <= moves * HEXES_A_MOVE);
        near.map(|enemy| Enemy { name: enemy.id.name().to_owned(), strength: 1 }).collect()
    }

    fn journeys(&self, at: &Position, _: Seat, actor: ActorId) -> Vec<Journey> {
        let Some(ship) = at.fleet(at.active).find(|ship| ActorId::from(ship.id) == actor) else { return Vec::new() };
        let likely = self.destinations(at, ship);
        let wild = self.chart.islands().map(|(island, _)| island).filter(|island| island.owner().is_none());
        let islands = likely.iter().copied().chain(wild.filter(|island| !likely.contains(island)));
        islands.map(|island| self.journey_in_words(ship, island)).collect()
    }

    fn next_leg(&self, at: &Position, _: Seat, route: Route) -> Leg<Action> {
        let (ship, goal) =
            (at.fleet(at.active).find(|ship| ActorId::from(ship.id).0 == route.piece), IslandId(route.goal as u8));
        let Some(ship) = ship.filter(|ship| ship.movement() > 0) else { return Leg::Blocked };
        if ship.docked_at == Some(goal) {
            return Leg::Arrived;
        }
        if at.phase != Phase::Ordering {
            return Leg::Rest;
        }
        let is_blocked = |pose: Pose| at.ship_at(pose.bow()).is_some();
        let poses = self.weighings(at, ship).map(|facing| Pose { facing, ..ship.pose });
        match poses.min_by_key(|&pose| (is_blocked(pose), self.chart.sailing_distance(pose, goal))) {
            Some(pose) => Leg::Go(Action::WeighAnchor { ship: ship.id, facing: pose.facing }, route),
            None if at.check_may_sail(ship).is_err() => Leg::Rest,
            None => self.move_towards(at, ship, goal).map_or(Leg::Blocked, |action| Leg::Go(action, route)),
        }
    }
}

impl Pirates {
    /// The move that docks a ship at an island, or else brings her nearest. There is none if no move gains.
    pub(crate) fn move_towards(&self, at: &Position, ship: &Ship, island: IslandId) -> Option<Action> {
        let courses = self.courses(at, ship);
        let left = |pose| self.chart.sailing_distance(pose, island);
        let nearest = || ending_with(&courses, None).min_by_key(|course| left(course.to));
        let course = self.docking(at, ship, island, &courses).map(|(_, berth)| berth).or_else(nearest)?;
        let gains = course.then == Some(Finish::Dock) || left(course.to) < left(ship.pose);
        gains.then_some(Action::Move { ship: ship.id, course })
    }
}
