//! The end (rules 26 and 27).

use crate::setup::{loyalists, opening, privateers};

#[test]
fn rule_26_the_game_ends_with_the_last_sloop_half_the_men_or_the_last_round() {
    let two = privateers("Hero: crew = 2, at = 'Deep'; Swallow: crew = 2, at = 'Offing'; Woods: privateers = 6");
    two.then("move from:Hero to:off").awaits("privateers").then("move from:Swallow to:off").ends("loyalists");
    let half = two.then("move from:Woods to:off count:5");
    half.awaits("privateers").then("move from:Woods to:off").ends("loyalists");

    let round = "activate [1]; end; activate [1]; end;";
    let game = opening("Town: loyalists = 1").then(&round.repeat(2));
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
