//! From a painted map, one character a cell, to areas with edges and neighbours.

use std::collections::{BTreeMap, HashSet};

use toml::Spanned;

use crate::errors::ScenarioError;
use crate::games::privateers_war::board::{Area, AreaId, Board, Edge, Terrain};
use crate::kit::ids::{Id, Roster};
use crate::kit::scenario_file::ScenarioFile;

const MOST_CELLS_A_SIDE: usize = 200;

/// `areas` come with their characters.
pub fn paint(file: ScenarioFile, map: &Spanned<String>, areas: Vec<(char, Area)>) -> Result<Board, ScenarioError> {
    let rows: Vec<(usize, Vec<char>)> = file
        .painted_rows(map)
        .map(|(line, row)| (line, row.chars().filter(|cell| !cell.is_whitespace()).collect()))
        .collect();
    let fault = |line, reason: String| ScenarioError { line: Some(line), reason };
    let columns = rows.first().map_or(0, |(_, row)| row.len());
    if columns == 0 || columns.max(rows.len()) > MOST_CELLS_A_SIDE {
        return Err(file.error_at(map, format!("The map must be from 1 to {MOST_CELLS_A_SIDE} cells each way.")));
    }
    let ids: BTreeMap<_, _> = areas.iter().enumerate().map(|(index, &(key, _))| (key, AreaId::new(index))).collect();
    let mut cells = Vec::new();
    for (line, row) in &rows {
        if row.len() != columns {
            let reason = format!("This row has {} cells and the first has {columns}. Make them equal.", row.len());
            return Err(fault(*line, reason));
        }
        for paint in row {
            let &id = ids.get(paint).ok_or_else(|| {
                fault(
                    *line,
                    format!("The map uses “{}”, which is not under [areas]. Add it there.", paint.escape_debug()),
                )
            })?;
            cells.push(id);
        }
    }
    let areas: Roster<AreaId, Area> = areas.into_iter().map(|(_, area)| area).collect();
    let blockhouse = areas.ids().find(|&area| areas[area].terrain == Terrain::Blockhouse);
    let mut board = Board { columns, cells, areas, blockhouse };
    if let Some(stray) = stray_cell(&board) {
        let (name, column) = (&board[board.cells[stray]].name, stray % columns + 1);
        let reason = format!(
            "{name} is in two pieces: the one at column {column} shares no side with the first. Join them, or make \
             it an area of its own."
        );
        return Err(fault(rows[stray / columns].0, reason));
    }
    find_borders(&mut board);
    Ok(board)
}

/// What lies on each side of a cell: another cell, or an edge of the board.
fn surroundings(board: &Board, cell: usize) -> [Result<usize, Edge>; 4] {
    let (column, row) = (cell % board.columns, cell / board.columns);
    [
        cell.checked_sub(board.columns).ok_or(Edge::North),
        (column + 1 < board.columns).then_some(cell + 1).ok_or(Edge::East),
        (row + 1 < board.rows()).then_some(cell + board.columns).ok_or(Edge::South),
        column.checked_sub(1).map(|_| cell - 1).ok_or(Edge::West),
    ]
}

/// The first cell of an area's second piece.
fn stray_cell(board: &Board) -> Option<usize> {
    let mut reached = vec![false; board.cells.len()];
    let mut met = HashSet::new();
    for (start, &area) in board.cells.iter().enumerate() {
        if reached[start] {
            continue;
        }
        if !met.insert(area) {
            return Some(start);
        }
        let mut waiting = vec![start];
        while let Some(cell) = waiting.pop() {
            let alike = surroundings(board, cell).into_iter().flatten().filter(|&next| board.cells[next] == area);
            waiting.extend(alike.filter(|&next| !std::mem::replace(&mut reached[next], true)));
        }
    }
    None
}

fn find_borders(board: &mut Board) {
    for cell in 0..board.cells.len() {
        let id = board.cells[cell];
        for side in surroundings(board, cell) {
            let beyond = side.map(|next| (board.cells[next], board[board.cells[next]].is_sea()));
            let area = &mut board.areas[id];
            match beyond {
                Err(edge) if !area.edges.contains(&edge) => area.edges.push(edge),
                Ok((next, true)) if next != id && !area.touches(next) => area.sea.push(next),
                Ok((next, false)) if next != id && !area.touches(next) => area.land.push(next),
                _ => {}
            }
        }
    }
    for area in board.areas.values_mut() {
        area.land.sort();
        area.sea.sort();
        area.under_battery = area.is_sea() && board.blockhouse.is_some_and(|blockhouse| area.touches(blockhouse));
    }
}
