//! Writes sample maps, views, choice pictures and a replay, to look at while working on the art.
//!
//! `cargo run -p privateer-render --example gallery -- FOLDER [GAME/SCENARIO or SCENARIO_FILE...]`

#[path = "../tests/play/mod.rs"]
mod play;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use privateer_render::Renderer;
use privateer_rules::dice::Seeded;
use privateer_rules::{Scenario, TITLES, Title};

const MOST_TURNS: usize = 120;
const PICTURES_A_GAME: usize = 6;

fn load(name: &str) -> Result<Scenario, Box<dyn Error>> {
    if let Some((game, id)) = name.split_once('/').filter(|_| !name.ends_with(".toml")) {
        return Ok(Title::find(game)?.built_in(id)?);
    }
    let text = fs::read_to_string(name)?;
    Ok(Title::of_scenario(&text)?.load(&text)?)
}

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("Name a folder to write to.")?);
    let mut names: Vec<_> = arguments.collect();
    if names.is_empty() {
        names
            .extend(TITLES.iter().flat_map(|title| title.scenarios.iter().map(|it| format!("{}/{}", title.id, it.id))));
    }
    fs::create_dir_all(&folder)?;
    let renderer = Renderer::default();
    for (number, name) in names.iter().enumerate() {
        let scenario = load(name)?;
        let write = |name: &str, bytes| fs::write(folder.join(format!("{number}-{name}")), bytes);
        write("opening.png", renderer.map(&scenario.start(&mut Seeded::new(0)).0, &[]))?;
        let turns = play::computer_turns(&scenario, 1, MOST_TURNS);
        for (index, pair) in turns.windows(2).enumerate().rev().step_by((turns.len() / PICTURES_A_GAME) | 1) {
            let (state, turn) = (&pair[1].0, index + 2);
            let recent = [&pair[0].1[..], &pair[1].1].concat();
            write(&format!("turn-{turn:03}.png"), renderer.map(state, &recent))?;
            for view in Renderer::views(&scenario) {
                write(&format!("turn-{turn:03}-{}.png", view.to_lowercase()), renderer.view(state, &recent, view))?;
            }
            if let Some((state, panel)) = play::first_panel(state) {
                write(&format!("turn-{turn:03}-choice.png"), renderer.choices(&state, &panel))?;
            }
        }
        write("replay.gif", renderer.replay(&turns, 8_000_000))?;
    }
    Ok(())
}
