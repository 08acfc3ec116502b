//! Where a ship may go, and what she would meet on the way.

use super::board::Heading;
use super::{BaltimoreClipper, Phase, Position, Ship, Square};

/// A line that a ship may sail.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Course {
    pub ship: Ship,
    pub to: Square,
    /// Where she would roll her FIRE die.
    pub fires_from: Option<Square>,
    /// Where she would take the Merchant or, being the Merchant, be taken.
    pub capture_at: Option<Square>,
}

impl BaltimoreClipper {
    /// The lines open to the ship that has just rolled: the best for her first, and like ones by name.
    pub fn courses(&self, at: &Position) -> Vec<Course> {
        let Phase::Moving { ship, distance } = at.phase else { return Vec::new() };
        let mut courses: Vec<_> = self.lines(at, ship, distance).collect();
        courses.sort_by_key(|course| {
            let promise = match (course.capture_at, course.fires_from) {
                (Some(_), _) if ship == Ship::Merchant => -1,
                (Some(_), _) => 2,
                (None, Some(_)) => 1,
                (None, None) => 0,
            };
            (-promise, course.to)
        });
        courses
    }

    pub(super) fn lines(&self, at: &Position, ship: Ship, distance: u8) -> impl Iterator<Item = Course> {
        ship.headings().iter().filter_map(move |&heading| self.plot(at, ship, heading, distance))
    }

    /// `None` if the edge or a ship cuts the line short (rule 6).
    pub(super) fn plot(&self, at: &Position, ship: Ship, heading: Heading, distance: u8) -> Option<Course> {
        let mut water = self.open_water(at, ship, heading);
        let mut course = Course { ship, to: at.square(ship), fires_from: None, capture_at: None };
        for _ in 0..distance {
            course.to = water.next()?;
            if course.capture_at.is_some() {
                continue;
            }
            if at.would_meet(ship, course.to, ship.capture_partner()) {
                course.capture_at = Some(course.to);
            } else if !at[ship].fired && at.would_meet(ship, course.to, ship.target()) {
                course.fires_from.get_or_insert(course.to);
            }
        }
        Some(course)
    }

    /// The squares ahead of a ship, as far as the edge or another ship.
    pub(super) fn open_water(&self, at: &Position, ship: Ship, heading: Heading) -> impl Iterator<Item = Square> {
        self.board.ray(at.square(ship), heading).take_while(|&square| at.ship_on(square).is_none())
    }

    /// The squares where a ship may be placed (rule 1).
    pub fn free_starts(&self, at: &Position, ship: Ship) -> impl Iterator<Item = Square> {
        let row = self.board.starting_row(ship.nation());
        let line = (0..self.board.columns).map(move |column| Square { column, row });
        line.filter(|&square| at.ship_on(square).is_none())
    }
}
