//! America and Privateers: its rules with scripted dice, its scenarios, and the contract that every game keeps.

#[path = "../contract/mod.rs"]
mod contract;

use privateer_rules::empires::{Empires, Position, TITLE};

/// Nothing is conserved but the map, so this checks what must always hold instead.
fn census(game: &Empires, at: &Position) -> usize {
    for province in game.chart().provinces.ids() {
        let mut sides = at.corps_in(province).iter().map(|id| game.corps()[id].side);
        let first = sides.next();
        assert!(sides.all(|side| Some(side) == first), "two sides share a province");
        assert!(first.is_none() || first == game.holder(at, province), "a garrison holds its province");
    }
    at.provinces.ids().len()
}

#[test]
fn every_scenario_keeps_the_contract() {
    for built_in in TITLE.scenarios {
        contract::holds(&TITLE.built_in(built_in.id).unwrap(), 1, census);
    }
}
