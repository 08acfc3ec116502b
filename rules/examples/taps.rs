//! Counts the taps a turn that a scenario takes, and lists the orders that took more than one, to improve the offers.
//!
//! `cargo run --release -p privateer-rules --example taps -- GAME SCENARIO GAMES`

use std::error::Error;

use privateer_rules::{Press, TappedGame, Title};

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let [game, scenario, games] = &words[..] else {
        return Err("Give a game, a scenario and a number of games.".into());
    };
    let scenario = Title::find(game)?.built_in(scenario)?;
    let games: Vec<_> = (0..games.parse()?).map(|seed| TappedGame::seeded(&scenario, seed, u32::MAX)).collect();
    for (order, taps) in games.iter().flat_map(|game| &game.detours) {
        println!("{taps} taps: {order}");
    }
    let turns: u32 = games.iter().map(|game| game.turns).sum();
    let a_turn = |count: usize| count as f64 / f64::from(turns);
    let taps = |kind: fn(&Press) -> bool| {
        a_turn(games.iter().flat_map(|game| &game.presses).filter(|tap| kind(&tap.1)).count())
    };
    println!(
        "In {turns} turns of {:.1} orders, a turn took {:.2} taps: {:.2} to open, {:.2} to look, {:.2} to pick and {:.2} to confirm.",
        a_turn(games.iter().map(|game| game.orders.len()).sum()),
        taps(|_| true),
        taps(|press| matches!(press, Press::Open)),
        taps(|press| matches!(press, Press::Show(_))),
        taps(|press| matches!(press, Press::Give(_))),
        taps(|press| matches!(press, Press::Confirm(_))),
    );
    Ok(())
}
