//! The game's orders, read and written.

use super::{Action, BaltimoreClipper, Position, Ship, check};
use crate::errors::{Illegal, Misread};
use crate::game::{Notation, Order, Param, Seat, Verb};
use crate::kit::names;

pub(super) const VERBS: &[Verb] = &[
    Verb {
        name: "place",
        label: "Place a ship",
        about: "Put your next ship on a square of your starting line",
        params: &[Param::name("to", "On which square does she start?")],
    },
    Verb { name: "shoot", label: "Fire!", about: "Before moving, fire on the enemy next to your ship", params: &[] },
    Verb {
        name: "activate",
        label: "Roll to move",
        about: "Roll a ship's MOVE die",
        params: &[Param::name("from", "Which ship rolls first?")],
    },
    Verb {
        name: "move",
        label: "Sail",
        about: "Sail in a straight line, exactly as far as you rolled",
        params: &[Param::name("to", "To which square?")],
    },
];

impl Notation for BaltimoreClipper {
    fn write(&self, at: &Position, action: Action) -> Order {
        match action {
            Action::Place { to } => Order::new("place").with("to", to),
            Action::Shoot => Order::new("shoot"),
            Action::Activate { ship } => {
                Order::new("activate").with_some("from", only_ship_left(at).is_none().then(|| ship.name()))
            }
            Action::Move { to } => Order::new("move").with("to", to),
        }
    }

    fn read(&self, at: &Position, _: Seat, order: &Order) -> Result<Action, Misread> {
        // An order at the wrong time is refused for that, rather than for an option that it lacks.
        match order.verb() {
            "place" => {
                check::placing(at)?;
                Ok(Action::Place { to: order.require("to")?.parse()? })
            }
            "shoot" => Ok(Action::Shoot),
            "activate" => {
                check::rolling(at)?;
                let ship = match order.get("from") {
                    Some(typed) => names::find("ship", typed, Ship::ALL.map(|ship| (ship.name(), ship)))?,
                    None => only_ship_left(at).ok_or(Misread::Missing("from"))?,
                };
                Ok(Action::Activate { ship })
            }
            "move" => {
                check::moving(at)?;
                Ok(Action::Move { to: order.require("to")?.parse()? })
            }
            other => Err(Illegal::wording(format!("Baltimore Clipper has no /{other}.")).into()),
        }
    }
}

fn only_ship_left(at: &Position) -> Option<Ship> {
    let mut ships = at.yet_to_move();
    ships.next().filter(|_| ships.next().is_none())
}
