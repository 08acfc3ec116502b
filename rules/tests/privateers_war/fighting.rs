//! Shooting, melee and retreats.

use crate::puzzle::{loyalists, privateers};

#[test]
fn rule_9_a_shot_crosses_any_border_at_fighters_or_a_vessel() {
    let game = privateers(
        "Hero: crew = 1, at = 'Cove'; Beach: privateers = 1; Town: loyalists = 1; Fort: loyalists = 1; North: civilians = 1; South: loyalists = 1",
    );
    game.then("shoot from:Beach target:Town [1]; shoot from:Hero target:South [1]");
    for target in ["Fort", "North", "South", "Hero", "Bay"] {
        game.refuses(&format!("shoot from:Beach target:{target} [1]"), 9);
    }
    let game = loyalists("Hero: crew = 1, at = 'Cove'; Fort: privateers = 1; South: loyalists = 1");
    game.refuses("shoot from:South target:Fort [1]", 9).then("shoot from:South target:Hero [1]");
    loyalists("Hero: crew = 2, at = 'Cove'; Beach: loyalists = 1").refuses("shoot from:Beach target:Hero [1]", 9);
    loyalists("Town: privateers = 1; Fort: loyalists = 1").then("shoot from:Fort target:Town [1]");
}

#[test]
fn rule_10_each_five_or_six_moves_one_figure_plain_soldiers_first() {
    let game = privateers("Beach: privateers = 5; Town: loyalists = 2, highlanders = 1");
    game.then("shoot from:Beach [1 2 3 4 4]").awaits("privateers");
    game.then("shoot from:Beach [5 6 4 1 1]; retreat to:Woods").has("Woods", "2 loyalist").has("Town", "1 highlander");
    game.then("shoot from:Beach [5 6 5 6 5]; retreat to:Woods")
        .has("Woods", "2 loyalist, 1 highlander")
        .awaits("privateers");
    loyalists("Beach: privateers = 1; Town: highlanders = 1").then("shoot from:Town [4]").awaits("loyalists");
}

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
    won.has("Town", "2 privateer")
        .has("Beach", "1 privateer")
        .has("Woods", "3 loyalist")
        .refuses("move from:Beach to:North", 3);
    let even = game.then("move from:Beach to:Town [5 4  4 4  4 5]; retreat to:Woods");
    even.has("Town", "2 loyalist").has("Beach", "3 privateer").has("Woods", "1 loyalist");
}

#[test]
fn rule_19_the_owner_chooses_among_clear_land_a_friendly_vessel_and_the_edge() {
    let game = loyalists(
        "Hero: crew = 2, at = 'Bay'; North: privateers = 3; Town: loyalists = 3; Woods: loyalists = 1; Beach: civilians = 1",
    );
    let game = game.then("move from:Town to:North [5 4  5 4  4 4]");
    assert_eq!(game.goals("retreat"), ["Beach", "Hero", "off"]);
    game.refuses("retreat to:Town", 19).refuses("retreat to:Beach count:4", 19);
    let split =
        game.then("retreat to:Hero count:1").awaits("privateers").then("retreat to:off count:1; retreat to:Beach");
    split.has("Hero", "3 privateer").has("Beach", "1 privateer, 1 civilian").awaits("loyalists");
    split.then("end; activate [1]; move from:Hero to:Offing");

    let forces = "Beach: privateers = 1; Town: loyalists = 1; Fort: loyalists = 1";
    loyalists(forces).then("shoot from:Town [5]").has("North", "1 privateer").awaits("loyalists");
    let trapped = loyalists(&format!("{forces}; North: loyalists = 1")).then("shoot from:Town [5]");
    assert!(trapped.has("Beach", "").report().standing.contains("lost 1"));
}

#[test]
fn rule_20_all_else_waits_for_the_retreat() {
    let game = privateers("Hero: crew = 0, at = 'Deep'; Town: privateers = 3, civilians = 1; Beach: loyalists = 3");
    let game = game.then("end; activate [1]; move from:Beach to:Town [6 1  6 1  5 4]");
    game.has("Town", "1 privateer, 3 loyalist, 1 prisoner").awaits("privateers").refuses("end", 20);
    game.then("retreat to:Woods").has("Woods", "1 privateer, 1 prisoner").ends("loyalists");
}
