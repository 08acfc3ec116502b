//! Refusals: which rule forbids an order, and what to do instead.

use super::{BaltimoreClipper, Course, Nation, Phase, Position, Ship, Square};
use crate::errors::Illegal;
use crate::game::Seat;
use crate::kit::names::some_of;
use crate::kit::text::{count, either};

pub(super) fn turn(at: &Position, seat: Seat) -> Result<(), Illegal> {
    match at.phase {
        Phase::Over(_) => Err(due_instead(at)),
        _ if seat == at.active.seat() => Ok(()),
        _ => Err(Illegal::by_rule(10, format!("The {} are to act. Wait until they finish.", at.active.name()))),
    }
}

/// The ship to be placed, if this is the time for it.
pub(super) fn placing(at: &Position) -> Result<Ship, Illegal> {
    match at.phase {
        Phase::Placing(ship) => Ok(ship),
        Phase::Over(_) => Err(due_instead(at)),
        _ => Err(Illegal::by_rule(1, "All three ships are already placed.")),
    }
}

pub(super) fn rolling(at: &Position) -> Result<(), Illegal> {
    if at.phase == Phase::Rolling { Ok(()) } else { Err(due_instead(at)) }
}

/// The ship to be moved and how far, if this is the time for it.
pub(super) fn moving(at: &Position) -> Result<(Ship, u8), Illegal> {
    match at.phase {
        Phase::Moving { ship, distance } => Ok((ship, distance)),
        _ => Err(due_instead(at)),
    }
}

fn due_instead(at: &Position) -> Illegal {
    match at.phase {
        Phase::Placing(ship) => Illegal::by_rule(1, format!("The {} must be placed first, with /place.", ship.name())),
        Phase::Rolling => Illegal::by_rule(3, "Roll the MOVE die first, with /activate."),
        Phase::Moving { ship, distance } => {
            let rule = if ship.nation() == Nation::British { 11 } else { 3 };
            let (name, length) = (ship.name(), count(distance, "square"));
            Illegal::by_rule(rule, format!("The {name} has rolled, and must now sail {length} with /move."))
        }
        Phase::Over(_) => Illegal::by_rule(13, "The game is over."),
    }
}

pub(super) fn activation(at: &Position, ship: Ship) -> Result<(), Illegal> {
    rolling(at)?;
    let (rule, fault) = match (ship.nation() == at.active, at[ship].moved) {
        (true, false) => return Ok(()),
        (true, true) => (11, "has already had her roll this turn"),
        (false, _) => (3, "is not your ship"),
    };
    let others: Vec<_> = at.yet_to_move().map(|other| format!("/activate from:{}", other.name())).collect();
    Err(Illegal::by_rule(rule, format!("The {} {fault}. Use {}.", ship.name(), either(&others))))
}

pub(super) fn shot(at: &Position) -> Result<(), Illegal> {
    if at.may_shoot() {
        return Ok(());
    }
    let (ship, enemy) = (at.active.warship(), at.active.enemy().warship());
    let (name, enemy_name) = (ship.name(), enemy.name());
    let has_rolled = at[ship].moved || matches!(at.phase, Phase::Moving { ship: mover, .. } if mover == ship);
    if has_rolled {
        return Err(Illegal::by_rule(12, format!("The {name} can /shoot only before she rolls to move.")));
    }
    rolling(at)?;
    Err(if at[ship].fired {
        Illegal::by_rule(12, format!("The {name} has already fired this turn."))
    } else if at.square(ship).distance(at.square(enemy)) == 1 {
        Illegal::by_rule(4, format!("The {name} cannot fire diagonally. She fires if she sails alongside."))
    } else {
        Illegal::by_rule(12, format!("The {name} is not next to the {enemy_name}. She fires if she sails alongside."))
    })
}

impl BaltimoreClipper {
    pub(super) fn check_place(&self, at: &Position, to: Square) -> Result<Ship, Illegal> {
        let ship = placing(at)?;
        if self.free_starts(at, ship).any(|free| free == to) {
            return Ok(ship);
        }
        let fault = match at.ship_on(to) {
            Some(other) => format!("The {} is on {to}.", other.name()),
            None => format!("{to} is not on the {}'s starting line.", ship.name()),
        };
        Err(refusal(1, &fault, self.free_starts(at, ship)))
    }

    pub(super) fn check_move(&self, at: &Position, to: Square) -> Result<Course, Illegal> {
        let (ship, distance) = moving(at)?;
        let (from, name) = (at.square(ship), ship.name());
        let (rule, fault) = match from.heading_to(to) {
            _ if !self.board.contains(to) => {
                (3, format!("{to} is off the board, which runs from A1 to {}.", self.board.far_corner()))
            }
            _ if to == from => (3, format!("The {name} is on {to} now, and may not stay while she can move.")),
            None => (3, format!("{from} to {to} is not a straight line.")),
            Some(heading) if !ship.headings().contains(&heading) => (3, format!("The {name} cannot sail diagonally.")),
            Some(_) if from.distance(to) != distance => {
                let length = count(distance, "square");
                (3, format!("The {name} must sail exactly {length}, and {from} to {to} is {}.", from.distance(to)))
            }
            Some(heading) => match self.plot(at, ship, heading, distance) {
                Some(course) => return Ok(course),
                None => {
                    let blocker = self.board.ray(from, heading).find_map(|square| at.ship_on(square));
                    (6, format!("The {} blocks the line from {from} to {to}.", blocker.map_or("edge", Ship::name)))
                }
            },
        };
        Err(refusal(rule, &fault, self.courses(at).iter().map(|course| course.to)))
    }
}

fn refusal(rule: u8, fault: &str, allowed: impl Iterator<Item = Square>) -> Illegal {
    let names: Vec<String> = allowed.map(String::from).collect();
    Illegal::by_rule(rule, format!("{fault} Choose {}.", some_of(&names)))
}
