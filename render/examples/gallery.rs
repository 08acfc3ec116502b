//! Writes sample maps and a replay, to look at while working on the art.
//!
//! `cargo run -p privateer-render --example gallery -- FOLDER [SCENARIO_FILE...]`

#[path = "../tests/play/mod.rs"]
mod play;

use std::error::Error;
use std::fs;
use std::path::PathBuf;

use privateer_render::Renderer;
use privateer_rules::dice::Seeded;
use privateer_rules::{TITLES, Title};

fn main() -> Result<(), Box<dyn Error>> {
    let mut arguments = std::env::args_os().skip(1);
    let folder = PathBuf::from(arguments.next().ok_or("Name a folder to write to.")?);
    let mut texts: Vec<_> = arguments.map(fs::read_to_string).collect::<Result<_, _>>()?;
    if texts.is_empty() {
        texts.extend(TITLES.iter().flat_map(|title| title.scenarios).map(|built_in| built_in.text.to_owned()));
    }
    fs::create_dir_all(&folder)?;
    let renderer = Renderer::default();
    for (number, text) in texts.iter().enumerate() {
        let scenario = Title::of_scenario(text)?.load(text)?;
        let write = |name: &str, bytes| fs::write(folder.join(format!("{number}-{name}")), bytes);
        write("opening.png", renderer.map(&scenario.start(&mut Seeded::new(0)).0, &[]))?;
        let turns = play::turns(&scenario, 1, 60);
        for (index, pair) in turns.windows(2).enumerate().rev().step_by(5) {
            write(
                &format!("turn-{:02}.png", index + 2),
                renderer.map(&pair[1].0, &[&pair[0].1[..], &pair[1].1].concat()),
            )?;
        }
        write("replay.gif", renderer.replay(&turns, usize::MAX))?;
    }
    Ok(())
}
