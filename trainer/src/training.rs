//! The training run: games, steps and checkpoints.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use privateer_rules::Side;
use privateer_rules::dice::Seeded;
use privateer_rules::learning::Net;

use crate::boards::{Trainable, built_ins, generate_like};
use crate::cli::Training;
use crate::fitting::{Fitter, mean_net, random_net};
use crate::self_play::{self, Lesson, Partner};

/// How many of the latest positions are kept, and how often each is used on average.
const REMEMBERED: usize = 200_000;
const USES: usize = 2;
/// Steps wait until this many positions are kept, as those of a few games are too much alike.
const FEWEST_REMEMBERED: usize = 8_000;
/// Making a board takes about as long as a game on it.
const GAMES_A_BOARD: u32 = 8;
const GAMES_A_CHECKPOINT: u32 = 1000;
const LAST_RATE_SHARE: f32 = 0.1;

pub fn read_net<G: Trainable>(path: &Path) -> Result<Net> {
    let read = || anyhow::Ok(Net::from_bytes(&fs::read(path)?, G::FEATURE_VERSION)?);
    read().with_context(|| format!("Cannot read {}", path.display()))
}

/// A kill in the middle leaves the last file whole.
pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let partial = path.with_extension("partial");
    let written = fs::write(&partial, bytes).and_then(|()| fs::rename(&partial, path));
    written.with_context(|| format!("Cannot write {}", path.display()))
}

pub fn average<G: Trainable>(into: &Path, paths: &[PathBuf]) -> Result<()> {
    let nets = paths.iter().map(|path| read_net::<G>(path)).collect::<Result<Vec<_>>>()?;
    replace(into, &mean_net(&nets).to_bytes(G::FEATURE_VERSION))
}

pub fn train<G: Trainable>(run: &Training) -> Result<()> {
    // The checkpoint is the weights, and this file with the number of games that they have had.
    let count_file = run.weights.with_extension("games");
    let done = if count_file.exists() { fs::read_to_string(&count_file)?.parse()? } else { 0 };
    let mut chance = Seeded::new(run.seed << 32 | u64::from(done));
    let start = if done > 0 { Some(&run.weights) } else { run.from.as_ref() };
    let mut fitter = Fitter::new(start.map_or_else(|| Ok(random_net(&mut chance)), |path| read_net::<G>(path))?);
    fitter.decay = run.decay;

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left, error {msg}")?;
    let progress = ProgressBar::new(run.games.into()).with_style(style).with_position(done.into());
    let built_ins = built_ins::<G>(&run.scenario)?;
    let mut generated = generate_like(&built_ins, &mut chance);
    ensure!(run.sparring == 0 || !generated.lineup().cooperative, "This game has no opponent to spar with.");
    let (mut remembered, mut owed, mut error) = (VecDeque::<Lesson>::new(), 0, 0.0);
    for number in done + 1..=run.games {
        if number % GAMES_A_BOARD == 0 {
            generated = generate_like(&built_ins, &mut chance);
        }
        let is_built_in = chance.below(100) < run.built_in.unwrap_or(G::BUILT_IN_PERCENT);
        let game = if is_built_in { &built_ins[chance.below(built_ins.len())] } else { &generated };
        let spars = run.sparring > 0 && chance.below(100) < run.sparring;
        let side = spars.then(|| Side(run.partner.unwrap_or_else(|| chance.below(2) as u8)));
        let partner = side.map(|side| Partner { side, iterations: run.iterations });
        let start = match side {
            Some(partner) => game.sparring_opening(partner, &mut chance),
            None => game.varied_opening(&mut chance),
        };
        let lessons = self_play::play(game, start, &fitter.averaged, partner, run.fade, &mut chance);
        owed += if remembered.len() < FEWEST_REMEMBERED { 0 } else { lessons.len() * USES };
        remembered.extend(lessons);
        remembered.drain(..remembered.len().saturating_sub(REMEMBERED));

        let rate = run.rate * LAST_RATE_SHARE.powf((number as f32 / run.games as f32).powi(2));
        while owed >= run.batch.get() {
            let batch: Vec<_> = (0..run.batch.get()).map(|_| &remembered[chance.below(remembered.len())]).collect();
            error += 0.01 * (fitter.step(&batch, rate) - error);
            owed -= run.batch.get();
        }
        progress.set_message(format!("{:.4}", error.sqrt()));
        progress.inc(1);
        if number % GAMES_A_CHECKPOINT == 0 || number == run.games {
            replace(&run.weights, &fitter.averaged.to_bytes(G::FEATURE_VERSION))?;
            replace(&count_file, number.to_string().as_bytes())?;
        }
    }
    progress.finish();
    Ok(fs::remove_file(count_file)?)
}
