//! Judging one action. Every rule about what may be done is written here, and only here.

use super::action::{Action, Checked, Course};
use super::board::{BaltimoreClipper, Heading, Ship, Square};
use super::fault::{Fault, LineFault};
use super::position::{Phase, Position};
use crate::game::Seat;

pub fn check_seat(at: &Position, seat: Seat) -> Result<(), Fault> {
    match at.phase {
        Phase::Over(_) => Err(Fault::GameOver),
        _ if seat == at.active.seat() => Ok(()),
        _ => Err(Fault::OtherSideActs),
    }
}

/// The ship to be placed, if this is the time for it.
pub fn check_time_to_place(at: &Position) -> Result<Ship, Fault> {
    match at.phase {
        Phase::Placing(ship) => Ok(ship),
        Phase::Over(_) => Err(Fault::GameOver),
        _ => Err(Fault::AllPlaced),
    }
}

pub fn check_time_to_roll(at: &Position) -> Result<(), Fault> {
    if at.phase == Phase::Rolling { Ok(()) } else { Err(due_instead(at)) }
}

/// The ship to be moved and how far, if this is the time for it.
pub fn check_time_to_sail(at: &Position) -> Result<(Ship, u8), Fault> {
    match at.phase {
        Phase::Moving { ship, distance } => Ok((ship, distance)),
        _ => Err(due_instead(at)),
    }
}

fn due_instead(at: &Position) -> Fault {
    match at.phase {
        Phase::Placing(ship) => Fault::MustPlace(ship),
        Phase::Rolling => Fault::MustRoll,
        Phase::Moving { ship, distance } => Fault::MustSail { ship, distance },
        Phase::Over(_) => Fault::GameOver,
    }
}

/// Checks that a ship may roll her MOVE die (rules 3 and 11).
#[inline]
pub fn check_roll(at: &Position, ship: Ship) -> Result<(), Fault> {
    check_time_to_roll(at)?;
    match (ship.nation() == at.active, at[ship].moved) {
        (true, false) => Ok(()),
        (true, true) => Err(Fault::AlreadyRolled(ship)),
        (false, _) => Err(Fault::NotYourShip(ship)),
    }
}

/// Checks that the side to act may fire before its warship moves (rule 12).
#[inline]
pub fn check_shot(at: &Position) -> Result<(), Fault> {
    let ship = at.active.warship();
    if at[ship].moved || at.rolled_distance(ship).is_some() {
        return Err(Fault::ShotAfterRoll);
    }
    check_time_to_roll(at)?;
    if at[ship].fired {
        Err(Fault::AlreadyFired)
    } else if at.has_target_in_range(ship) {
        Ok(())
    } else if at.square(ship).distance(at.square(at.active.enemy().warship())) == 1 {
        Err(Fault::DiagonalShot)
    } else {
        Err(Fault::OutOfRange)
    }
}

impl BaltimoreClipper {
    pub(crate) fn check(&self, at: &Position, seat: Seat, action: Action) -> Result<Checked, Fault> {
        check_seat(at, seat)?;
        match action {
            Action::Place { to } => {
                let ship = check_time_to_place(at)?;
                self.check_start(at, ship, to).map(|()| Checked::Place { ship, to })
            }
            Action::Shoot => check_shot(at).map(|()| Checked::Shoot),
            Action::Activate { ship } => check_roll(at, ship).map(|()| Checked::Activate { ship }),
            Action::Move { to } => self.check_move(at, to).map(Checked::Sail),
        }
    }

    /// Checks that a ship may be placed on a square (rule 1).
    #[inline]
    pub(crate) fn check_start(&self, at: &Position, ship: Ship, to: Square) -> Result<(), Fault> {
        match at.ship_on(to) {
            Some(by) => Err(Fault::StartTaken { ship, to, by }),
            None if to.row == self.starting_row(ship.nation()) && self.board.contains(to) => Ok(()),
            None => Err(Fault::NotOnStartingLine { ship, to }),
        }
    }

    /// The course to a square, if the ship that has rolled may sail it (rules 3 and 6).
    pub(crate) fn check_move(&self, at: &Position, to: Square) -> Result<Course, Fault> {
        let (ship, rolled) = check_time_to_sail(at)?;
        let from = at.square(ship);
        let course = match from.heading_to(to) {
            _ if !self.board.contains(to) => Err(LineFault::OffTheBoard),
            _ if to == from => Err(LineFault::NoMove),
            None => Err(LineFault::NotStraight),
            Some(heading) if !ship.headings().contains(&heading) => Err(LineFault::Diagonal),
            Some(_) if from.distance(to) != rolled => Err(LineFault::WrongLength { rolled }),
            Some(heading) => self.plot(at, ship, heading, rolled).ok_or(LineFault::Blocked(heading)),
        };
        course.map_err(|why| Fault::BadLine { ship, to, why })
    }

    /// The course along a heading, or `None` if the edge or a ship cuts the line short (rule 6).
    pub(crate) fn plot(&self, at: &Position, ship: Ship, heading: Heading, distance: u8) -> Option<Course> {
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
    pub(crate) fn open_water(&self, at: &Position, ship: Ship, heading: Heading) -> impl Iterator<Item = Square> {
        self.board.ray(at.square(ship), heading).take_while(|&square| at.ship_on(square).is_none())
    }
}
