//! Plays Pirates between equals, and reports how each ready fleet fared and what the games held.
//! They are the games that `privateer simulate` plays from the same seed.
//!
//! `cargo run --release -p privateer-rules --example pirates_fleets -- [SCENARIO] [GAMES] [SEED] [LEVEL]`

use std::error::Error;

use privateer_rules::dice::Seeded;
use privateer_rules::pirates::{Event, Flag, Nation, Pirates, Position, TITLE};
use privateer_rules::{Game, Level};

fn main() -> Result<(), Box<dyn Error>> {
    let argument = |place, default: &str| std::env::args().nth(place).unwrap_or_else(|| default.to_owned());
    let scenario = TITLE.built_in(&argument(1, TITLE.scenarios[0].id))?;
    let (games, first_seed): (usize, u64) = (argument(2, "200").parse()?, argument(3, "1").parse()?);
    let level: Level = argument(4, "normal").parse()?;
    let game = scenario.of::<Pirates>().ok_or("That is not a scenario of Pirates.")?;

    let records: Vec<_> = (first_seed..).take(games).map(|seed| Record::play(game, level, seed)).collect();

    let [red, blue, draws] = [Some(Flag::Red), Some(Flag::Blue), None]
        .map(|result| records.iter().filter(|record| record.end.leader() == result).count());
    println!("{}: Red won {red}, Blue won {blue}, {draws} drawn", scenario.name());
    for nation in Nation::ALL {
        let own: Vec<_> = records.iter().filter(|record| record.sailed(nation)).collect();
        let won = own.iter().filter(|record| record.is_won_by(nation)).count();
        let drawn = own.iter().filter(|record| record.end.leader().is_none()).count();
        let share = 100.0 * won as f64 / own.len() as f64;
        println!("{:8} won {won} and drew {drawn} of {}: {share:.0}% won", nation.name(), own.len());
    }
    let mean = |of: &dyn Fn(&Record) -> f64| records.iter().map(of).sum::<f64>() / records.len() as f64;
    println!("rounds: {:.1} a game", mean(&|record| record.end.round.into()));
    let first_won = records.iter().filter(|record| record.end.leader() == Some(record.end.first)).count();
    println!("the side that goes first won {first_won} of the {} that were decided", red + blue);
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
    events: Vec<Event>,
    end: Position,
}

impl Record {
    /// Spends the seed as `Scenario::play_out` does, but keeps the events.
    fn play(game: &Pirates, level: Level, seed: u64) -> Self {
        let (mut dice, mut events) = (Seeded::new(seed), Vec::new());
        let mut seeds = dice.fork();
        let mut at = game.start(&mut dice, &mut events);
        while let Some(seat) = game.status(&at).waiting().first() {
            let action = level.choose(game, &at, seat, seeds.seed()).expect("the seat is awaited");
            game.apply(&mut at, seat, action, &mut dice, &mut events).expect("the action is legal");
        }
        Self { events, end: at }
    }

    fn flag_of(&self, fleet: Nation) -> Option<Flag> {
        self.events.iter().find_map(|event| match *event {
            Event::FleetChosen { flag, nation, .. } if nation == fleet => Some(flag),
            _ => None,
        })
    }

    fn sailed(&self, fleet: Nation) -> bool {
        self.flag_of(fleet).is_some()
    }

    fn is_won_by(&self, fleet: Nation) -> bool {
        self.sailed(fleet) && self.flag_of(fleet) == self.end.leader()
    }
}
