//! Sorting results by the scenario that they were played on, because only those of one can be compared.

use std::collections::HashMap;

use privateer_rules::names::{self, fold};
use privateer_rules::{Scenario, Title};

use crate::error::{Error, Result};
use crate::load::load_game;
use crate::record::GameId;
use crate::store::{Db, GameResult};

/// A scenario, with the results of its games.
pub(super) struct Board {
    pub scenario: Scenario,
    /// Its name, which is marked if it is not built in.
    pub label: String,
    pub results: Vec<GameResult>,
}

impl Board {
    /// Its games with the computer, or those between people.
    pub fn games(&self, with_computer: bool) -> impl Iterator<Item = &GameResult> {
        self.results.iter().filter(move |result| result.with_computer == with_computer)
    }
}

/// The boards that these games were played on, the most played first.
/// A built-in scenario is one board through all its revisions. Any other is known by its text.
pub(super) async fn boards_of(db: &mut Db, results: &[GameResult]) -> Result<Vec<Board>> {
    let mut boards: Vec<Board> = Vec::new();
    let mut by_text: HashMap<GameId, usize> = HashMap::new();
    for result in results.iter().rev() {
        let index = match by_text.get(&result.same_text_as) {
            Some(&index) => index,
            None => {
                let scenario = match load_game(db, result.id).await {
                    Err(Error::Damaged) => continue,
                    game => game?.scenario,
                };
                let is_built_in = result.source.is_built_in();
                let label = format!("{}{}", scenario.name(), if is_built_in { "" } else { " (custom)" });
                boards.iter().position(|board| is_built_in && board.label == label).unwrap_or_else(|| {
                    boards.push(Board { scenario, label, results: Vec::new() });
                    boards.len() - 1
                })
            }
        };
        by_text.insert(result.same_text_as, index);
        boards[index].results.push(result.clone());
    }
    boards.sort_by_key(|board| std::cmp::Reverse(board.results.len()));
    Ok(boards)
}

/// The board that someone means by its label or by a built-in scenario's id, if any game was played on it.
pub(super) fn find_board<'b>(title: &'static Title, boards: &'b [Board], typed: &str) -> Result<Option<&'b Board>> {
    let labelled = |label: &str| boards.iter().find(|board| fold(&board.label) == fold(label));
    match (labelled(typed), title.built_in(typed)) {
        (Some(board), _) => Ok(Some(board)),
        (None, Ok(built_in)) => Ok(labelled(built_in.name())),
        (None, Err(_)) => {
            Ok(Some(names::find("scenario", typed, boards.iter().map(|board| (board.label.as_str(), board)))?))
        }
    }
}
