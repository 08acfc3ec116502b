//! Plans and journeys. A planned move is a heading, because its length is the die's to say.
//! A route's piece is a ship's place in [`Ship::ALL`], and its goal a square's column and row.

use super::action::{Action, Course};
use super::board::{BaltimoreClipper, Heading, Nation, Ship, Square};
use super::position::{Phase, Position};
use super::text::plans::{DIE_NOTE, enemy_in_words, heading_label, journey_in_words};
use crate::game::{ActorId, Enemy, Journey, Leg, Planning, Reacting, Route, Seat};

impl Reacting for BaltimoreClipper {}

impl Planning for BaltimoreClipper {
    const DIE_NOTE: Option<&'static str> = Some(DIE_NOTE);

    fn next_turn(&self, at: &Position, seat: Seat) -> Option<Position> {
        let (nation, first) = (Nation::ALL.into_iter().find(|nation| nation.seat() == seat)?, at.first?);
        let mut next = at.clone();
        (next.active, next.round) = (nation, at.round + u16::from(nation == first));
        next.ready_all();
        (at.active != nation && next.round <= self.rounds && !matches!(at.phase, Phase::Over(_))).then_some(next)
    }

    /// The shortest move leaves most headings open.
    fn suppose_roll(&self, at: &Position, action: Action) -> Option<Position> {
        let Action::Activate { ship } = action else { return None };
        let mut rolled = at.clone();
        rolled.phase = Phase::Moving { ship, distance: self.move_die(ship).0.into_iter().min()? };
        Some(rolled).filter(|rolled| !self.courses(rolled).is_empty())
    }

    fn adapt(&self, at: &Position, action: Action) -> Action {
        let (Some((ship, heading)), Phase::Moving { distance, .. }) = (heading_of(at, action), at.phase) else {
            return action;
        };
        self.board.ray(at.square(ship), heading).nth(usize::from(distance) - 1).map_or(action, |to| Action::Move { to })
    }

    fn planned_label(&self, at: &Position, action: Action) -> Option<String> {
        heading_of(at, action).map(|(ship, heading)| heading_label(ship, heading))
    }

    /// The whole line counts, so that the answer does not depend on the die.
    fn enemies_near_order(&self, at: &Position, _: Seat, action: Action, moves: u8) -> Vec<Enemy> {
        let (enemy, heading) = (at.active.enemy().warship(), heading_of(at, action));
        let ships = if let Action::Activate { ship } = action { vec![ship] } else { at.due_ships() };
        let line = heading.into_iter().flat_map(|(ship, heading)| self.board.ray(at.square(ship), heading));
        let mut squares = ships.into_iter().filter_map(|ship| at[ship].square).chain(line);
        let is_near = at[enemy].square.is_some_and(|there| squares.any(|square| square.distance(there) <= moves));
        Vec::from_iter(is_near.then(|| enemy_in_words(enemy)))
    }

    fn journeys(&self, at: &Position, _: Seat, _: ActorId) -> Vec<Journey> {
        let far = self.board.far_corner();
        let corners = [(0, 0), (far.column, 0), (0, far.row), (far.column, far.row)];
        let to_corners = |ship: Ship| {
            corners.into_iter().filter_map(move |(column, row)| {
                let route = Route::new(ship as u16, u16::from_be_bytes([column, row]));
                Some(journey_in_words(route, ship, at[ship].square?, Square { column, row }))
            })
        };
        at.due_ships().into_iter().flat_map(to_corners).collect()
    }

    fn next_leg(&self, at: &Position, _: Seat, route: Route) -> Leg<Action> {
        let (ship, [column, row]) = (Ship::ALL[usize::from(route.piece)], route.goal.to_be_bytes());
        let left = |square: Square| {
            let (columns, rows) = square.gaps(Square { column, row });
            columns + rows
        };
        match at.phase {
            // A ship must sail her whole roll, so she may never end on the very square.
            _ if at.square(ship).distance(Square { column, row }) <= 1 => Leg::Arrived,
            Phase::Moving { ship: mover, .. } if mover == ship => {
                let is_safe = |to: &&Course| ship != Ship::Merchant || to.capture_at.is_none();
                let nearest =
                    self.courses(at).iter().filter(is_safe).map(|course| course.to).min_by_key(|&to| left(to));
                nearest.map_or(Leg::Blocked, |to| Leg::Go(Action::Move { to }, route))
            }
            Phase::Rolling if !at[ship].moved => Leg::Go(Action::Activate { ship }, route),
            _ => Leg::Rest,
        }
    }
}

/// The ship that a move is for, and its heading.
fn heading_of(at: &Position, action: Action) -> Option<(Ship, Heading)> {
    let (Action::Move { to }, Phase::Moving { ship, .. }) = (action, at.phase) else { return None };
    Some((ship, at.square(ship).heading_to(to)?))
}
