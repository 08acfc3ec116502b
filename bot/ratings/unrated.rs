//! Which games are rated.

use crate::record::{Game, Source, Stage};

/// Why a game moves nobody's rating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unrated {
    OutsideServer,
    Cooperative,
    Lesson,
    OneOffFile,
    /// The computer has had a side from the start.
    Computer,
    /// Someone has sat on two sides.
    TwoSides,
}

/// Why a game, or the game that a lobby would start, is not rated. It gives `None` for a rated one.
pub fn why_unrated(game: &Game) -> Option<Unrated> {
    let table_state = &game.table_state;
    let in_lobby = table_state.stage == Stage::Lobby;
    let mut seats = table_state.seat_states.iter();
    if game.venue.guild.is_none() {
        Some(Unrated::OutsideServer)
    } else if game.scenario.lineup().cooperative {
        Some(Unrated::Cooperative)
    } else if game.lesson().is_some() {
        Some(Unrated::Lesson)
    } else if table_state.source == Source::File {
        Some(Unrated::OneOffFile)
    } else if seats.clone().any(|seat| seat.starters.is_empty() && (!in_lobby || seat.computer.is_some())) {
        Some(Unrated::Computer)
    } else if seats.any(|seat| seat.everyone().into_iter().any(|player| game.sat_on_two_sides(player))) {
        Some(Unrated::TwoSides)
    } else {
        None
    }
}
