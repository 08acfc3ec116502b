//! The turn (rules 1 to 4).

use crate::setup::{loyalists, opening, privateers};

#[test]
fn rule_1_sloops_are_placed_in_order_on_the_east_edge() {
    let game = opening("Hero: crew = 2; Swallow: crew = 3");
    game.refuses("activate [1]", 1, "placed first").refuses("place to:Bay", 1, "Offing or Deep").refuses(
        "place to:North",
        1,
        "Offing or Deep",
    );
    let game = game.then("place to:Deep");
    game.has("Hero", "2 privateer").has("Swallow", "").refuses("place to:Deep", 1, "edge: Offing.");
    let game = game.then("place");
    game.has("Offing", "1 sloop").awaits("privateers").refuses("place to:Deep", 2, "activation die");
    assert_eq!((game.report().round, game.report().legal), (1, vec!["/activate".to_owned()]));
}

#[test]
fn rule_2_the_die_comes_first_and_each_order_spends_one() {
    let game = opening("Town: privateers = 4, loot = 2; North: loyalists = 1");
    game.refuses("move from:Town to:Woods", 2, "activation die").refuses("end", 2, "activation die");
    let game = game.then("activate [2]; move from:Town to:Woods count:1");
    game.awaits("privateers").refuses("activate [1]", 2, "once a turn").refuses(
        "move from:Town to:Cove",
        6,
        "Cove is sea",
    );
    game.then("shoot from:Town target:North count:1 [1]").awaits("loyalists");
    privateers("Beach: privateers = 1").refuses("move from:Beach to:Woods", 2, "North, Town or Fort");
}

#[test]
fn rule_3_a_figure_or_vessel_acts_once() {
    let game = privateers("Town: privateers = 3; Beach: loyalists = 1; Hero: crew = 4, at = 'Offing'");
    let moved = game.then("move from:Town to:Woods count:2");
    moved.refuses("move from:Woods to:North", 3, "already acted").refuses(
        "move from:Town to:North count:2",
        3,
        "1 privateer ready",
    );
    let sailed = game.then("move from:Hero to:Bay");
    sailed.refuses("move from:Hero to:Offing", 3, "already sailed").refuses(
        "shoot from:Hero target:Beach",
        3,
        "already acted",
    );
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

#[test]
fn areas_that_touch_only_at_a_corner_are_not_adjacent() {
    let game = loyalists("Beach: loyalists = 1; Hero: crew = 2, at = 'Cove'");
    game.refuses("shoot from:Beach target:Hero [1]", 9, "does not border");
    loyalists("Beach: loyalists = 1; Hero: crew = 2, at = 'Bay'").then("shoot from:Beach target:Hero [1]");
}

#[test]
fn figures_in_one_area_may_form_groups_that_do_different_things() {
    let game = privateers("Town: privateers = 4, loot = 1; Hero: crew = 2, at = 'Bay'");
    let game = game.then("plunder; move from:Town to:Woods count:2 loot:0; move from:Town to:South loot:0");
    game.has("Town", "1 privateer, 1 loot").has("Woods", "2 privateer").has("South", "1 privateer");
}
