//! The slowest autocomplete that random play finds in each game.

use std::hint::black_box;
use std::time::{Duration, Instant};

use privateer_rules::dice::Seeded;
use privateer_rules::{Level, Order, State, TITLES};

const POSITIONS_A_SCENARIO: u64 = 3000;

/// The best of some tries, which leaves out what else the machine was doing.
fn time(state: &State, typed: &Order, option: &str, tries: u32) -> Duration {
    let once = |_| {
        let started = Instant::now();
        black_box(state.complete(state.status().waiting(), typed, option));
        started.elapsed()
    };
    (0..tries).map(once).min().unwrap_or_default()
}

fn main() {
    for title in TITLES {
        let mut worst = (Duration::ZERO, String::new());
        for built_in in title.scenarios {
            let (scenario, mut dice) = (title.built_in(built_in.id).unwrap(), Seeded::new(1));
            let mut state = scenario.start(&mut dice).0;
            for seed in 0..POSITIONS_A_SCENARIO {
                let Some(seat) = state.status().waiting().first() else {
                    state = scenario.start(&mut dice).0;
                    continue;
                };
                for verb in state.verbs(seat) {
                    let typed = Order::new(verb.name);
                    for param in verb
                        .params
                        .iter()
                        .filter(|param| time(&state, &typed, param.name, 1) > worst.0)
                        .collect::<Vec<_>>()
                    {
                        worst = worst.max((time(&state, &typed, param.name, 9), format!("{typed} {}:", param.name)));
                    }
                }
                state = state.apply(seat, &state.choose(seat, Level::Random, seed).unwrap(), &mut dice).unwrap().after;
            }
        }
        println!("{}: {:.2?} for {}", title.id, worst.0, worst.1);
    }
}
