#[path = "../harness/mod.rs"]
mod harness;

mod actions;
mod computer;
mod decks;
mod dispatch;
mod generals_turn;
mod offers;
mod rebels;
mod scenarios;
mod setting_up;
mod setup;
mod tables;
mod text;
mod winning_and_losing;

use harness::contract;
use privateer_rules::land_on_fire::{FULL_HAND, FULL_TOWN, LandOnFire, Position, TITLE};

/// The copies of each asset, wherever they are. The limits that no order may break are checked on the way.
fn census(game: &LandOnFire, at: &Position) -> Vec<u8> {
    let capital = game.map().capital();
    assert!(at.towns.iter().all(|(town, site)| town == capital || site.bands.total() <= FULL_TOWN));
    assert!(at.armies.iter().all(|(id, army)| army.regiments <= game.generals()[id].regiments));
    assert!(at.armies.values().all(|army| army.assets.total() <= FULL_HAND));
    let copies = |asset| {
        let held: u8 = at.armies.values().map(|army| army.assets[asset]).sum();
        let placed = at.towns.values().filter(|site| site.garrison == Some(asset)).count() as u8;
        at.asset_deck[asset] + at.asset_discards[asset] + held + placed
    };
    game.assets().ids().map(copies).collect()
}

#[test]
fn ireland_keeps_the_contract() {
    for built_in in TITLE.scenarios {
        contract::holds(&TITLE.load(built_in.text).unwrap(), 8, census);
    }
}

#[test]
fn another_rebellion_keeps_the_contract() {
    contract::holds(&TITLE.load(setup::ISLAND).unwrap(), 60, census);
}
