//! Distances on a board, worked out once.

use super::areas::{AreaId, Board, Edge};
use crate::kit::graph::cost_table;

/// The distance to where no way leads.
pub const NO_WAY: u8 = u8::MAX;

/// All distances are in moves, and so in turns.
#[derive(Clone, Debug)]
pub struct Distances {
    battery_silent: Routes,
    battery_live: Routes,
    /// The moves from each land area over the nearest beach.
    to_water: Vec<u8>,
    /// The moves from each area to the north, east and south edges, by land from land and by sea from the sea.
    to_edges: Vec<[u8; 3]>,
}

/// The ways that are open with the battery live, or with it silent.
#[derive(Clone, Debug)]
pub struct Routes {
    areas: usize,
    /// A row for each area.
    moves: Vec<u8>,
    to_leave: Vec<u8>,
}

impl Distances {
    pub fn new(board: &Board) -> Self {
        let open = Routes::new(board, false);
        let beaches = board.areas().filter(|(_, area)| !area.is_sea() && !area.beaches.is_empty());
        let to_water = |from| beaches.clone().map(|(beach, _)| open.between(from, beach).saturating_add(1)).min();
        let to_water = board.areas().map(|(from, _)| to_water(from).unwrap_or(NO_WAY)).collect();
        let to_edge = |from: AreaId, edge| {
            let ends = board.areas().filter(|(_, to)| to.is_sea() == board[from].is_sea() && to.edges.contains(&edge));
            ends.map(|(to, _)| open.between(from, to)).min().unwrap_or(NO_WAY)
        };
        let to_edges =
            board.areas().map(|(from, _)| [Edge::North, Edge::East, Edge::South].map(|it| to_edge(from, it)));
        Self { to_edges: to_edges.collect(), battery_silent: open, battery_live: Routes::new(board, true), to_water }
    }

    pub fn routes(&self, battery_is_live: bool) -> &Routes {
        if battery_is_live { &self.battery_live } else { &self.battery_silent }
    }

    /// The moves to an edge where reinforcements can enter.
    pub fn to_edge(&self, area: AreaId, edge: Edge) -> u8 {
        self.to_edges[usize::from(area.0)].get(edge as usize).copied().unwrap_or(NO_WAY)
    }

    pub fn to_water(&self, land: AreaId) -> u8 {
        self.to_water[usize::from(land.0)]
    }
}

impl Routes {
    fn new(board: &Board, battery_is_live: bool) -> Self {
        let rows: Vec<_> = board.areas().map(|(from, _)| moves_from(board, from, battery_is_live)).collect();
        let exits = board.areas().filter(|(_, area)| area.is_sea() && area.is_on_edge());
        let to_leave = |row: &Vec<u8>| exits.clone().map(|(exit, _)| row[usize::from(exit.0)].saturating_add(1)).min();
        let to_leave = rows.iter().map(|row| to_leave(row).unwrap_or(NO_WAY)).collect();
        Self { areas: rows.len(), moves: rows.concat(), to_leave }
    }

    /// The moves from one area to another. From land they are on foot. From the sea they are under sail and then, to
    /// reach land, over a beach and on foot.
    pub fn between(&self, from: AreaId, to: AreaId) -> u8 {
        self.moves[usize::from(from.0) * self.areas + usize::from(to.0)]
    }

    /// The moves that a sloop needs to sail off the board.
    pub fn to_leave(&self, sea: AreaId) -> u8 {
        self.to_leave[usize::from(sea.0)]
    }
}

/// The moves from `start` to each area.
fn moves_from(board: &Board, start: AreaId, battery_is_live: bool) -> Vec<u8> {
    let neighbours = |id: AreaId| {
        let area = &board[id];
        let (by_sea, to_land) = if area.is_sea() { (&area.sea[..], &area.beaches) } else { (&[][..], &area.land) };
        let open = by_sea.iter().filter(move |&&sea| !(battery_is_live && board[sea].under_battery));
        open.chain(to_land).map(|&next| (next, 1))
    };
    let moves = cost_table([(start, 0)], neighbours, |area| usize::from(area.0), board.areas().count());
    moves.into_iter().map(|moves| moves.and_then(|moves| moves.try_into().ok()).unwrap_or(NO_WAY)).collect()
}
