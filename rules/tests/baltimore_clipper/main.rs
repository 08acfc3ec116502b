//! The rules of Baltimore Clipper, chapter by chapter. An order must roll exactly the dice that follow it.

#[path = "../harness/mod.rs"]
mod harness;

mod computer;
mod damage_and_capture;
mod end;
mod offers;
mod sailing_and_firing;
mod scenarios;
mod setting_out;
mod setup;
mod text;
mod turn;

use privateer_rules::baltimore_clipper::{BaltimoreClipper, Position, Ship, TITLE};

use crate::harness::contract;
use crate::setup::scenario;

/// Each warship's segments, filled or not, and whether every ship has a square of the board to herself.
fn census(game: &BaltimoreClipper, at: &Position) -> ([Option<u8>; 3], bool) {
    let squares: Vec<_> = Ship::ALL.iter().filter_map(|&ship| at[ship].square).collect();
    let is_alone = |square| squares.iter().filter(|&other| other == square).count() == 1;
    let segments = Ship::ALL.map(|ship| game.hits_left(at, ship).map(|left| left + at[ship].damage));
    (segments, squares.iter().all(|square| game.board().contains(*square) && is_alone(square)))
}

#[test]
fn the_built_in_board_keeps_the_contract() {
    contract::holds(&TITLE.default_scenario(), 60, census);
}

#[test]
fn the_smallest_and_largest_boards_keep_the_contract() {
    for (columns, rows) in [(2, 3), (4, 4), (25, 3), (25, 25)] {
        contract::holds(&scenario(columns, rows), 20, census);
    }
}
