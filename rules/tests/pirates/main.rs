#[path = "../harness/mod.rs"]
mod harness;

mod boarding;
mod computer;
mod crew_and_keywords;
mod derelicts;
mod fleets;
mod gunnery;
mod odds;
mod offers;
mod sailing;
mod scenarios;
mod setup;
mod text;
mod treasure;
mod turn;
mod winning;

use privateer_rules::pirates::{Coin, Pirates, Position, TITLE};

use crate::harness::contract;

/// Every coin: buried, ashore or afloat.
fn coins(_: &Pirates, at: &Position) -> Vec<Coin> {
    let stores = at.islands.iter().map(|island| island.store).chain(at.ships.iter().map(|ship| ship.hold));
    let mut coins: Vec<_> = stores.chain([at.bag]).flat_map(|cargo| cargo.coins()).collect();
    coins.sort();
    coins
}

#[test]
fn open_water_keeps_the_contract() {
    contract::holds(&TITLE.built_in("open-water").unwrap(), 4, coins);
}

#[test]
fn even_open_water_keeps_the_contract() {
    contract::holds(&TITLE.built_in("even-open-water").unwrap(), 2, coins);
}

#[test]
fn the_teeth_keeps_the_contract() {
    contract::holds(&TITLE.built_in("the-teeth").unwrap(), 4, coins);
}

/// Ships that sail at random seldom meet on a real map, so this one leaves them no room not to.
#[test]
fn a_crowded_lagoon_keeps_the_contract() {
    let lagoon = r#"
        game = "pirates"
        name = "Lagoon"
        rounds = 12
        gold_to_win = 25
        treasure = [1, 2, 3, 4]
        map = """
        . . . . . . .
        . R . . . B .
        . . . g . . .
        # . . . . . #
        """
        islands = { R = { name = "West", home = "red" }, B = { name = "East", home = "blue" }, g = { name = "Cay" } }
    "#;
    let ships = setup::ship_entries(
        "red Bravade C2 N Captain Cannoneer 3, red Cigale C4 N masts=0 2, red Fanfaron D1 S Shipwright Explorer 1,
         blue Harrier E2 S Musketeer 4, blue Petrel E4 N masts=0 Oarsman 2 1, blue Curlew D2 N Captain 2",
    );
    for source_rules in [true, false] {
        let scenario = TITLE.load(&format!("source_rules = {source_rules}\n{lagoon}{ships}")).unwrap();
        contract::holds(&scenario, 20, coins);
    }
}
