//! What the built-in boards of Privateer's War must keep to, however they are repainted.

use std::collections::HashMap;

use privateer_rules::dice::Scripted;
use privateer_rules::privateers_war::{Board, Edge, Position, PrivateersWar, TITLE, Terrain, VesselId};
use privateer_rules::{Game, Silent};

fn boards() -> impl Iterator<Item = (&'static str, PrivateersWar, Position)> {
    TITLE.scenarios.iter().map(|built_in| {
        let game = PrivateersWar::from_toml(built_in.text).unwrap();
        let opening = game.start(&mut Scripted::default(), &mut Silent);
        (built_in.id, game, opening)
    })
}

fn cells(board: &Board) -> impl Iterator<Item = (usize, usize)> {
    (0..board.rows()).flat_map(|row| (0..board.columns()).map(move |column| (column, row)))
}

#[test]
fn boards_keep_the_counts_of_the_source() {
    for (id, game, at) in boards() {
        let areas = game.board().areas();
        let beaches: usize = areas.clone().filter(|(_, area)| area.is_sea()).map(|(_, sea)| sea.beaches.len()).sum();
        assert_eq!(beaches, 5, "{id}");

        let mut manned: Vec<_> = areas
            .map(|(area, about)| (about.terrain, about.loot, at[area].all))
            .filter(|&(terrain, loot, party)| terrain == Terrain::Town || loot > 0 || !party.is_empty())
            .map(|(terrain, loot, party)| {
                assert_eq!((party.privateers, party.highlanders), (0, 0), "{id}");
                (terrain, loot, party.loyalists, party.civilians)
            })
            .collect();
        manned.sort_by_key(|&(_, loot, loyalists, _)| (loot, loyalists));
        let (village, town) = ((Terrain::Town, 0, 0, 1), (Terrain::Town, 2, 2, 1));
        assert_eq!(manned, [village, village, (Terrain::Blockhouse, 0, 2, 0), town, town, town], "{id}");

        assert_eq!(VesselId::SLOOPS.map(|sloop| at[sloop].hold.all.privateers), [10, 10], "{id}");
        assert_eq!(at.score(), 0, "{id}");
    }
}

#[test]
fn no_border_is_shorter_than_two_cells() {
    for (id, game, _) in boards() {
        let board = game.board();
        let mut lengths = HashMap::new();
        for (column, row) in cells(board) {
            let east = (column + 1 < board.columns()).then(|| board.cell(column + 1, row));
            let south = (row + 1 < board.rows()).then(|| board.cell(column, row + 1));
            let here = board.cell(column, row);
            for next in east.into_iter().chain(south).filter(|&next| next != here) {
                *lengths.entry((here.min(next), here.max(next))).or_insert(0) += 1;
            }
        }
        for ((one, other), length) in lengths {
            assert!(length >= 2, "{id}: {} barely touches {}", board[one].name, board[other].name);
        }
    }
}

#[test]
fn areas_have_room_for_a_name_and_counters() {
    for (id, game, _) in boards() {
        let board = game.board();
        assert_eq!((board.columns(), board.rows()), (32, 20), "{id}");
        for (area, about) in board.areas() {
            let size = cells(board).filter(|&(column, row)| board.cell(column, row) == area).count();
            assert!(size >= 15 && about.name.len() <= 12, "{id}: {} has {size} cells", about.name);
        }
    }
}

#[test]
fn the_battery_covers_some_sea_and_the_militia_have_a_way_in() {
    for (id, game, _) in boards() {
        let mut areas = game.board().areas().map(|(_, area)| area);
        assert!(areas.clone().any(|area| area.under_battery), "{id}");
        assert!(areas.any(|area| !area.is_sea() && area.edges.contains(&Edge::South)), "{id}");
    }
}
