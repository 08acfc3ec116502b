//! Shooting (rules 9 to 11).

use crate::setup::{boat_to_move, loyalists, privateers};

#[test]
fn rule_9_a_shot_crosses_any_border_at_fighters_or_a_vessel() {
    let game = privateers(
        "Hero: crew = 1, at = 'Cove'; Beach: privateers = 1; Town: loyalists = 1; Fort: loyalists = 1; North: civilians = 1; South: loyalists = 1",
    );
    game.then("shoot from:Beach target:Town [1]; shoot from:Hero target:South [1]");
    for (target, words) in [
        ("Fort", "only stormed"),
        ("North", "no enemy"),
        ("South", "does not border"),
        ("Hero", "your own"),
        ("Bay", "is sea"),
    ] {
        game.refuses(&format!("shoot from:Beach target:{target} [1]"), 9, words);
    }
    let game = loyalists("Hero: crew = 1, at = 'Cove'; Fort: privateers = 1; South: loyalists = 1");
    game.refuses("shoot from:South target:Fort [1]", 9, "only stormed").then("shoot from:South target:Hero [1]");
    loyalists("Hero: crew = 2, at = 'Cove'; Beach: loyalists = 1").refuses(
        "shoot from:Beach target:Hero [1]",
        9,
        "does not border Cove",
    );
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
fn rule_11_a_hit_vessel_retreats_or_surrenders() {
    let game = loyalists("Hero: crew = 0, at = 'Bay', loot = 4; Town: privateers = 1; Beach: loyalists = 2");
    game.then("shoot from:Beach target:Hero [4 4]").has("Bay", "1 sloop");
    let hit = game.then("shoot from:Beach target:Hero [5 6]");
    hit.awaits("privateers").refuses("retreat to:Deep", 11, "Offing, Cove or off").refuses(
        "retreat to:Cove count:1",
        11,
        "retreats whole",
    );
    hit.then("retreat to:Cove").has("Cove", "1 sloop").awaits("loyalists");
    hit.then("retreat to:off").ends("privateers");

    let cornered = boat_to_move("Hero: crew = 3, at = 'Bay'; Swallow: crew = 3, at = 'Deep'")
        .then("move from:Boat to:Cove; end; activate [6]");
    cornered.then("shoot from:Hero target:Boat [5 1 1]").has("Offing", "1 boat");
    let trapped = cornered.then("move from:Swallow to:Offing; shoot from:Hero target:Boat [5 1 1]");
    trapped.has("Cove", "").has("Boat", "").awaits("privateers");
}
