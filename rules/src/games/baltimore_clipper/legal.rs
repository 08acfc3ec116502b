//! Listing the legal actions. This file proposes them, and the parts of `check` judge them.
//!
//! Released buttons are indices into this list, so its order must not change.

use super::action::{Action, Course};
use super::board::{BaltimoreClipper, Ship, Square};
use super::check::{check_roll, check_seat, check_shot};
use super::position::{Phase, Position};
use crate::game::Seat;

impl BaltimoreClipper {
    pub(crate) fn list_actions(&self, at: &Position, seat: Seat, into: &mut Vec<Action>) {
        if check_seat(at, seat).is_err() {
            return;
        }
        match at.phase {
            Phase::Placing(ship) => into.extend(self.free_starts(at, ship).map(|to| Action::Place { to })),
            Phase::Rolling => {
                into.extend(check_shot(at).is_ok().then_some(Action::Shoot));
                let may_roll = Ship::ALL.into_iter().filter(|&ship| check_roll(at, ship).is_ok());
                into.extend(may_roll.map(|ship| Action::Activate { ship }));
            }
            Phase::Moving { .. } => into.extend(self.courses(at).iter().map(|course| Action::Move { to: course.to })),
            Phase::Over(_) => {}
        }
    }

    /// The squares where a ship may be placed.
    pub fn free_starts(&self, at: &Position, ship: Ship) -> impl Iterator<Item = Square> {
        let row = self.starting_row(ship.nation());
        let line = (0..self.board.columns).map(move |column| Square { column, row });
        line.filter(move |&square| self.check_start(at, ship, square).is_ok())
    }

    /// The lines open to the ship that has just rolled: captures, then shots, then the rest, each by square.
    /// A line on which the Merchant would be taken comes last.
    pub fn courses(&self, at: &Position) -> Vec<Course> {
        let Phase::Moving { ship, distance } = at.phase else { return Vec::new() };
        let mut courses: Vec<_> = self.lines(at, ship, distance).collect();
        courses.sort_by_key(|course| {
            let rank = match (course.capture_at, course.fires_from) {
                (Some(_), _) if ship == Ship::Merchant => -1,
                (Some(_), _) => 2,
                (None, Some(_)) => 1,
                (None, None) => 0,
            };
            (-rank, course.to)
        });
        courses
    }

    /// The lines of one length that are open to a ship, heading by heading.
    pub(crate) fn lines(&self, at: &Position, ship: Ship, distance: u8) -> impl Iterator<Item = Course> {
        ship.headings().iter().filter_map(move |&heading| self.plot(at, ship, heading, distance))
    }
}
