//! Any file is refused, or is a scenario that can be played and described.
#![no_main]

use privateer_rules::dice::Seeded;
use privateer_rules::text::decode;
use privateer_rules::{Level, Title};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(text) = decode(bytes) else { return };
    let Ok(scenario) = Title::of_scenario(&text).and_then(|title| title.load(&text)) else { return };
    let mut dice = Seeded::new(0);
    let mut state = scenario.start(&mut dice).0;
    for seed in 0..30 {
        let Some(seat) = state.status().waiting().first() else { break };
        let order = state.choose(seat, Level::Random, seed).expect("an awaited seat has an order");
        let step = state.apply(seat, &order, &mut dice).expect("a legal order is accepted");
        scenario.narrate(&step.events);
        state = step.after;
    }
    state.describe();
});
