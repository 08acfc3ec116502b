//! Any line is refused or followed, in any game, and its autocomplete answers.
#![no_main]

use std::sync::LazyLock;

use privateer_rules::dice::Seeded;
use privateer_rules::text::decode;
use privateer_rules::{Level, Order, State, TITLES, referee};

/// Positions from all through a random game of each title.
static POSITIONS: LazyLock<Vec<State>> = LazyLock::new(|| {
    let mut positions = Vec::new();
    for title in TITLES {
        let mut dice = Seeded::new(0);
        let mut state = title.default_scenario().start(&mut dice).0;
        for seed in 0..200 {
            let Some(seat) = state.status().waiting().first() else { break };
            positions.extend((seed % 4 == 0).then(|| state.clone()));
            state = state.apply(seat, &state.choose(seat, Level::Random, seed).unwrap(), &mut dice).unwrap().after;
        }
    }
    positions
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let [position, file @ ..] = bytes else { return };
    let (state, Ok(text)) = (&POSITIONS[usize::from(*position) % POSITIONS.len()], decode(file)) else { return };
    let _ = referee(state.scenario(), &text);
    if let Ok(order) = text.parse::<Order>() {
        let seats = state.status().waiting();
        let _ = state.apply(seats, &order, &mut Seeded::new(0));
        order.options().take(3).for_each(|(option, _)| drop(state.complete(seats, &order, option)));
    }
});
