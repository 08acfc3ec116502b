//! Reading an order that leaves options out.

use crate::errors::{Illegal, Misread};
use crate::game::{Game, Notation, Order, Seat};
use crate::kit::names::some_of;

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
