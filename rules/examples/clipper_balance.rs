//! Plays Baltimore Clipper between equals, and reports how the games ended and how much choice the rolls left.
//!
//! `cargo run --release -p privateer-rules --example clipper_balance -- SCENARIO LEVEL GAMES`

use std::collections::BTreeMap;
use std::error::Error;

use privateer_rules::baltimore_clipper::{BaltimoreClipper, Phase, TITLE};
use privateer_rules::dice::Seeded;
use privateer_rules::{Game, Level, Silent};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [scenario, level, games] = &arguments[..] else {
        return Err("Name a scenario or its file, a level and a number of games.".into());
    };
    let scenario = match scenario.ends_with(".toml") {
        true => TITLE.load(&std::fs::read_to_string(scenario)?)?,
        false => TITLE.built_in(scenario)?,
    };
    let game = scenario.of::<BaltimoreClipper>().ok_or("That is not a scenario of Baltimore Clipper.")?;
    let (level, mut ends, mut lines): (Level, _, _) = (level.parse()?, Vec::new(), Vec::new());
    for seed in 0..games.parse()? {
        let (mut dice, mut seeds) = (Seeded::new(seed), Seeded::new(!seed));
        let mut at = game.start(&mut dice, &mut Silent);
        while let Some(seat) = game.status(&at).waiting().first() {
            if let Phase::Moving { .. } = at.phase {
                let mut legal = Vec::new();
                game.legal(&at, seat, &mut legal);
                lines.push(legal.len());
            }
            let action = level.choose(game, &at, seat, seeds.seed()).expect("the seat is awaited");
            game.apply(&mut at, seat, action, &mut dice, &mut Silent).expect("the computer's action is legal");
        }
        ends.push(at);
    }
    let mut endings = BTreeMap::<_, u32>::new();
    ends.iter().for_each(|end| *endings.entry(format!("{:?}", end.phase)).or_default() += 1);
    println!("{endings:?}");
    ends.sort_by_key(|end| end.round);
    let open = 100 * lines.iter().filter(|&&count| count >= 3).count() / lines.len().max(1);
    println!("median rounds {}, three lines or more {open}%", ends.get(ends.len() / 2).map_or(0, |end| end.round));
    Ok(())
}
