//! Prints a guided game's file as a player would meet it, and writes its pictures, to look at while writing one.
//!
//! `cargo run -p privateer-render --example tutorial -- GAME FILE FOLDER`

use std::error::Error;
use std::fs;
use std::path::Path;

use privateer_render::Renderer;
use privateer_rules::{Title, Tutorial};

fn main() {
    if let Err(error) = show() {
        eprintln!("{error}");
        std::process::exit(1);
    }
}

fn show() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [game, file, folder] = &arguments[..] else {
        return Err("Name a game, its guided game's file, and a folder.".into());
    };
    let (tutorial, renderer) = (Tutorial::read(Title::find(game)?, &fs::read_to_string(file)?)?, Renderer::default());
    fs::create_dir_all(folder)?;
    for (number, step) in (1..).zip(&tutorial.steps) {
        println!("\n{number}. {}\n{}\n[{}: {}]", step.title, step.say, step.panel.name, step.panel.note);
        fs::write(Path::new(folder).join(format!("{number}.png")), renderer.choices(&step.state, &step.panel))?;
        for choice in &step.choices {
            println!("- {} ({})\n  {}", choice.offer.label, choice.offer.detail, choice.say);
            if let Some((after, events)) = &choice.result {
                println!("  > {}", after.scenario().narrate(events).join("\n  > "));
                fs::write(Path::new(folder).join(format!("{number}-after.png")), renderer.map(after, events))?;
            }
        }
    }
    println!("\n{}", tutorial.ending);
    Ok(())
}
