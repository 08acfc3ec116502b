//! Measures the review on games between computers: whether luck averages 0, whether `easy` is charged more than
//! `hard`, whether a planted blunder is named first, and how long a review takes.
//!
//! `cargo run --release -p privateer-rules --example reviews -- GAME SCENARIO GAMES`

use std::error::Error;
use std::time::Instant;

use privateer_rules::dice::Seeded;
use privateer_rules::{Level, Order, Review, Reviewer, Scenario, Seat, Side, State, Title};

/// A blunder is an order that `hard` rates at least this far below its own choice.
const BLUNDER: f32 = 0.2;

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [game, scenario, games] = &arguments[..] else {
        return Err("Name a game, a scenario and a number of games.".into());
    };
    let (scenario, games): (_, u64) = (Title::find(game)?.built_in(scenario)?, games.parse()?);
    let (mut luck, mut easy, mut hard, mut seconds) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
    for seed in 0..games {
        let easy_side = Side((seed % 2) as u8);
        let choose = |state: &State, seat: Seat, seed| {
            state.choose(
                seat,
                if scenario.lineup().seat(seat).side == easy_side { Level::Easy } else { Level::Hard },
                seed,
            )
        };
        let (review, took) = reviewed(&scenario, seed, |_, state, seat, seed| choose(state, seat, seed));
        luck.push(review.sides[0].luck);
        easy.push(review.sides[usize::from(easy_side.0)].cost);
        hard.push(review.sides[usize::from(1 - easy_side.0)].cost);
        seconds.push(took);
    }
    println!("luck {}; cost to easy {}, to hard {}", summary(&luck), summary(&easy), summary(&hard));
    println!("seconds a review {}, at most {:.1}", summary(&seconds), seconds.iter().copied().fold(0.0, f32::max));

    let (mut planted, mut named) = (0, 0);
    for seed in 0..games / 4 {
        let mut blunder = None;
        let (review, _) = reviewed(&scenario, seed, |step, state, seat, seed| {
            let rated = state.rate(seat, seed);
            let bad = rated
                .iter()
                .find(|it| it.value < rated[0].value - BLUNDER)
                .filter(|_| blunder.is_none() && state.turn().round > 1);
            blunder = blunder.or(bad.map(|_| step));
            Some(bad.unwrap_or(&rated[0]).choice.clone())
        });
        planted += u32::from(blunder.is_some());
        named += u32::from(blunder.is_some() && review.mistakes.first().map(|mistake| mistake.step) == blunder);
    }
    println!("{named} of {planted} planted blunders were named first");
    Ok(())
}

/// Plays a game and reviews it, and gives the seconds that the review took.
fn reviewed(
    scenario: &Scenario,
    seed: u64,
    mut choose: impl FnMut(u32, &State, Seat, u64) -> Option<Order>,
) -> (Review, f32) {
    let mut dice = Seeded::new(seed);
    let start = scenario.start(&mut dice).0;
    let (mut state, mut given) = (start.clone(), Vec::new());
    while let Some(seat) = state.status().waiting().first() {
        let order = choose(given.len() as u32, &state, seat, dice.seed()).expect("the seat is awaited");
        state = state.apply(seat, &order, &mut dice).expect("the computer's order is legal").after;
        given.push((seat, order, state.clone()));
    }
    let (began, mut reviewer) = (Instant::now(), Reviewer::new(start));
    for (step, (seat, order, after)) in (0..).zip(given) {
        reviewer.add_order(step, seat.into(), &order, after);
    }
    while reviewer.look_closer().is_some() {}
    (reviewer.finish(), began.elapsed().as_secs_f32())
}

/// The mean and its 95% interval.
fn summary(values: &[f32]) -> String {
    let (count, mean) = (values.len() as f32, values.iter().sum::<f32>() / values.len() as f32);
    let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f32>() / (count - 1.0);
    format!("{mean:.3} ± {:.3}", 1.96 * (variance / count).sqrt())
}
