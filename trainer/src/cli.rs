//! The command line.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::RangedU64ValueParser;
use clap::{Args, Parser, Subcommand};
use privateer_rules::Title;
use privateer_rules::baltimore_clipper::BaltimoreClipper;
use privateer_rules::dice::Seeded;
use privateer_rules::empires::Empires;
use privateer_rules::land_on_fire::LandOnFire;
use privateer_rules::pirates::Pirates;
use privateer_rules::privateers_war::PrivateersWar;

use crate::boards::{Trainable, generate};
use crate::fitting::USUAL_DECAY;
use crate::matches::{Player, play_match, play_perfect_opponent};
use crate::projecting::project;
use crate::training::{average, train};
use crate::tuning::tune;

#[derive(Parser)]
struct Cli {
    /// The game's id
    game: String,
    #[command(subcommand)]
    job: Job,
}

#[derive(Subcommand)]
enum Job {
    /// Train a net by self-play. Run it again to go on from the last checkpoint
    Train(Training),
    /// Write the mean of some nets that were trained from the same one. A file that is named twice counts twice
    Average {
        into: PathBuf,
        #[arg(required = true)]
        nets: Vec<PathBuf>,
    },
    /// Tune the weights by which `hard` plays a campaign of America and Privateers with no net
    Tune(Tuning),
    /// Fit the chances that America and Privateers shows where no net gives them
    Project(Projecting),
    /// Play two players against each other, each seed from every side
    Match(Match),
    /// Solve Baltimore Clipper, and measure what each of two players loses against perfect play
    Solve(Match),
    /// Print a generated scenario
    Board { seed: u64 },
}

#[derive(Args)]
pub struct Training {
    /// Where to write the weights. The checkpoint goes beside them
    pub weights: PathBuf,
    #[arg(long, default_value_t = 100_000)]
    pub games: u32,
    /// Weights to start from, in place of random ones
    #[arg(long)]
    pub from: Option<PathBuf>,
    /// A built-in scenario to train on, in place of the usual ones. One that is named twice is played twice as often
    #[arg(long)]
    pub scenario: Vec<String>,
    /// The games in 100 that are played on built-in scenarios and not on generated ones, in place of the game's own number
    #[arg(long, value_parser = percentage())]
    pub built_in: Option<usize>,
    /// The first learning rate. The last is a tenth of it
    #[arg(long, default_value_t = 1e-3)]
    pub rate: f32,
    /// The positions in each step. More give steadier steps, which a net that is nearly trained needs
    #[arg(long, default_value = "256")]
    pub batch: NonZeroUsize,
    /// How much of each weight is shed at a step, for each unit of the learning rate
    #[arg(long, default_value_t = USUAL_DECAY)]
    pub decay: f32,
    /// What a surprise counts for in a target, as a share of the one before it. Raise it for games of many steps
    #[arg(long, default_value_t = 0.9)]
    pub fade: f32,
    /// The games in 100 that are played against the tree search, to learn how a weaker player can be beaten
    #[arg(long, default_value_t = 0, value_parser = percentage())]
    pub sparring: usize,
    /// The side that the tree search takes in those games, counted from 0. By default, either
    #[arg(long, value_parser = clap::value_parser!(u8).range(0..2))]
    pub partner: Option<u8>,
    /// The iterations that the tree search has for each order in those games
    #[arg(long, default_value_t = 1000)]
    pub iterations: u32,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Tuning {
    /// The weights to start from. They are written over as it goes
    pub weights: PathBuf,
    /// A built-in campaign or a file. One that is named twice is played twice as often
    #[arg(long, required = true)]
    pub scenario: Vec<String>,
    /// Each is two games
    #[arg(long, default_value_t = 10_000)]
    pub steps: u32,
    /// How far the first steps move the weights. The last move them a fifth as far
    #[arg(long, default_value_t = 0.05)]
    pub rate: f32,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Projecting {
    /// A file that names the terms to fit. Its numbers are written over
    pub weights: PathBuf,
    /// A built-in scenario or a file. They are played in turn
    #[arg(long, required = true)]
    pub scenario: Vec<String>,
    #[arg(long, default_value_t = 4000)]
    pub games: usize,
    #[arg(long, default_value_t = 0)]
    pub seed: u64,
}

#[derive(Args)]
pub struct Match {
    /// A level; `tree`, which is `hard` with no net; or `careful`, which is `hard` counting on no mistakes
    pub player: Player,
    pub opponent: Player,
    /// A built-in scenario or a file; by default, a generated one for each seed
    #[arg(long)]
    pub scenario: Option<String>,
    #[arg(long, default_value_t = 200)]
    pub games: u32,
    /// Weights for `hard`, in place of the built-in ones
    #[arg(long)]
    pub weights: Option<PathBuf>,
    /// Weights for the second player, if they are to differ from the first's
    #[arg(long)]
    pub other_weights: Option<PathBuf>,
    /// The positions that `hard` judges for a decision, in place of the game's own budget
    #[arg(long)]
    pub evaluations: Option<u32>,
    /// The turns that its rollouts play through, in place of the game's own number
    #[arg(long)]
    pub turns: Option<u8>,
    /// Whether `hard` counts on its opponent's mistakes, in place of the game's own setting
    #[arg(long)]
    pub expects_mistakes: Option<bool>,
    /// The share of the hand-written evaluation in its values, in place of the game's own
    #[arg(long)]
    pub hand_share: Option<f32>,
    /// Where to draw how often the positions that `hard` rated were won, as SVG
    #[arg(long)]
    pub calibration: Option<PathBuf>,
    #[arg(long, default_value_t = 1_000_000)]
    pub seed: u64,
}

fn percentage() -> RangedU64ValueParser<usize> {
    RangedU64ValueParser::new().range(0..=100)
}

pub fn run() -> Result<()> {
    let cli = Cli::parse();
    match Title::find(&cli.game)?.id {
        id if id == PrivateersWar::TITLE.id => run_for::<PrivateersWar>(&cli.job),
        id if id == Pirates::TITLE.id => run_for::<Pirates>(&cli.job),
        id if id == BaltimoreClipper::TITLE.id => match &cli.job {
            Job::Solve(terms) => play_perfect_opponent(terms),
            job => run_for::<BaltimoreClipper>(job),
        },
        id if id == LandOnFire::TITLE.id => run_for::<LandOnFire>(&cli.job),
        id if id == Empires::TITLE.id => match &cli.job {
            Job::Tune(run) => tune(run),
            Job::Project(run) => project(run),
            job => run_for::<Empires>(job),
        },
        id => bail!("{id} has no features to learn from. See docs/training.md for how to add them."),
    }
}

fn run_for<G: Trainable>(job: &Job) -> Result<()> {
    match job {
        Job::Train(training) => train::<G>(training),
        Job::Average { into, nets } => average::<G>(into, nets),
        Job::Match(terms) => play_match::<G>(terms),
        Job::Solve(_) => bail!("Only Baltimore Clipper is small enough to solve."),
        Job::Tune(_) => bail!("Only America and Privateers has weights to tune."),
        Job::Project(_) => bail!("Only America and Privateers has scores to project."),
        Job::Board { seed } => {
            print!("{}", generate::<G>(&mut Seeded::new(*seed)).1);
            Ok(())
        }
    }
}
