//! Games to draw.

use privateer_rules::dice::Seeded;
use privateer_rules::{Event, Scenario, State};

/// Where an order is free, such as shifting cargo, a turn would otherwise never end.
const MOST_EVENTS_A_TURN: usize = 200;

/// Up to `most` turns of seeded random play, each with its events. Orders that leave the board or end the turn are
/// taken only as a last resort, which makes for long and crowded games.
pub fn turns(scenario: &Scenario, seed: u64, most: usize) -> Vec<(State, Vec<Event>)> {
    let mut dice = Seeded::new(seed);
    let (mut state, mut events) = scenario.start(&mut dice);
    let mut turns = Vec::new();
    while let Some(seat) = state.status().waiting().first().filter(|_| turns.len() < most) {
        let (idle, busy): (Vec<_>, Vec<_>) =
            state.legal(seat).into_iter().partition(|order| order.verb() == "end" || order.get("to") == Some("off"));
        let is_overlong = events.len() > MOST_EVENTS_A_TURN && !idle.is_empty();
        let orders = if busy.is_empty() || is_overlong { idle } else { busy };
        let step = state.apply(seat, &orders[dice.below(orders.len())], &mut dice).expect("the order is legal");
        events.extend(step.events);
        if step.after.turn() != state.turn() || step.after.status().outcome().is_some() {
            turns.push((step.after.clone(), std::mem::take(&mut events)));
        }
        state = step.after;
    }
    turns
}
