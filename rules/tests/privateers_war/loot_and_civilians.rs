//! Loot and civilians (rules 21 to 24).

use crate::setup::{Raid, loyalists, privateers};

/// The Privateers' second turn, holding a prisoner and two markers in Town.
fn laden(privateers_in_town: u8, others: &str) -> Raid {
    let game = privateers(&format!("Town: privateers = {privateers_in_town}, loot = 2, civilians = 1; {others}"));
    game.then("plunder; plunder; end; activate [1]")
}

#[test]
fn rule_21_plundering_and_spiking_take_a_privateer_and_no_soldier_next_door() {
    let game = privateers("Town: privateers = 3, loot = 2; North: civilians = 1").then("plunder; plunder from:Town");
    game.has("Town", "3 privateer, 2 loot").refuses("plunder from:Town", 21, "no loot left").refuses(
        "move from:Town to:Woods count:2",
        3,
        "1 privateer ready",
    );
    privateers("Town: privateers = 1, loot = 2").then("plunder").refuses("plunder", 3, "already acted");
    privateers("Town: privateers = 1, loot = 2; Woods: highlanders = 1").refuses("plunder", 21, "soldiers at Woods");
    privateers("Fort: privateers = 1; South: loyalists = 1").refuses("spike", 21, "soldiers at South");
    privateers("Fort: privateers = 2; South: civilians = 1").then("spike").refuses("spike", 21, "already spiked");

    let game = loyalists("Beach: privateers = 1, loot = 2")
        .then("reinforce unit:highlanders to:Offing; activate [1]; plunder");
    game.then("activate [1]; move from:Boat to:Bay; activate [1]").refuses("plunder", 21, "soldiers at Bay");
}

#[test]
fn rule_22_one_loot_each_prisoners_first_once_a_turn() {
    let game = laden(4, "Beach: privateers = 2; Hero: crew = 2, at = 'Bay'").then("activate [6]");
    game.refuses("move from:Town to:Beach count:1 loot:2", 22, "carries one loot");
    game.then("move from:Town to:North count:2").has("North", "2 privateer, 1 prisoner, 1 loot");
    game.then("move from:Town to:North loot:0").has("Town", "1 civilian, 2 loot");
    let relay = game.then("move from:Town to:Beach");
    relay
        .refuses("move from:Beach to:Hero loot:1", 22, "has not been moved")
        .then("move from:Beach to:Hero")
        .has("Hero", "4 privateer");
    let aboard = relay.then("end; activate [1]; activate [6]; move from:Beach to:Hero count:3");
    aboard.has("Hero", "5 privateer, 1 prisoner, 2 loot").refuses("move from:Hero to:North loot:1", 22, "stays aboard");
    aboard.then("move from:Hero to:North").has("North", "2 privateer");
    privateers("Town: privateers = 2, loot = 1")
        .then("plunder; move from:Town to:North")
        .has("North", "1 privateer, 1 loot");
}

#[test]
fn rule_22_retreating_figures_carry_only_what_the_rest_cannot_and_the_first_go_laden() {
    let game = privateers("Woods: privateers = 4, loot = 2, civilians = 1; Beach: loyalists = 3")
        .then("plunder; plunder; end");
    let game = game.then("activate [1]; move from:Beach to:Town; activate [1]; end; activate [6]");
    game.then("shoot from:Town [5 1 1]; retreat to:North").has("North", "1 privateer");
    let split = game.then("shoot from:Town [5 5 1]; retreat to:North count:1; retreat to:South");
    split.has("North", "1 privateer, 1 prisoner").has("South", "1 privateer").has("Woods", "2 privateer, 2 loot");
}

#[test]
fn rule_23_civilians_move_apart_block_nothing_and_are_taken_at_the_turns_end() {
    let game = loyalists("Town: loyalists = 1, civilians = 2; North: civilians = 2; Beach: privateers = 1");
    game.refuses("move from:Town to:Woods count:1 civilians:1", 23, "group of their own").refuses(
        "move from:North to:Beach",
        23,
        "never move into",
    );
    game.refuses("move from:North to:Bay", 23, "move by land");
    game.then("move from:Town to:Woods")
        .has("Woods", "1 loyalist")
        .then("move from:Town to:South")
        .has("South", "2 civilian");
    game.then("move from:North to:Woods civilians:1").refuses(
        "move from:Woods to:South civilians:1",
        3,
        "already moved",
    );
    let fled = game.then("shoot from:Town [5]; retreat to:North");
    fled.has("North", "1 privateer, 2 civilian").then("end").has("North", "1 privateer, 2 prisoner");

    let game = privateers("Town: loyalists = 1, civilians = 1; Beach: privateers = 1");
    game.refuses("move from:Town to:Woods civilians:1", 23, "Only the Loyalists");
    let stormed = game.then("move from:Beach to:Town [5 4]; retreat to:Woods");
    stormed.has("Town", "1 privateer, 1 civilian").then("end").has("Town", "1 privateer, 1 prisoner");
}

#[test]
fn rule_24_unguarded_prisoners_go_free_and_soldiers_recover_markers() {
    let game = privateers("Woods: privateers = 2, loot = 2, civilians = 1; Beach: loyalists = 2")
        .then("plunder; plunder; end");
    let game = game.then("activate [1]; move from:Beach to:Town; activate [6]");
    let left = game.then("move from:Woods to:North loot:0");
    left.has("Woods", "1 civilian, 2 loot")
        .then("end; activate [5]; move from:Town to:Woods")
        .has("Woods", "2 loyalist, 1 civilian");

    let overrun = game.then("end; activate [5]; move from:Town to:Woods [6 1  6 1]");
    overrun.has("Woods", "2 loyalist, 1 civilian").then("move from:Woods to:South civilians:1");

    let failed = game.then("move from:Woods to:Town [1 6  3 3]");
    failed.has("Woods", "1 privateer, 1 prisoner, 1 loot").has("Town", "2 loyalist");
}

#[test]
fn rule_23_civilians_neither_shoot_nor_fight() {
    loyalists("Town: civilians = 2; Beach: privateers = 1").refuses(
        "shoot from:Town target:Beach [6 6]",
        3,
        "no soldiers",
    );
    let game = privateers("Town: civilians = 2; Beach: privateers = 1");
    game.then("move from:Beach to:Town").has("Town", "1 privateer, 2 civilian");
}
