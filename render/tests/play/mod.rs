//! Games to draw.

#![allow(dead_code, reason = "each program that shares this file uses a part of it")]

use privateer_rules::dice::Seeded;
use privateer_rules::{Event, Level, Order, Panel, Scenario, Seat, State};

/// Where an order is free, such as shifting cargo, a turn would otherwise never end.
const MOST_EVENTS_A_TURN: usize = 200;

/// Up to `most` turns of seeded random play, each with its events. Orders that leave the board or end the turn are
/// taken only as a last resort, which makes for long and crowded games.
pub fn turns(scenario: &Scenario, seed: u64, most: usize) -> Vec<(State, Vec<Event>)> {
    play(scenario, seed, most, |state, seat, events, dice| {
        let (idle, busy): (Vec<_>, Vec<_>) =
            state.legal(seat).into_iter().partition(|order| order.verb() == "end" || order.get("to") == Some("off"));
        let is_overlong = events.len() > MOST_EVENTS_A_TURN && !idle.is_empty();
        let mut orders = if busy.is_empty() || is_overlong { idle } else { busy };
        orders.swap_remove(dice.below(orders.len()))
    })
}

/// Up to `most` turns between the computer's `easy` players, each with its events.
pub fn computer_turns(scenario: &Scenario, seed: u64, most: usize) -> Vec<(State, Vec<Event>)> {
    play(scenario, seed, most, |state, seat, _, dice| {
        state.choose(seat, Level::Easy, dice.seed()).expect("it has a move")
    })
}

/// The panel that opens next, and the state once the orders that need no decision have been given.
pub fn first_panel(state: &State) -> Option<(State, Panel)> {
    let (mut state, mut dice) = (state.clone(), Seeded::new(0));
    while let Some((seats, order)) = state.automatic(state.status().waiting()) {
        state = state.apply(seats.first()?, &order, &mut dice).expect("the order is legal").after;
    }
    let panel = state.panel(state.status().waiting(), None)?;
    Some((state, panel))
}

/// `choose` is given the events of the turn so far.
fn play(
    scenario: &Scenario,
    seed: u64,
    most: usize,
    choose: impl Fn(&State, Seat, &[Event], &mut Seeded) -> Order,
) -> Vec<(State, Vec<Event>)> {
    let mut dice = Seeded::new(seed);
    let (mut state, mut events) = scenario.start(&mut dice);
    let mut turns = Vec::new();
    while let Some(seat) = state.status().waiting().first().filter(|_| turns.len() < most) {
        let order = choose(&state, seat, &events, &mut dice);
        let step = state.apply(seat, &order, &mut dice).expect("the order is legal");
        events.extend(step.events);
        if step.after.turn() != state.turn() || step.after.status().outcome().is_some() {
            turns.push((step.after.clone(), std::mem::take(&mut events)));
        }
        state = step.after;
    }
    turns
}
