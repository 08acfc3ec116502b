//! Rolling the MOVE die and sailing a line (rules 3 to 6).

use super::damage_and_capture::ending_on_the_way;
use super::end::end_game;
use crate::game::Log;
use crate::game::dice::Dice;
use crate::games::baltimore_clipper::action::Course;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, DIE_SIDES, Ship};
use crate::games::baltimore_clipper::event::Event;
use crate::games::baltimore_clipper::position::{Phase, Position};

impl BaltimoreClipper {
    /// Rolls a ship's MOVE die. One with no line that long stays where she is.
    pub(crate) fn activate(&self, at: &mut Position, ship: Ship, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let roll = dice.roll(DIE_SIDES);
        let distance = self.move_die(ship).face(roll);
        let stuck = self.lines(at, ship, distance).next().is_none();
        log.record(|| Event::RolledToMove { ship, roll, distance, stuck });
        if stuck {
            self.finish_ship(at, ship, log);
        } else {
            at.phase = Phase::Moving { ship, distance };
        }
    }

    /// Sails a line, firing on the way, as far as its end or the end of the game.
    pub(crate) fn sail(&self, at: &mut Position, course: Course, dice: &mut impl Dice, log: &mut impl Log<Event>) {
        let (ship, from) = (course.ship, at.square(course.ship));
        let shot = course.fires_from.map(|square| self.fire(at, square, dice));
        let decided = ending_on_the_way(course, shot);
        let to = decided.map_or(course.to, |(square, _)| square);
        at[ship].square = Some(to);
        log.record(|| Event::Sailed { ship, from, to, shot });
        match decided {
            Some((_, ending)) => end_game(at, ending, log),
            None => self.finish_ship(at, ship, log),
        }
    }
}
