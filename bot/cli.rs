//! The command line. Its commands and flags are a released format.

use std::num::NonZeroU64;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};
use privateer_rules::Level;

/// Referees age-of-sail wargames, on Discord or in the terminal
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the Discord bot (the default). Reads DISCORD_TOKEN and DATABASE_URL, also from .env
    Run,
    /// Check the bot's set-up, and say how to cure each fault. Safe while the bot runs
    Doctor(Doctor),
    /// Play in the terminal, or with --web in a browser, or resume an unfinished game. Needs no token
    Play(Play),
    /// Apply a file of orders with their dice, and print the position as JSON
    Referee(Referee),
    /// Play games out between computer players
    Simulate(Simulate),
    /// Validate a scenario file
    Check {
        file: PathBuf,
        /// Draw its opening position to this PNG file
        #[arg(long, value_name = "OUT.png")]
        map: Option<PathBuf>,
    },
    /// Check an exported game's chain, dice and orders
    Verify { file: PathBuf },
    /// Review a finished game's export: its turning points, its luck and its mistakes
    Review(Review),
    /// Copy the database safely, even while the bot runs
    Backup { file: PathBuf },
}

#[derive(Args)]
pub struct Doctor {
    /// Check this channel too: its kind, and each permission. Copy its id in Discord, with Developer Mode on
    #[arg(long, value_name = "ID")]
    pub channel: Option<NonZeroU64>,
    /// Post and edit a map in that channel, open a thread, and then tidy up
    #[arg(long, requires = "channel")]
    pub post: bool,
}

#[derive(Args)]
pub struct Play {
    /// The game's id, such as privateers-war
    pub game: Option<String>,
    /// The side you play; the computer takes the rest
    #[arg(long)]
    pub side: Option<String>,
    /// Play the computer: easy, normal or hard. With neither this nor --side you play every side
    #[arg(long, value_name = "LEVEL")]
    pub computer: Option<Level>,
    /// A scenario file, or the id of a built-in one
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<PathBuf>,
    /// Make the dice repeatable
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Where the map is saved after every order
    #[arg(long, value_name = "OUT.png", default_value = "privateer-map.png")]
    pub map: PathBuf,
    /// Play in a browser, where you pick the game
    #[arg(long, conflicts_with_all = ["game", "side", "computer", "scenario", "map"])]
    pub web: bool,
    /// The port for --web, on this machine only; 0 takes any free one
    #[arg(long, value_name = "N", default_value_t = 18120, requires = "web")]
    pub port: u16,
    /// With --web, only print the address, and start no browser
    #[arg(long, requires = "web")]
    pub no_open: bool,
}

#[derive(Args)]
pub struct Referee {
    /// The game's id, such as privateers-war
    pub game: String,
    /// One order a line, ending with its dice, as `/activate [4]`; - is standard input
    pub orders: PathBuf,
    /// A scenario file, or the id of a built-in one
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<PathBuf>,
    /// Draw the final position to this PNG file
    #[arg(long, value_name = "OUT.png")]
    pub map: Option<PathBuf>,
}

#[derive(Args)]
pub struct Simulate {
    /// The game's id, such as privateers-war
    pub game: String,
    /// How many games to play
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=10_000_000))]
    pub games: u32,
    /// A player for each side in order: random, easy, normal or hard
    #[arg(long, value_name = "A,B", value_delimiter = ',', required = true)]
    pub players: Vec<Level>,
    /// A scenario file, or the id of a built-in one
    #[arg(long, value_name = "FILE")]
    pub scenario: Option<PathBuf>,
    /// The first game's seed; each next game takes the next number
    #[arg(long, value_name = "N", default_value_t = 0)]
    pub seed: u64,
    /// Print the summary as JSON
    #[arg(long)]
    pub json: bool,
}

#[derive(Args)]
pub struct Review {
    /// A file from /game export
    pub file: PathBuf,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    /// Draw each side's chances to this PNG file
    #[arg(long, value_name = "OUT.png")]
    pub chart: Option<PathBuf>,
}
