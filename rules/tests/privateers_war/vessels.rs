//! Sailing, beaches, the battery and boarding.

use crate::puzzle::{Puzzle, loyalists, privateers, puzzle};

/// The Privateers' second turn, with the Highlanders' boat in Offing.
fn with_boat(forces: &str) -> Puzzle {
    let forces = format!("{forces}; Woods: privateers = 30; South: civilians = 1");
    loyalists(&forces).then("reinforce unit:highlanders to:Offing; end; activate [6]")
}

fn boat_to_move(forces: &str) -> Puzzle {
    with_boat(forces).then("end; activate [5]")
}

#[test]
fn rule_5_a_vessel_sails_one_area_with_two_who_have_not_acted() {
    let game =
        privateers("Hero: crew = 2, at = 'Bay', loot = 1; Swallow: crew = 1, at = 'Offing'; Beach: loyalists = 1");
    game.refuses("move from:Swallow to:Deep", 5).refuses("move from:Hero to:Deep", 5);
    game.refuses("move from:Hero to:Offing count:2", 5).refuses("move from:Hero to:Swallow", 5);
    game.then("move from:Hero to:Offing").has("Offing", "1 sloop, 1 sloop").has("Hero", "2 privateer, 1 loot");
    game.then("shoot from:Hero target:Beach count:1 [1]").refuses("move from:Hero to:Offing", 5);

    let game = boat_to_move("Hero: crew = 2, at = 'Deep'; Beach: loyalists = 2").then("move from:Boat to:Bay; end");
    let game = game.then("activate [1]; end; activate [5]; move from:Beach to:Boat");
    game.has("Boat", "2 loyalist, 4 highlander");
}

#[test]
fn rule_6_crossing_a_beach_costs_two_and_then_one() {
    let game = puzzle("Hero: crew = 6, at = 'Bay'; Swallow: crew = 2, at = 'Offing'; Beach: privateers = 2");
    game.then("activate [1]").refuses("move from:Hero to:Beach", 6).refuses("move from:Beach to:Hero", 6);
    let game = game.then("activate [4]");
    game.refuses("move from:Swallow to:Beach", 6)
        .then("move from:Swallow to:Bay")
        .refuses("move from:Swallow to:Beach", 6);
    let game = game.then("move from:Hero to:North count:1");
    game.refuses("move from:Hero to:Offing", 6);
    let game = game.then("move from:Beach to:Hero");
    game.awaits("privateers")
        .then("move from:Hero to:Beach")
        .has("Beach", "5 privateer")
        .has("Hero", "2 privateer")
        .awaits("loyalists");
    privateers("Hero: crew = 2, at = 'Cove'").refuses("move from:Hero to:Fort", 6);
}

#[test]
fn rule_7_the_manned_battery_bars_the_sea_beside_it() {
    privateers("Hero: crew = 2, at = 'Bay'").then("move from:Hero to:Cove");
    privateers("Hero: crew = 2, at = 'Bay'; Fort: civilians = 1").then("move from:Hero to:Cove");
    privateers("Hero: crew = 2, at = 'Bay'; Fort: highlanders = 1").refuses("move from:Hero to:Cove", 7);
    privateers("Hero: crew = 2, at = 'Cove'; Fort: loyalists = 1").then("move from:Hero to:Bay");
    let shot =
        loyalists("Hero: crew = 2, at = 'Bay'; Fort: loyalists = 1; Beach: loyalists = 1").then("shoot from:Beach [5]");
    assert_eq!(shot.goals("retreat"), ["Offing", "off"]);
    boat_to_move("Hero: crew = 2, at = 'Deep'; Fort: loyalists = 1").then("move from:Boat to:Cove");

    let spiked =
        privateers("Hero: crew = 2, at = 'Bay'; Fort: privateers = 1; North: loyalists = 1").then("spike; end");
    let spiked = spiked.then("activate [1]; move from:North to:Town; activate [1]; move from:Fort to:South");
    spiked.then("activate [1]; move from:Town to:Fort; activate [1]; move from:Hero to:Cove");
}

#[test]
fn rule_7_bars_placing_too() {
    let text = crate::puzzle::text("Hero: crew = 2; Fort: loyalists = 1").replace("WTFF442", "WTFF444");
    let scenario = privateer_rules::privateers_war::TITLE.load(&text).unwrap();
    assert_eq!(privateer_rules::referee(&scenario, "place to:Cove").unwrap_err().illegal.rule, Some(7));
}

