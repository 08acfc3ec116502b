//! The turn (rules 1 to 4).

use crate::setup::{opening, privateers};

#[test]
fn rule_1_sloops_are_placed_in_order_on_the_east_edge() {
    let game = opening("Hero: crew = 2; Swallow: crew = 3");
    game.refuses("activate [1]", 1, "?").refuses("place to:Bay", 1, "?").refuses("place to:North", 1, "?");
    let game = game.then("place to:Deep");
    game.has("Hero", "2 privateer").has("Swallow", "").refuses("place to:Deep", 1, "?");
    let game = game.then("place");
    game.has("Offing", "1 sloop").awaits("privateers").refuses("place to:Deep", 2, "?");
    assert_eq!((game.report().round, game.report().legal), (1, vec!["/activate".to_owned()]));
}

#[test]
fn rule_2_the_die_comes_first_and_each_order_spends_one() {
    let game = opening("Town: privateers = 4, loot = 2; North: loyalists = 1");
    game.refuses("move from:Town to:Woods", 2, "?").refuses("end", 2, "?");
    let game = game.then("activate [2]; move from:Town to:Woods count:1");
    game.awaits("privateers").refuses("activate [1]", 2, "?").refuses("move from:Town to:Cove", 6, "?");
    game.then("shoot from:Town target:North count:1 [1]").awaits("loyalists");
    privateers("Beach: privateers = 1").refuses("move from:Beach to:Woods", 2, "?");
}

#[test]
fn rule_3_a_figure_or_vessel_acts_once() {
    let game = privateers("Town: privateers = 3; Beach: loyalists = 1; Hero: crew = 4, at = 'Offing'");
    let moved = game.then("move from:Town to:Woods count:2");
    moved.refuses("move from:Woods to:North", 3, "?").refuses("move from:Town to:North count:2", 3, "?");
    let sailed = game.then("move from:Hero to:Bay");
    sailed.refuses("move from:Hero to:Offing", 3, "?").refuses("shoot from:Hero target:Beach", 3, "?");
    let next_turn = sailed.then("end; activate [1]; end; activate [6]; shoot from:Hero target:Beach count:1 [1]");
    next_turn.then("move from:Hero to:North").has("North", "3 privateer").has("Hero", "1 privateer");
}

#[test]
fn rule_4_the_turn_ends_on_the_order_or_when_nothing_is_left() {
    let game = privateers("Hero: crew = 2, at = 'Deep'; Town: loyalists = 1");
    game.then("end").awaits("loyalists");
    let game = game.then("move from:Hero to:Offing");
    assert_eq!(game.awaits("loyalists").report().round, 1);
    assert_eq!(game.then("activate [5]; move from:Town to:North").awaits("privateers").report().round, 2);
    opening("Hero: crew = 1, at = 'Deep'").then("activate [6]").awaits("loyalists");
}
