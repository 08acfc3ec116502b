//! Many games between computer players, summed up.

use std::collections::BTreeMap;
use std::time::Instant;

use anyhow::{Result, ensure};
use indicatif::{ProgressBar, ProgressStyle};
use privateer_rules::text::{all, count};
use privateer_rules::{Level, Playout, Scenario, Side, TappedGame, Title};
use rayon::prelude::*;
use serde::Serialize;

use super::files;
use super::print::out;
use crate::cli;
use crate::record::DRAW;

const MAX_TAPPED_GAMES: u32 = 20;
const MAX_TAPPED_TURNS: u32 = 300;

#[derive(Serialize)]
struct Summary {
    games: u32,
    wins: BTreeMap<String, u32>,
    draws: u32,
    /// For each side and `draw`, the 95% Wilson interval of its share.
    intervals: BTreeMap<String, [f64; 2]>,
    /// The count of each result with how it came about.
    endings: BTreeMap<String, u32>,
    rounds: Spread,
    turns: u64,
    actions: u64,
    /// The times that the games would wait for a different person, with the usual standing orders.
    hand_overs: u64,
    seconds: f64,
}

/// A [`Summary`] with what the order panel costs, as `--json` prints it.
#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    summary: Summary,
    /// The taps a turn by which the panel gives the orders of `normal`.
    taps: f64,
    tapped: Tapped,
}

/// The totals of the games whose taps were counted.
#[derive(Serialize)]
struct Tapped {
    games: u32,
    turns: u32,
    taps: usize,
}

#[derive(Serialize)]
struct Spread {
    least: u16,
    median: u16,
    most: u16,
}

pub fn simulate(options: &cli::Simulate) -> Result<()> {
    let scenario = files::scenario(Title::find(&options.game)?, options.scenario.as_deref())?;
    let lineup = scenario.lineup();
    let is_seated = |&(side, _): &(u8, _)| lineup.seats.iter().any(|seat| seat.side == Side(side));
    let seated: Vec<_> = (0..).zip(&lineup.sides).filter(is_seated).map(|(_, side)| &side.id).collect();
    let needed = count(seated.len() as i64, "player");
    ensure!(options.players.len() == seated.len(), "--players needs {needed} here, for {}.", all(&seated));

    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} games, {eta} left")?;
    let (progress, started) = (ProgressBar::new(options.games.into()).with_style(style), Instant::now());
    let play = |game: u32| scenario.count_hand_overs(&options.players, options.seed.wrapping_add(game.into()));
    let (games, hand_overs): (Vec<Playout>, Vec<u32>) =
        (0..options.games).into_par_iter().map(play).inspect(|_| progress.inc(1)).unzip();
    progress.finish_and_clear();

    let summary =
        summarise(&scenario, &games, hand_overs.into_iter().map(u64::from).sum(), started.elapsed().as_secs_f64());
    if options.json {
        let tapped = count_taps(&scenario, options);
        let taps = tapped.taps as f64 / f64::from(tapped.turns.max(1));
        out!("{}", serde_json::to_string_pretty(&Report { summary, taps, tapped })?);
        return Ok(());
    }
    let players: Vec<_> = seated.iter().zip(&options.players).map(|(side, level)| format!("{side} {level}")).collect();
    out!("{scenario:?}; {}; {}\n", players.join(", "), count(summary.games, "game"));
    out!("{:<12} {:>7} {:>7}   95% interval", "result", "games", "share");
    let results =
        lineup.sides.iter().map(|side| (side.id.as_str(), summary.wins[&side.id])).chain([(DRAW, summary.draws)]);
    for (result, games) in results {
        let ([low, high], share) = (summary.intervals[result], f64::from(games) / f64::from(summary.games));
        out!("{result:<12} {games:>7} {:>6.1}%   {:.1}% to {:.1}%", 100.0 * share, 100.0 * low, 100.0 * high);
    }
    out!("\nHow games ended");
    for (ending, games) in &summary.endings {
        out!("{games:>7}  {ending}");
    }
    let Spread { least, median, most } = summary.rounds;
    out!("\nRounds: median {median}, from {least} to {most}.");
    out!("{} turns and {} actions in {:.1} seconds.", summary.turns, summary.actions, summary.seconds);
    Ok(())
}

/// Tapping a game takes `normal`'s time to think, so a run of other players taps only one.
fn count_taps(scenario: &Scenario, options: &cli::Simulate) -> Tapped {
    let is_normal = options.players.iter().all(|&level| level == Level::Normal);
    let games = if is_normal { options.games.min(MAX_TAPPED_GAMES) } else { 1 };
    let tap = |game: u32| TappedGame::seeded(scenario, options.seed.wrapping_add(game.into()), MAX_TAPPED_TURNS);
    let (turns, taps): (Vec<_>, Vec<_>) =
        (0..games).into_par_iter().map(tap).map(|game| (game.turns, game.presses.len())).unzip();
    Tapped { games, turns: turns.iter().sum(), taps: taps.iter().sum() }
}

fn summarise(scenario: &Scenario, games: &[Playout], hand_overs: u64, seconds: f64) -> Summary {
    let lineup = scenario.lineup();
    let won_by = |winner| games.iter().filter(|game| game.outcome.winner == winner).count() as u32;
    let wins: BTreeMap<_, _> =
        (0..).zip(&lineup.sides).map(|(index, side)| (side.id.clone(), won_by(Some(Side(index))))).collect();
    let (total, draws) = (games.len() as u32, won_by(None));
    let results = wins.clone().into_iter().chain([(DRAW.to_owned(), draws)]);
    let mut endings = BTreeMap::new();
    for game in games {
        let result = game.outcome.winner.map_or(DRAW, |side| &lineup.side(side).id);
        *endings.entry(format!("{result}: {}", game.outcome.how)).or_default() += 1;
    }
    let mut rounds: Vec<_> = games.iter().map(|game| game.rounds).collect();
    rounds.sort_unstable();
    Summary {
        games: total,
        intervals: results.map(|(result, games)| (result, wilson(games, total))).collect(),
        wins,
        draws,
        endings,
        rounds: Spread { least: rounds[0], median: rounds[rounds.len() / 2], most: rounds[rounds.len() - 1] },
        turns: games.iter().map(|game| u64::from(game.turns)).sum(),
        actions: games.iter().map(|game| game.actions).sum(),
        hand_overs,
        seconds,
    }
}

/// The 95% Wilson score interval, which stays sound for shares near 0 and 1.
fn wilson(successes: u32, trials: u32) -> [f64; 2] {
    const Z: f64 = 1.96;
    let (k, n) = (f64::from(successes), f64::from(trials));
    let (centre, reach) = (k + Z * Z / 2.0, Z * (k * (n - k) / n + Z * Z / 4.0).sqrt());
    [centre - reach, centre + reach].map(|end| (end / (n + Z * Z)).clamp(0.0, 1.0))
}

#[test]
fn the_interval_matches_published_values() {
    let rounded = |successes, trials| wilson(successes, trials).map(|end| (end * 10_000.0).round());
    assert_eq!(rounded(50, 100), [4038.0, 5962.0]);
    assert_eq!(rounded(0, 20), [0.0, 1611.0]);
}
