//! Plays each ready fleet of Pirates against each other one, as Red and as Blue, with `normal` on both sides.
//!
//! `cargo run --release -p privateer-rules --example pirates_fleets -- [SCENARIO] [GAMES_A_PAIRING] [SEED]`

use std::error::Error;

use privateer_rules::dice::Seeded;
use privateer_rules::pirates::{Action, Event, Flag, Nation, Phase, Pick, Pirates, Position, TITLE};
use privateer_rules::{Game, Level};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place, default: &str| std::env::args().nth(place).unwrap_or_else(|| default.to_owned());
    let scenario = TITLE.built_in(&argument(1, TITLE.scenarios[0].id))?;
    let (repeats, first_seed): (usize, u64) = (argument(2, "34").parse()?, argument(3, "1").parse()?);
    let game = scenario.of::<Pirates>().ok_or("That is not a scenario of Pirates.")?;

    let pairings = Nation::ALL.into_iter().flat_map(|red| Nation::ALL.map(|blue| [red, blue]));
    let fixtures = pairings.filter(|[red, blue]| red != blue).flat_map(|fleets| std::iter::repeat_n(fleets, repeats));
    let records: Vec<_> = fixtures.zip(first_seed..).map(|(fleets, seed)| Record::play(game, fleets, seed)).collect();

    println!("{}: {} games", scenario.name(), records.len());
    for nation in Nation::ALL {
        let own: Vec<_> = records.iter().filter(|record| record.fleets.contains(&nation)).collect();
        let won = own.iter().filter(|record| record.winner() == Some(nation)).count();
        let drawn = own.iter().filter(|record| record.winner().is_none()).count();
        let share = 100.0 * won as f64 / own.len() as f64;
        println!("{:8} won {won} and drew {drawn} of {}: {share:.0}% won", nation.name(), own.len());
    }
    let mean = |of: &dyn Fn(&Record) -> f64| records.iter().map(of).sum::<f64>() / records.len() as f64;
    println!("rounds: {:.1} a game", mean(&|record| record.end.round.into()));
    let first_won = mean(&|record| (record.end.leader() == Some(record.end.first)).into());
    println!("won by the side that goes first: {:.0}%", 100.0 * first_won);
    let report = |name: &str, is_one: fn(&Event) -> bool| {
        let count = |record: &Record| record.events.iter().filter(|event| is_one(event)).count() as f64;
        let share = 100.0 * mean(&|record| count(record).min(1.0));
        println!("{name}: {:.1} a game, in {share:.0}% of games", mean(&count));
    };
    report("broadsides", |event| matches!(event, Event::Fired { .. }));
    report("cargoes landed", |event| matches!(event, Event::Unloaded { .. }));
    report("boardings", |event| matches!(event, Event::Boarded { .. }));
    report("tows", |event| matches!(event, Event::TookInTow { .. }));
    report("sinkings", |event| matches!(event, Event::Sank { .. }));
    Ok(())
}

struct Record {
    /// Red's and Blue's.
    fleets: [Nation; 2],
    events: Vec<Event>,
    end: Position,
}

impl Record {
    fn play(game: &Pirates, fleets: [Nation; 2], seed: u64) -> Self {
        let (mut dice, mut events) = (Seeded::new(seed), Vec::new());
        let mut seeds = dice.fork();
        let mut at = game.start(&mut dice, &mut events);
        while let Some(seat) = game.status(&at).waiting().first() {
            let action = match at.phase {
                Phase::Mustering => Action::Fleet(Pick::Ready(fleets[at.active as usize])),
                _ => Level::Normal.choose(game, &at, seat, seeds.seed()).expect("the seat is awaited"),
            };
            game.apply(&mut at, seat, action, &mut dice, &mut events).expect("the action is legal");
        }
        Self { fleets, events, end: at }
    }

    fn winner(&self) -> Option<Nation> {
        self.end.leader().map(|flag: Flag| self.fleets[flag as usize])
    }
}
