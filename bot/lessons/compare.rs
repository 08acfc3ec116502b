//! Comparing the results of many games.

use std::cmp::Reverse;

use privateer_rules::Title;
use privateer_rules::text::count;

use super::boards::{Board, boards_of, find_board};
use super::chart::{chart_words, results_chart};
use super::spreadsheet::results_csv;
use super::writings::Lessons;
use crate::caller::Caller;
use crate::error::{LessonRefusal, Result, refuse};

const MAX_BOARDS_NAMED: usize = 8;

/// Which of a server's games to compare.
pub struct Selection<'a> {
    pub title: &'static Title,
    /// With `None`, the scenario that was played most.
    pub scenario: Option<&'a str>,
    /// Whether to take the games with the computer, or those between people. With `None`, the latter if there are any.
    pub with_computer: Option<bool>,
    /// Whether to keep to the caller's channel and its threads.
    pub here: bool,
}

pub struct Comparison {
    pub png: Vec<u8>,
    /// The chart in words: its title, a line for each panel, and what it leaves out.
    pub words: Vec<String>,
    /// It has the games of every scenario, and those with the computer.
    pub csv: Option<Vec<u8>>,
}

impl Lessons {
    /// Compares the results of one scenario.
    pub async fn compare(&self, caller: &Caller, selection: Selection<'_>, with_csv: bool) -> Result<Comparison> {
        let Some(guild) = caller.venue.guild else {
            return refuse(LessonRefusal::OutsideServer);
        };
        let (title, venue) = (selection.title, caller.venue);
        let mut db = self.services.store.read().await?;
        let all = db.results(guild, title.id, selection.here.then_some(venue.parent.unwrap_or(venue.channel))).await?;
        let boards = boards_of(&mut db, &all).await?;
        if boards.is_empty() {
            return refuse(LessonRefusal::NoResults { title: title.name });
        }
        let Some((board, with_computer)) = choose(&boards, &selection)? else {
            return refuse(LessonRefusal::NoSuchResults);
        };
        let chart = results_chart(board, with_computer);
        // Others' games may be in channels that the caller cannot see.
        if with_csv && !caller.is_organiser(&db.config(Some(guild)).await?) {
            return refuse(LessonRefusal::CsvIsForOrganisers);
        }
        let csv = if with_csv { Some(results_csv(&mut db, &all).await?) } else { None };
        drop(db);
        let words = chart_words(&chart).into_iter().chain(left_out(&boards, board, with_computer)).collect();
        Ok(Comparison { words, png: self.pictures.chart(chart).await?, csv })
    }
}

/// The board to show, and whether to show its games with the computer.
fn choose<'b>(boards: &'b [Board], selection: &Selection<'_>) -> Result<Option<(&'b Board, bool)>> {
    let candidates = match selection.scenario {
        Some(typed) => find_board(selection.title, boards, typed)?.into_iter().collect(),
        None => boards.iter().collect::<Vec<_>>(),
    };
    let most_played = |with_computer| {
        let played = candidates.iter().filter(|board| board.games(with_computer).next().is_some());
        Some((*played.min_by_key(|board| Reverse(board.games(with_computer).count()))?, with_computer))
    };
    Ok(selection.with_computer.map_or_else(|| most_played(false).or_else(|| most_played(true)), most_played))
}

/// A line for each kind of game that the chart leaves out, with the option that shows it.
fn left_out(boards: &[Board], shown: &Board, with_computer: bool) -> Vec<String> {
    let games = |number: usize| count(number as i64, "game");
    let other_kind = match (shown.games(!with_computer).count(), with_computer) {
        (0, _) => None,
        (number, true) => Some(format!("Not counted: {} between people (computer:False).", games(number))),
        (number, false) => Some(format!("Not counted: {} with the computer (computer:True).", games(number))),
    };
    let others = boards.iter().filter(|board| !std::ptr::eq(*board, shown)).take(MAX_BOARDS_NAMED);
    let others: Vec<_> = others.map(|board| format!("{}, {}", board.label, games(board.results.len()))).collect();
    let other_boards = (!others.is_empty()).then(|| format!("Choose scenario: to see another: {}.", others.join("; ")));
    other_kind.into_iter().chain(other_boards).collect()
}
