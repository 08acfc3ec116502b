//! The game's orders, read and written.

use crate::errors::{Illegal, Misread};
use crate::game::{Order, Param, Verb};
use crate::games::baltimore_clipper::action::Action;
use crate::games::baltimore_clipper::board::{BaltimoreClipper, Ship, Square};
use crate::games::baltimore_clipper::check::{check_time_to_place, check_time_to_roll, check_time_to_sail};
use crate::games::baltimore_clipper::position::Position;
use crate::kit::grid::NotACell;
use crate::kit::names;
use crate::kit::text::quote;

pub const VERBS: &[Verb] = &[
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

impl BaltimoreClipper {
    pub(crate) fn write_order(&self, at: &Position, action: Action) -> Order {
        match action {
            Action::Place { to } => Order::new("place").with("to", to),
            Action::Shoot => Order::new("shoot"),
            Action::Activate { ship } => {
                Order::new("activate").with_some("from", only_ship_left(at).is_none().then(|| ship.name()))
            }
            Action::Move { to } => Order::new("move").with("to", to),
        }
    }

    pub(crate) fn read_order(&self, at: &Position, order: &Order) -> Result<Action, Misread> {
        let refuse = |fault| self.refusal(at, fault);
        // An order at the wrong time is refused for that, rather than for an option that it lacks.
        match order.verb() {
            "place" => {
                check_time_to_place(at).map_err(refuse)?;
                Ok(Action::Place { to: read_square(order.require("to")?)? })
            }
            "shoot" => Ok(Action::Shoot),
            "activate" => {
                check_time_to_roll(at).map_err(refuse)?;
                let ship = match order.get("from") {
                    Some(typed) => names::find("ship", typed, Ship::ALL.map(|ship| (ship.name(), ship)))?,
                    None => only_ship_left(at).ok_or(Misread::Missing("from"))?,
                };
                Ok(Action::Activate { ship })
            }
            "move" => {
                check_time_to_sail(at).map_err(refuse)?;
                Ok(Action::Move { to: read_square(order.require("to")?)? })
            }
            other => Err(Illegal::wording(format!("Baltimore Clipper has no /{other}.")).into()),
        }
    }
}

fn read_square(typed: &str) -> Result<Square, Illegal> {
    Square::parse(typed).map_err(|why| {
        Illegal::wording(match why {
            NotACell::ColumnI => "There is no column I. The one after H is J.".to_owned(),
            NotACell::Malformed => {
                format!("{} is not a square. Give a column's letter and then a row's number, as in B3.", quote(typed))
            }
        })
    })
}

fn only_ship_left(at: &Position) -> Option<Ship> {
    let mut ships = at.yet_to_move();
    ships.next().filter(|_| ships.next().is_none())
}