#[test]
fn rule_8_leaving_the_board() {
    let game = privateers(
        "Hero: crew = 9, at = 'Bay', loot = 1; Swallow: crew = 2, at = 'Cove'; Town: privateers = 1; Woods: privateers = 2, loot = 1",
    );
    game.refuses("move from:Town to:off", 8).refuses("move from:Swallow to:off", 8);
    let game = game.then("plunder; move from:Woods to:off; move from:Hero to:off");
    game.has("Woods", "1 privateer").has("Hero", "").refuses("move from:Hero to:Bay", 8);
    assert_eq!(game.report().standing, "Score 1 (4 wins) · Privateers lost 1 (8 ends the raid)");
    loyalists("North: civilians = 2").then("move from:North to:off civilians:1").has("North", "1 civilian");
}

#[test]
fn rule_11_a_hit_vessel_retreats_or_surrenders() {
    let game = loyalists("Hero: crew = 0, at = 'Bay', loot = 4; Town: privateers = 1; Beach: loyalists = 2");
    game.then("shoot from:Beach target:Hero [4 4]").has("Bay", "1 sloop");
    let hit = game.then("shoot from:Beach target:Hero [5 6]");
    hit.awaits("privateers").refuses("retreat to:Deep", 11).refuses("retreat to:Cove count:1", 11);
    hit.then("retreat to:Cove").has("Cove", "1 sloop").awaits("loyalists");
    hit.then("retreat to:off").ends("privateers");

    let cornered = boat_to_move("Hero: crew = 3, at = 'Bay'; Swallow: crew = 3, at = 'Deep'")
        .then("move from:Boat to:Cove; end; activate [6]");
    cornered.then("shoot from:Hero target:Boat [5 1 1]").has("Offing", "1 boat");
    let trapped = cornered.then("move from:Swallow to:Offing; shoot from:Hero target:Boat [5 1 1]");
    trapped.has("Cove", "").has("Boat", "").awaits("privateers");
}

#[test]
fn rule_17_a_landing_among_enemies_is_an_attack() {
    let game = privateers("Hero: crew = 9, at = 'Bay'; Beach: loyalists = 1");
    game.then("move from:Hero to:Beach count:2 [3 3 4]").has("Hero", "9 privateer").has("Beach", "1 loyalist");
    game.then("move from:Hero to:Beach count:2 [1 4 2]").has("Hero", "7 privateer").has("Beach", "2 privateer");
}

#[test]
fn rule_18_the_boat_boards_one_sloop_and_leaves_with_her() {
    let game = boat_to_move("Hero: crew = 1, at = 'Bay', loot = 3; Swallow: crew = 9, at = 'Bay'");
    game.refuses("move from:Boat to:Bay", 18);
    let taken = game.then("move from:Boat to:Hero [1 1 1]");
    taken.has("Bay", "1 sloop").has("Hero", "").has("Boat", "").has("Swallow", "9 privateer");
    assert!(taken.report().standing.starts_with("Score -2"));

    let driven = game.then("move from:Boat to:Hero [3 1 3]");
    assert_eq!(driven.has("Hero", "1 privateer, 3 loot").goals("retreat"), ["Beach", "North"]);
    driven.then("retreat to:North").has("North", "1 privateer").has("Bay", "1 sloop");

    let failed = game.then("move from:Boat to:Hero [3 1 5]");
    failed.has("Offing", "1 boat").has("Boat", "4 highlander").refuses("move from:Boat to:Deep", 3);
}

#[test]
fn rule_18_a_sloop_boards_the_boat_and_defenders_with_no_beach_surrender() {
    let game = with_boat("Hero: crew = 4, at = 'Bay'");
    let won = game.then("move from:Hero to:Offing [3 1  3 1  3 4  4 2]");
    won.has("Offing", "1 sloop").has("Hero", "4 privateer").has("Boat", "");
    let lost = game.then("move from:Hero to:Boat [3 1  1 3  3 3  3 3]");
    lost.has("Bay", "1 sloop").has("Hero", "3 privateer").has("Boat", "3 highlander");
}

#[test]
fn rule_18_an_empty_vessel_is_lost_without_dice_and_nobody_boards_from_land() {
    let game = boat_to_move("Hero: crew = 0, at = 'Bay'; Beach: loyalists = 2");
    game.refuses("move from:Beach to:Hero", 18);
    game.then("move from:Boat to:Bay").ends("loyalists");
}
