//! Melee (rules 12 to 18).

use crate::setup::{boat_to_move, loyalists, privateers, with_boat};

#[test]
fn rule_12_the_larger_side_doubles_up_and_highlanders_go_first() {
    // Two pairs, only the first doubled: [1 6] beats 3, and 4 ties 4.
    privateers("Beach: privateers = 3; Town: loyalists = 2")
        .then("move from:Beach to:Town [1 6 3  4 4]; retreat to:Woods")
        .has("Woods", "1 loyalist");
    privateers("Beach: privateers = 9; Town: loyalists = 1")
        .then("move from:Beach to:Town [1 1 1]")
        .has("Beach", "9 privateer");
    // The pairs are [H H] and [H L]. In each the second figure rolls 1 and the first 1, against 4.
    let game = privateers("Beach: privateers = 2; Town: loyalists = 2, highlanders = 3");
    game.then("move from:Beach to:Town [1 1 1  1 1 1]").has("Beach", "");
    game.then("move from:Beach to:Town [4 1 3  4 1 4]")
        .has("Beach", "2 privateer")
        .has("Town", "2 loyalist, 3 highlander")
        .awaits("privateers");
    game.then("move from:Beach to:Town [4 1 3  6 1 3]; retreat to:Woods").has("Woods", "1 loyalist, 3 highlander");
}

#[test]
fn rule_13_a_doubled_side_uses_its_better_score_whose_maker_takes_the_loss() {
    let game = privateers("Beach: privateers = 1; Town: loyalists = 1, highlanders = 1");
    game.then("move from:Beach to:Town [6 2 1]; retreat to:Woods").has("Woods", "1 loyalist");
    game.then("move from:Beach to:Town [6 1 3]; retreat to:Woods").has("Woods", "1 highlander");
    game.then("move from:Beach to:Town [6 2 3]; retreat to:Woods").has("Woods", "1 highlander");
    game.then("move from:Beach to:Town [3 5 1]").has("Beach", "").has("Town", "1 loyalist, 1 highlander");
}

#[test]
fn rule_14_double_removes_higher_repels_and_equal_does_nothing() {
    let game = privateers("Beach: privateers = 1; Town: loyalists = 1");
    for attack in 1..=6 {
        for defence in 1..=6 {
            let fought = game.then(&format!("move from:Beach to:Town [{attack} {defence}]"));
            let (beach, town) = match (attack, defence) {
                (2.., 1) | (4.., 2) | (6, 3) => ("", "1 privateer"),
                (1, 2..) | (2, 4..) | (3, 6) => ("", "1 loyalist"),
                _ if attack > defence => ("", "1 privateer, 1 loyalist"),
                _ => ("1 privateer", "1 loyalist"),
            };
            fought.has("Beach", beach).has("Town", town);
        }
    }
}

#[test]
fn rule_15_the_blockhouse_ignores_retreats_and_its_soldiers_never_leave() {
    let game = privateers("Beach: privateers = 2; Fort: loyalists = 2");
    game.then("move from:Beach to:Fort [5 4  5 4]").has("Fort", "2 loyalist").has("Beach", "2 privateer");
    game.then("move from:Beach to:Fort [6 1  5 4]").has("Fort", "1 loyalist").has("Beach", "2 privateer");
    game.then("move from:Beach to:Fort [6 1  6 1]").has("Fort", "2 privateer");
    let game = loyalists("Beach: loyalists = 2; Fort: privateers = 2");
    game.then("move from:Beach to:Fort [5 4  5 4]").has("Fort", "2 privateer").has("Beach", "2 loyalist");
    game.then("move from:Beach to:Fort [6 1  5 4]; retreat to:South")
        .has("Fort", "2 loyalist")
        .has("South", "1 privateer");
}

#[test]
fn rule_16_the_side_that_lost_more_goes_and_beaten_winners_go_too() {
    let game = privateers("Beach: privateers = 3; Town: loyalists = 3");
    let won = game.then("move from:Beach to:Town [5 4  5 4  4 5]; retreat to:Woods");
    won.has("Town", "2 privateer").has("Beach", "1 privateer").has("Woods", "3 loyalist").refuses(
        "move from:Beach to:North",
        3,
        "already acted",
    );
    let even = game.then("move from:Beach to:Town [5 4  4 4  4 5]; retreat to:Woods");
    even.has("Town", "2 loyalist").has("Beach", "3 privateer").has("Woods", "1 loyalist");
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
    game.refuses("move from:Boat to:Bay", 18, "Hero or Swallow");
    let taken = game.then("move from:Boat to:Hero [1 1 1]");
    taken.has("Bay", "1 sloop").has("Hero", "").has("Boat", "").has("Swallow", "9 privateer");
    assert!(taken.report().standing.starts_with("Score -2"));

    let driven = game.then("move from:Boat to:Hero [3 1 3]");
    assert_eq!(driven.has("Hero", "1 privateer, 3 loot").values("retreat", "to"), ["Beach", "North"]);
    driven.then("retreat to:North").has("North", "1 privateer").has("Bay", "1 sloop");

    let failed = game.then("move from:Boat to:Hero [3 1 5]");
    failed.has("Offing", "1 boat").has("Boat", "4 highlander").refuses("move from:Boat to:Deep", 3, "already sailed");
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
    game.refuses("move from:Beach to:Hero", 18, "on land cannot board");
    game.then("move from:Boat to:Bay").ends("loyalists");
}
