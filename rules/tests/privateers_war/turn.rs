//! The turn, reinforcements and the end.

use crate::puzzle::{loyalists, privateers, puzzle};

#[test]
fn rule_1_sloops_are_placed_in_order_on_the_east_edge() {
    let game = puzzle("Hero: crew = 2; Swallow: crew = 3");
    game.refuses("activate [1]", 1).refuses("place to:Bay", 1).refuses("place to:North", 1);
    let game = game.then("place to:Deep");
    game.has("Hero", "2 privateer").has("Swallow", "").refuses("place to:Deep", 1);
    let game = game.then("place");
    game.has("Offing", "1 sloop").awaits("privateers").refuses("place to:Deep", 2);
    assert_eq!((game.report().round, game.report().legal), (1, vec!["/activate".to_owned()]));
}

#[test]
fn rule_2_the_die_comes_first_and_each_order_spends_one() {
    let game = puzzle("Town: privateers = 4, loot = 2; North: loyalists = 1");
    game.refuses("move from:Town to:Woods", 2).refuses("end", 2);
    let game = game.then("activate [2]; move from:Town to:Woods count:1");
    game.awaits("privateers").refuses("activate [1]", 2).refuses("move from:Town to:Cove", 6);
    game.then("shoot from:Town target:North count:1 [1]").awaits("loyalists");
    privateers("Beach: privateers = 1").refuses("move from:Beach to:Woods", 2);
}

#[test]
fn rule_3_a_figure_or_vessel_acts_once() {
    let game = privateers("Town: privateers = 3; Beach: loyalists = 1; Hero: crew = 4, at = 'Offing'");
    let moved = game.then("move from:Town to:Woods count:2");
    moved.refuses("move from:Woods to:North", 3).refuses("move from:Town to:North count:2", 3);
    let sailed = game.then("move from:Hero to:Bay");
    sailed.refuses("move from:Hero to:Offing", 3).refuses("shoot from:Hero target:Beach", 3);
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
    puzzle("Hero: crew = 1, at = 'Deep'").then("activate [6]").awaits("loyalists");
}

#[test]
fn rule_25_one_group_enters_on_a_six_by_its_own_edge() {
    let forces = "Woods: privateers = 1; Town: loyalists = 1";
    privateers(forces).refuses("reinforce unit:militia to:South", 25);
    privateers(forces).then("end; activate [5]").refuses("reinforce unit:militia to:South", 25);
    let game = loyalists(forces);
    assert_eq!(game.goals("reinforce unit:militia"), ["South"]);
    assert_eq!(game.goals("reinforce unit:highlanders"), ["North", "Offing"]);
    game.refuses("reinforce unit:militia to:Woods", 25).refuses("reinforce unit:highlanders to:Deep", 25);

    let game = game.then("reinforce unit:militia");
    game.has("South", "4 loyalist").refuses("move from:South to:Town", 3).refuses("reinforce unit:high to:North", 25);
    assert!(game.state().prompt(privateer_rules::Seat(1)).starts_with("5 activations"));
    let game = game.then("end; activate [1]; end; activate [6]");
    game.refuses("reinforce unit:militia to:South", 25);
    let game = game.then("reinforce unit:highlanders to:Offing");
    game.has("Offing", "1 boat").has("Boat", "4 highlander").refuses("move from:Boat to:Bay", 3);
}

#[test]
fn rule_26_the_game_ends_with_the_last_sloop_half_the_men_or_the_last_round() {
    let two = privateers("Hero: crew = 2, at = 'Deep'; Swallow: crew = 2, at = 'Offing'; Woods: privateers = 6");
    two.then("move from:Hero to:off").awaits("privateers").then("move from:Swallow to:off").ends("loyalists");
    let half = two.then("move from:Woods to:off count:5");
    half.awaits("privateers").then("move from:Woods to:off").ends("loyalists");

    let round = "activate [1]; end; activate [1]; end;";
    let game = puzzle("Town: loyalists = 1").then(&round.repeat(2));
    let over = game.awaits("privateers").then(round);
    assert_eq!((over.ends("loyalists").report().round, over.report().legal.len()), (3, 0));
}

#[test]
fn rule_27_loot_aboard_less_two_a_lost_sloop_gives_the_result() {
    for (loot, result) in [(0, "loyalists"), (1, "draw"), (3, "draw"), (4, "privateers")] {
        privateers(&format!("Hero: crew = 2, at = 'Deep', loot = {loot}")).then("move from:Hero to:off").ends(result);
    }
    for (loot, result) in [(2, "loyalists"), (5, "draw"), (6, "privateers")] {
        let game =
            loyalists(&format!("Hero: crew = 2, at = 'Bay', loot = {loot}; Swallow: crew = 0, at = 'Deep', loot = 9"));
        let game = game.then("reinforce unit:highlanders to:Offing; activate [1]; end; activate [1]");
        game.then("move from:Boat to:Swallow; activate [1]; move from:Hero to:off").ends(result);
    }
    let game = privateers("Hero: crew = 2, at = 'Deep', loot = 4; Woods: privateers = 3, loot = 1");
    game.then("move from:Woods to:off").ends("privateers");
}
