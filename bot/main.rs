//! Privateer referees age-of-sail wargames played by chat.

mod accounts;
mod app;
mod caller;
mod changes;
mod cli;
mod club;
mod discord;
mod doctor;
mod env_file;
mod error;
mod export;
mod history;
mod http;
mod lessons;
mod library;
mod links;
mod load;
mod lock;
mod outbox;
mod panel;
mod pictures;
mod planning;
mod ratings;
mod record;
mod reviews;
mod scheduler;
mod services;
mod shares;
mod store;
mod table;
mod terminal;
#[cfg(test)]
mod tests;
mod text;
mod throttle;
mod tutorials;
mod web;
mod workers;

use std::io::{ErrorKind, IsTerminal};
use std::process::ExitCode;

use anyhow::{Context, Result};
use clap::Parser;
use tracing::Level;
use tracing_subscriber::filter::{EnvFilter, filter_fn};
use tracing_subscriber::prelude::*;

use cli::{Cli, Command};

/// The system's allocator keeps, for each thread, as much as that thread ever drew with. `.cargo/config.toml` has this
/// one share its memory between them.
#[cfg(target_os = "linux")]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

const DEFAULT_DATABASE: &str = "sqlite://privateer.db";

fn main() -> ExitCode {
    match run(Cli::parse()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) if error.downcast_ref::<std::io::Error>().is_some_and(|io| io.kind() == ErrorKind::BrokenPipe) => {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("{error:#}");
            ExitCode::FAILURE
        }
    }
}

fn run(cli: Cli) -> Result<()> {
    match cli.command.unwrap_or(Command::Run) {
        Command::Run => with_database(async |url| discord::run(url).await),
        Command::Doctor(options) => with_database(async |url| doctor::run(url, options).await),
        Command::Play(options) if options.web => with_database(async |url| web::play(url, options).await),
        Command::Play(options) => with_database(async |url| terminal::play(url, options).await),
        Command::Backup { file } => with_database(async |url| terminal::backup(url, &file).await),
        Command::Referee(options) => terminal::referee(&options),
        Command::Simulate(options) => terminal::simulate(&options),
        Command::Check { file, map } => terminal::check(&file, map.as_deref()),
        Command::Review(options) => terminal::review(&options),
        Command::Verify { file } => terminal::verify(&file),
    }
}

fn with_database(work: impl AsyncFnOnce(&str) -> Result<()>) -> Result<()> {
    env_file::load()?;
    start_logging();
    let url = std::env::var("DATABASE_URL").ok().filter(|url| !url.is_empty());
    let runtime = tokio::runtime::Runtime::new().context("Cannot start the runtime")?;
    let outcome = runtime.block_on(work(url.as_deref().unwrap_or(DEFAULT_DATABASE)));
    // There is no need to wait for a search that is still running, because it has nothing to save.
    runtime.shutdown_background();
    outcome
}

fn start_logging() {
    let chosen = EnvFilter::try_from_default_env().unwrap_or_else(|_| EnvFilter::new("warn,privateer=info"));
    // The libraries' spans and debug lines hold tokens, so they are left out whatever RUST_LOG says.
    let tokenless = filter_fn(|about| {
        about.target().starts_with("privateer") || (about.is_event() && *about.level() <= Level::WARN)
    });
    let output =
        tracing_subscriber::fmt::layer().with_writer(std::io::stderr).with_ansi(std::io::stderr().is_terminal());
    tracing_subscriber::registry().with(chosen).with(tokenless).with(output).init();
}
