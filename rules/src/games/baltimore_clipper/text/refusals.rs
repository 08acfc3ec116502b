//! The words and the rule number of each fault.

use crate::errors::Illegal;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Nation, Ship, Square};
use crate::games::baltimore_clipper::fault::{Fault, LineFault};
use crate::games::baltimore_clipper::position::Position;
use crate::kit::names::some_of;
use crate::kit::text::{count, either};

impl BaltimoreClipper {
    #[cold]
    pub(crate) fn refusal(&self, at: &Position, fault: Fault) -> Illegal {
        let (own, enemy) = (at.active.warship().name(), at.active.enemy().warship().name());
        let choose_start = |ship| choose(self.free_starts(at, ship));
        let roll_another = || {
            let orders: Vec<_> = at.yet_to_move().map(|ship| format!("/activate from:{}", ship.name())).collect();
            format!("Use {}.", either(&orders))
        };
        let (rule, reason) = match fault {
            Fault::GameOver => (13, "The game is over.".into()),
            Fault::OtherSideActs => (10, format!("The {} are to act. Wait until they finish.", at.active.name())),
            Fault::AllPlaced => (1, "All three ships are already placed.".into()),
            Fault::MustPlace(ship) => (1, format!("The {} must be placed first.", ship.name())),
            Fault::MustRoll => (3, "Roll the MOVE die first.".into()),
            Fault::MustSail { ship, distance } => {
                let rule = if ship.nation() == Nation::British { 11 } else { 3 };
                (rule, format!("The {} has rolled, and must now sail {}.", ship.name(), count(distance, "square")))
            }
            Fault::StartTaken { ship, to, by } => (1, format!("The {} is on {to}. {}", by.name(), choose_start(ship))),
            Fault::NotOnStartingLine { ship, to } => {
                (1, format!("{to} is not on the {}'s starting line. {}", ship.name(), choose_start(ship)))
            }
            Fault::NotYourShip(ship) => (3, format!("The {} is not your ship. {}", ship.name(), roll_another())),
            Fault::AlreadyRolled(ship) => {
                (11, format!("The {} has already had her roll this turn. {}", ship.name(), roll_another()))
            }
            Fault::ShotAfterRoll => (12, format!("The {own} can /shoot only before she rolls to move.")),
            Fault::AlreadyFired => (12, format!("The {own} has already fired this turn.")),
            Fault::DiagonalShot => (4, format!("The {own} cannot fire diagonally. She fires if she sails alongside.")),
            Fault::OutOfRange => {
                (12, format!("The {own} is not next to the {enemy}. She fires if she sails alongside."))
            }
            Fault::BadLine { ship, to, why } => {
                let rule = if matches!(why, LineFault::Blocked(_)) { 6 } else { 3 };
                let choose_end = choose(self.courses(at).iter().map(|course| course.to));
                (rule, format!("{} {choose_end}", self.line_reason(at, ship, to, why)))
            }
        };
        Illegal::by_rule(rule, reason)
    }

    fn line_reason(&self, at: &Position, ship: Ship, to: Square, why: LineFault) -> String {
        let (from, name) = (at.square(ship), ship.name());
        match why {
            LineFault::OffTheBoard => {
                format!("{to} is off the board, which runs from A1 to {}.", self.board.far_corner())
            }
            LineFault::NoMove => format!("The {name} is on {to} now, and may not stay while she can move."),
            LineFault::NotStraight => format!("{from} to {to} is not a straight line."),
            LineFault::Diagonal => format!("The {name} cannot sail diagonally."),
            LineFault::WrongLength { rolled } => {
                let length = count(rolled, "square");
                format!("The {name} must sail exactly {length}, and {from} to {to} is {}.", from.distance(to))
            }
            LineFault::Blocked(heading) => {
                let blocker = self.board.ray(from, heading).find_map(|square| at.ship_on(square));
                format!("The {} blocks the line from {from} to {to}.", blocker.map_or("edge", Ship::name))
            }
        }
    }
}

fn choose(allowed: impl Iterator<Item = Square>) -> String {
    format!("Choose {}.", some_of(&allowed.map(String::from).collect::<Vec<_>>()))
}
