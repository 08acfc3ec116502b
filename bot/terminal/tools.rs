//! The commands that do one thing and exit.

use std::path::Path;

use anyhow::Result;
use privateer_render::Renderer;
use privateer_rules::text::count;
use privateer_rules::{Report, Title};

use super::files;
use super::print::out;
use crate::cli;
use crate::history::Frame;
use crate::library::check_drawable;

pub fn referee(options: &cli::Referee) -> Result<()> {
    let scenario = files::scenario(Title::find(&options.game)?, options.scenario.as_deref())?;
    let game = privateer_rules::referee(&scenario, &files::read_text(&options.orders)?)?;
    if let Some(path) = &options.map {
        check_drawable(&scenario)?;
        files::check_not_among(
            "--map",
            path,
            [options.orders.as_path()].into_iter().chain(options.scenario.as_deref()),
        )?;
        files::write(path, Renderer::default().map(&game.state, &game.events[game.latest_turn..]))?;
    }
    out!("{}", serde_json::to_string_pretty(&Report::of(&game.state))?);
    Ok(())
}

pub fn check(file: &Path, map: Option<&Path>) -> Result<()> {
    let text = files::read_text(file)?;
    let scenario = Title::of_scenario(&text)?.load(&text)?;
    check_drawable(&scenario)?;
    if let Some(path) = map {
        files::check_not_among("--map", path, [file])?;
        files::write(path, Renderer::default().map(&Frame::opening(&scenario).state, &[]))?;
    }
    out!("{} is a valid scenario for {}.", scenario.name(), scenario.title().name);
    for warning in scenario.warnings() {
        out!("Warning: {warning}");
    }
    Ok(())
}

pub fn verify(file: &Path) -> Result<()> {
    let export = files::ExportFile::open(file)?;
    let verified = crate::export::verify(|| export.text_from_start())?;
    out!("The chain of {} is whole.", count(verified.steps, "step"));
    match verified.dice {
        Some(dice) => out!("All dice ({dice}) come from the seed, and the seed matches its hash."),
        None => out!("The dice were NOT checked: the game is not over, so its seed is still secret."),
    }
    out!("Every order was replayed, and gave the position recorded.");
    out!("Who played, by the names in the file, which the chain does not cover:\n  {}", verified.players.join("\n  "));
    out!("Result: {}.", verified.result.as_deref().unwrap_or("none yet"));
    out!(
        "Compare these with what the bot posted:\n  seed SHA-256  {}\n  last hash     {}",
        verified.seed_hash,
        verified.last_hash
    );
    Ok(())
}

pub async fn backup(database_url: &str, to: &Path) -> Result<()> {
    crate::store::backup(database_url, to).await?;
    out!("Copied the database to {}. It holds the seeds of live games, so keep it private.", to.display());
    Ok(())
}
