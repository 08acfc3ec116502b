//! The review of an export, as text or JSON, and its chart.

use std::collections::BTreeMap;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use privateer_render::Renderer;
use privateer_rules::{Decision, JudgedOrder, Lineup, Side, SideReview};
use serde::Serialize;

use super::files;
use super::print::out;
use crate::cli;
use crate::text::ReviewText;

/// What `--json` prints. Its maps are by each side's id.
#[derive(Serialize)]
struct Report<'a> {
    verdict: String,
    trained: bool,
    start: BTreeMap<&'a str, f32>,
    /// After each turn. The last are the result's, if the game has one.
    chances: BTreeMap<&'a str, Vec<f32>>,
    turns: Vec<ReportedTurn<'a>>,
    /// Places in `turns`.
    turning_points: Vec<usize>,
    sides: BTreeMap<&'a str, SideReview>,
    mistakes: Vec<ReportedDecision<'a>>,
    best: Option<ReportedDecision<'a>>,
}

#[derive(Serialize)]
struct ReportedTurn<'a> {
    round: u16,
    side: &'a str,
    step: u32,
}

#[derive(Serialize)]
struct ReportedDecision<'a> {
    step: u32,
    round: u16,
    seat: &'a str,
    played: &'a JudgedOrder,
    rival: &'a JudgedOrder,
    cost: f32,
    error: f32,
}

pub fn review(options: &cli::Review) -> Result<()> {
    let export = files::ExportFile::open(&options.file)?;
    if let Some(chart) = &options.chart {
        files::check_not_among("--chart", chart, [options.file.as_path()])?;
    }
    let bar = ProgressBar::new(100).with_style(ProgressStyle::with_template("{wide_bar} {pos}%")?);
    let reviewed = crate::export::review(|| export.text_from_start(), |done| bar.set_position((done * 100.0) as u64));
    bar.finish_and_clear();
    let (scenario, ending, review) = reviewed?;
    if let Some(chart) = &options.chart {
        files::write(chart, Renderer::default().chances(&scenario, &review))?;
    }
    let text = ReviewText { lineup: scenario.lineup(), review: &review, ending: &ending };
    if options.json {
        out!("{}", serde_json::to_string_pretty(&report(text))?);
        return Ok(());
    }
    out!("{scenario:?}\n{}\n", text.verdict());
    for (side, line) in text.sides() {
        out!("{side}, {line}");
    }
    for (number, turn) in (1..).zip(review.turning_points()) {
        out!("Turning point {number}. {}: {}", text.turn(review.turns[turn].turn), text.turning_point(turn));
    }
    for (heading, decision) in text.decisions() {
        let [(played, one), (rival, other)] = text.orders(decision);
        out!("\n{heading}: {}\n  {played}: {one}\n  {rival}: {other}", text.decider(decision));
    }
    out!("\n{}", text.caveat());
    Ok(())
}

fn by_side<T>(lineup: &Lineup, value: impl Fn(usize) -> T) -> BTreeMap<&str, T> {
    lineup.sides.iter().enumerate().map(|(index, side)| (side.id.as_str(), value(index))).collect()
}

fn report(text: ReviewText<'_>) -> Report<'_> {
    let ReviewText { lineup, review, ending } = text;
    let chances = |side: usize| {
        let mut chances: Vec<_> = review.turns.iter().map(|turn| turn.chances[side]).collect();
        let score =
            ending.winner.map_or(1.0 / lineup.sides.len() as f32, |winner| f32::from(winner == Side(side as u8)));
        chances.last_mut().filter(|_| ending.has_result()).into_iter().for_each(|last| *last = score);
        chances
    };
    let turns = review.turns.iter().map(|it| ReportedTurn {
        round: it.turn.round,
        side: &lineup.side(it.turn.side).id,
        step: it.step,
    });
    Report {
        verdict: text.verdict(),
        trained: review.is_trained,
        start: by_side(lineup, |side| review.start[side]),
        chances: by_side(lineup, chances),
        turns: turns.collect(),
        turning_points: review.turning_points(),
        sides: by_side(lineup, |side| review.sides[side]),
        mistakes: review.mistakes.iter().map(|mistake| reported(lineup, mistake)).collect(),
        best: review.best.as_ref().map(|best| reported(lineup, best)),
    }
}

fn reported<'a>(lineup: &'a Lineup, decision: &'a Decision) -> ReportedDecision<'a> {
    let Decision { step, turn, seat, played, rival, error } = decision;
    let seat = &lineup.seat(*seat).id;
    ReportedDecision { step: *step, round: turn.round, seat, played, rival, cost: decision.cost(), error: *error }
}
