//! Vessels (rules 5 to 8).

use privateer_rules::privateers_war::TITLE;

use crate::setup::{Raid, boat_to_move, loyalists, opening, privateers, scenario_text};

#[test]
fn rule_5_a_vessel_sails_one_area_with_two_who_have_not_acted() {
    let game =
        privateers("Hero: crew = 2, at = 'Bay', loot = 1; Swallow: crew = 1, at = 'Offing'; Beach: loyalists = 1");
    game.refuses("move from:Swallow to:Deep", 5, "needs 2 or more").refuses(
        "move from:Hero to:Deep",
        5,
        "one sea area",
    );
    game.refuses("move from:Hero to:Offing count:2", 5, "all aboard").refuses(
        "move from:Hero to:Swallow",
        5,
        "your own",
    );
    game.then("move from:Hero to:Offing").has("Offing", "1 sloop, 1 sloop").has("Hero", "2 privateer, 1 loot");
    game.then("shoot from:Hero target:Beach count:1 [1]").refuses("move from:Hero to:Offing", 5, "already acted");

    let game = boat_to_move("Hero: crew = 2, at = 'Deep'; Beach: loyalists = 2").then("move from:Boat to:Bay; end");
    let game = game.then("activate [1]; end; activate [5]; move from:Beach to:Boat");
    game.has("Boat", "2 loyalist, 4 highlander");
}

#[test]
fn rule_6_crossing_a_beach_costs_two_and_then_one() {
    let game = opening("Hero: crew = 6, at = 'Bay'; Swallow: crew = 2, at = 'Offing'; Beach: privateers = 2");
    game.then("activate [1]").refuses("move from:Hero to:Beach", 6, "costs 2").refuses(
        "move from:Beach to:Hero",
        6,
        "costs 2",
    );
    let game = game.then("activate [4]");
    game.refuses("move from:Swallow to:Beach", 6, "No beach joins").then("move from:Swallow to:Bay").refuses(
        "move from:Swallow to:Beach",
        6,
        "has sailed this turn",
    );
    let game = game.then("move from:Hero to:North count:1");
    game.refuses("move from:Hero to:Offing", 6, "cannot sail");
    let game = game.then("move from:Beach to:Hero");
    game.awaits("privateers")
        .then("move from:Hero to:Beach")
        .has("Beach", "5 privateer")
        .has("Hero", "2 privateer")
        .awaits("loyalists");
    privateers("Hero: crew = 2, at = 'Cove'").refuses("move from:Hero to:Fort", 6, "No beach joins");
}

#[test]
fn rule_7_the_manned_battery_bars_the_sea_beside_it() {
    privateers("Hero: crew = 2, at = 'Bay'").then("move from:Hero to:Cove");
    privateers("Hero: crew = 2, at = 'Bay'; Fort: civilians = 1").then("move from:Hero to:Cove");
    privateers("Hero: crew = 2, at = 'Bay'; Fort: highlanders = 1").refuses(
        "move from:Hero to:Cove",
        7,
        "battery covers Cove",
    );
    privateers("Hero: crew = 2, at = 'Cove'; Fort: loyalists = 1").then("move from:Hero to:Bay");
    let shot =
        loyalists("Hero: crew = 2, at = 'Bay'; Fort: loyalists = 1; Beach: loyalists = 1").then("shoot from:Beach [5]");
    assert_eq!(shot.values("retreat", "to"), ["Offing", "off"]);
    boat_to_move("Hero: crew = 2, at = 'Deep'; Fort: loyalists = 1").then("move from:Boat to:Cove");

    let spiked =
        privateers("Hero: crew = 2, at = 'Bay'; Fort: privateers = 1; North: loyalists = 1").then("spike; end");
    let spiked = spiked.then("activate [1]; move from:North to:Town; activate [1]; move from:Fort to:South");
    spiked.then("activate [1]; move from:Town to:Fort; activate [1]; move from:Hero to:Cove");
}

#[test]
fn rule_7_bars_placing_too() {
    let text = scenario_text("Hero: crew = 2; Fort: loyalists = 1").replace("WTFF442", "WTFF444");
    Raid::start(&TITLE.load(&text).unwrap(), &[]).refuses("place to:Cove", 7, "The battery covers Cove");
}

#[test]
fn rule_8_leaving_the_board() {
    let game = privateers(
        "Hero: crew = 9, at = 'Bay', loot = 1; Swallow: crew = 2, at = 'Cove'; Town: privateers = 1; Woods: privateers = 2, loot = 1",
    );
    game.refuses("move from:Town to:off", 8, "not on an edge").refuses("move from:Swallow to:off", 8, "not on an edge");
    let game = game.then("plunder; move from:Woods to:off; move from:Hero to:off");
    game.has("Woods", "1 privateer").has("Hero", "").refuses("move from:Hero to:Bay", 8, "not on the board");
    assert_eq!(game.report().standing, "Score 1 (4 wins) · Privateers lost 1 (8 ends the raid)");
    loyalists("North: civilians = 2").then("move from:North to:off civilians:1").has("North", "1 civilian");
}
