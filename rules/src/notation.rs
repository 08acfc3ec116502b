//! Between a game's actions and written orders.

use crate::names::{self, some_of};
use crate::{Game, Illegal, Order, Seat};

/// How a game's actions are written.
pub trait Notation: Game {
    /// The full order for a legal action, its options in the sequence that menus ask for them.
    fn write(&self, at: &Self::Position, action: Self::Action) -> Order;

    /// The action that an order means, with the game's defaults filled in. It need not be legal.
    /// The order's verb and option names are the game's own; their values are as typed.
    fn read(&self, at: &Self::Position, seat: Seat, order: &Order) -> Result<Self::Action, Misread>;

    /// Labelled legal actions that a menu offers first once a player has chosen `so_far`, each in one tap.
    fn intentions(&self, _at: &Self::Position, _seat: Seat, _so_far: &Order) -> Vec<(String, Self::Action)> {
        Vec::new()
    }
}

/// Why an order means no action.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Misread {
    /// It leaves out an option that has no default.
    Missing(&'static str),
    Illegal(Illegal),
}

impl From<Illegal> for Misread {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}

/// A kind of order that a game declares. Slash commands and buttons are built from these.
#[derive(Debug, PartialEq, Eq)]
pub struct Verb {
    pub name: &'static str,
    /// The text of its button.
    pub label: &'static str,
    /// What it does, in at most 100 characters.
    pub about: &'static str,
    pub params: &'static [Param],
}

/// An option of a verb.
#[derive(Debug, PartialEq, Eq)]
pub struct Param {
    pub name: &'static str,
    pub kind: ParamKind,
    /// How a menu asks for it, in at most 100 characters.
    pub question: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ParamKind {
    Name,
    Number,
}

impl Param {
    pub const fn name(name: &'static str, question: &'static str) -> Self {
        Self { name, kind: ParamKind::Name, question }
    }

    pub const fn number(name: &'static str, question: &'static str) -> Self {
        Self { name, kind: ParamKind::Number, question }
    }
}

impl Verb {
    /// The option that a player means by `typed`.
    pub fn param(&self, typed: &str) -> Result<&'static Param, Illegal> {
        if self.params.is_empty() {
            return Err(Illegal::wording(format!("In this game /{} takes no options.", self.name)));
        }
        let what = format!("option of /{} in this game", self.name);
        names::find(&what, typed, self.params.iter().map(|param| (param.name, param)))
    }

    /// The order with this verb's own spelling of each option's name.
    pub(crate) fn respell(&self, order: &Order) -> Result<Order, Illegal> {
        order.options().try_fold(Order::new(self.name), |respelt, (typed, value)| {
            let name = self.param(typed)?.name;
            if respelt.get(name).is_some() {
                Err(Illegal::wording(format!("{name}: is given twice. Give it once.")))
            } else if value.trim().is_empty() {
                Err(Illegal::wording(format!("{name}: has no value. Give it one, or leave it out.")))
            } else {
                Ok(respelt.with(name, value))
            }
        })
    }
}

/// Reads an order, filling in each missing option that has one legal value given the others.
pub(crate) fn resolve<G: Notation>(
    game: &G,
    at: &G::Position,
    seat: Seat,
    order: &Order,
) -> Result<G::Action, Illegal> {
    let missing = match game.read(at, seat, order) {
        Ok(action) => return Ok(action),
        Err(Misread::Illegal(illegal)) => return Err(illegal),
        Err(Misread::Missing(option)) => option,
    };
    let mut legal = Vec::new();
    game.legal(at, seat, &mut legal);
    let written: Vec<Order> = legal.iter().map(|&action| game.write(at, action)).collect();
    let mut readings = Vec::new();
    read_every_way(game, at, seat, order, &written, &mut readings);
    if readings.len() == 1 {
        // Legal or not: applying it gives a better reason than any that could be given here.
        return readings.remove(0).1;
    }
    readings.retain(|(_, action)| action.as_ref().is_ok_and(|action| legal.contains(action)));
    let Some((first, action)) = readings.first() else {
        return Err(none_fits(order, missing, &written));
    };
    for (option, _) in first.options() {
        let values = values_of(option, readings.iter().map(|(order, _)| order));
        if values.len() > 1 {
            return Err(Illegal::wording(format!("Say which with {option}: {}.", some_of(&values))));
        }
    }
    action.clone()
}

type Reading<G> = (Order, Result<<G as Game>::Action, Illegal>);

fn read_every_way<G: Notation>(
    game: &G,
    at: &G::Position,
    seat: Seat,
    order: &Order,
    written: &[Order],
    into: &mut Vec<Reading<G>>,
) {
    match game.read(at, seat, order) {
        Ok(action) => into.push((order.clone(), Ok(action))),
        Err(Misread::Illegal(illegal)) => into.push((order.clone(), Err(illegal))),
        Err(Misread::Missing(option)) => {
            for value in values_of(option, written.iter().filter(|legal| legal.verb() == order.verb())) {
                read_every_way(game, at, seat, &order.clone().with(option, value), written, into);
            }
        }
    }
}

fn none_fits(order: &Order, missing: &str, written: &[Order]) -> Illegal {
    let verb = order.verb();
    Illegal::wording(match written.iter().find(|legal| legal.verb() == verb) {
        Some(example) => format!("No {missing}: makes that order legal. One that is: {example}"),
        None => format!("No /{verb} is possible now."),
    })
}

fn values_of<'a>(option: &str, orders: impl Iterator<Item = &'a Order>) -> Vec<&'a str> {
    let mut values = Vec::new();
    for value in orders.filter_map(|order| order.get(option)) {
        if !values.contains(&value) {
            values.push(value);
        }
    }
    values
}
