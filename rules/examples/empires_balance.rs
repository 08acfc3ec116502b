//! Plays America and Privateers with `normal` on every side, and reports wins, hand-overs and dominance.
//! They are the games that `privateer simulate --seed 1` plays. With `carry-on`, a power at peace ends each of its
//! turns with `/end until:news`.
//!
//! `cargo run --release -p privateer-rules --example empires_balance -- SCENARIO|FILE GAMES [carry-on]`

use std::error::Error;

use privateer_rules::dice::Seeded;
use privateer_rules::empires::{Action, Empires, Position, TITLE};
use privateer_rules::{Game, Level, Narration, Seat, Silent};

fn main() -> Result<(), Box<dyn Error>> {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let (name, games, carries_on) = match &words[..] {
        [name, games] => (name, games, false),
        [name, games, option] if option == "carry-on" => (name, games, true),
        _ => return Err("Give a scenario or its file, a number of games, and perhaps carry-on.".into()),
    };
    let scenario = match name.ends_with(".toml") {
        true => TITLE.load(&std::fs::read_to_string(name)?)?,
        false => TITLE.built_in(name)?,
    };
    let game = scenario.of::<Empires>().ok_or("That is not a scenario of America and Privateers.")?;

    let mut records = Vec::new();
    for seed in 1..=games.parse()? {
        let record = Record::play(game, seed, carries_on)?;
        println!("Seed {seed}, {} turns. {}", record.end.round, game.score_line(&record.end));
        records.push(record);
    }
    let count = |counts: &dyn Fn(&Record) -> bool| records.iter().filter(|record| counts(record)).count();
    let wins = |winner| count(&|record| record.end.ending.is_some_and(|ending| ending.winner == winner));
    let by_side = game.players().ids().map(|side| format!("{} {}", game.side_name(side), wins(Some(side))));
    println!("Wins: {}. Draws: {}.", by_side.collect::<Vec<_>>().join(", "), wins(None));
    let hand_overs = records.iter().map(|record| record.hand_overs);
    let mean = f64::from(hand_overs.clone().sum::<u32>()) / records.len() as f64;
    println!("Hand-overs: {mean:.0} on average, and at most {}.", hand_overs.max().unwrap_or_default());
    println!("Games in which a power became dominant: {}.", count(&|record| record.saw_dominance));
    Ok(())
}

struct Record {
    end: Position,
    /// The turns that somebody had to take.
    hand_overs: u32,
    saw_dominance: bool,
}

impl Record {
    fn play(game: &Empires, seed: u64, carries_on: bool) -> Result<Self, Box<dyn Error>> {
        let mut dice = Seeded::new(seed);
        let (mut seeds, mut at) = (dice.fork(), game.start(&mut dice, &mut Silent));
        let (mut hand_overs, mut saw_dominance) = (0, false);
        while at.ending.is_none() {
            let (side, seat) = (at.to_act, Seat(at.to_act.0));
            let mut action = Level::Normal.choose(game, &at, seat, seeds.seed()).ok_or("No order is legal.")?;
            if action == Action::End {
                hand_overs += 1;
                saw_dominance |= game.is_dominant(&at, side);
                if carries_on && game.players().ids().all(|other| !at.at_war(side, other)) {
                    action = Action::CarryOn;
                }
            }
            game.apply(&mut at, seat, action, &mut dice, &mut Silent)?;
        }
        Ok(Self { end: at, hand_overs, saw_dominance })
    }
}
