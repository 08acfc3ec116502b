//! The results of many games as a bar chart.

use std::collections::BTreeSet;

use privateer_render::{Bar, Chart, Panel};
use privateer_rules::text::count;

use super::boards::Board;
use crate::record::{Cause, possible_results, result_name};
use crate::store::GameResult;

const MAX_LENGTH_BARS: u16 = 6;

pub(super) fn results_chart(board: &Board, with_computer: bool) -> Chart {
    let (lineup, results) = (board.scenario.lineup(), board.games(with_computer).collect::<Vec<_>>());
    let kind = if with_computer { " with the computer" } else { "" };
    let bar = |label: String, test: &dyn Fn(&GameResult) -> bool| Bar {
        label,
        value: results.iter().filter(|result| test(result)).count() as u32,
    };
    let wins = possible_results(lineup).into_iter().map(|(id, name)| bar(name.to_owned(), &|game| game.result == id));
    let endings: BTreeSet<_> = results.iter().map(|game| (&game.result, &game.cause)).collect();
    let way = |(result, cause): (&String, &Cause)| {
        let label = format!("{}: {}", result_name(lineup, result), cause.how());
        bar(label, &|game| (&game.result, &game.cause) == (result, cause))
    };
    let mut ways: Vec<_> = endings.into_iter().map(way).collect();
    ways.sort_by_key(|bar| std::cmp::Reverse(bar.value));
    let longest = results.iter().map(|game| game.rounds).max().unwrap_or(1).max(1);
    let width = longest.div_ceil(MAX_LENGTH_BARS);
    let lengths = (1..=longest).step_by(width.into()).map(|from| {
        let label = if width == 1 { from.to_string() } else { format!("{from} to {}", from + width - 1) };
        bar(label, &|game| (from..from + width).contains(&game.rounds))
    });
    let made: u32 = results.iter().map(|game| game.predictions).sum();
    let right: u32 = results.iter().map(|game| game.right_predictions).sum();
    let share =
        (100 * right + made / 2).checked_div(made).map_or("none made".to_owned(), |share| format!("{share}% right"));
    let predictions =
        [("Right", right), ("Wrong", made - right)].map(|(label, value)| Bar { label: label.into(), value });
    let panel = |title: &str, bars| Panel { title: title.to_owned(), bars };
    Chart {
        title: format!("{}: {}{kind}", board.label, count(results.len() as i64, "game")),
        panels: vec![
            panel("Wins", wins.collect()),
            panel("How games ended", ways),
            panel("Length in rounds", lengths.collect()),
            panel(&format!("Predictions, {share}"), predictions.into()),
        ],
    }
}

/// What a chart shows, as its title and a line for each panel.
pub fn chart_words(chart: &Chart) -> Vec<String> {
    let line = |panel: &Panel| {
        let bars = panel.bars.iter().filter(|bar| bar.value > 0).map(|bar| format!(" {} ({})", bar.label, bar.value));
        format!("{}.{}", panel.title, bars.collect::<Vec<_>>().join(";"))
    };
    [chart.title.clone()].into_iter().chain(chart.panels.iter().map(line)).collect()
}
