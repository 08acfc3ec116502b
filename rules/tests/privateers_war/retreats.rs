//! Retreats (rules 19 and 20).

use crate::setup::{loyalists, privateers};

#[test]
fn rule_19_the_owner_chooses_among_clear_land_a_friendly_vessel_and_the_edge() {
    let game = loyalists(
        "Hero: crew = 2, at = 'Bay'; North: privateers = 3; Town: loyalists = 3; Woods: loyalists = 1; Beach: civilians = 1",
    );
    let game = game.then("move from:Town to:North [5 4  5 4  4 4]");
    assert_eq!(game.values("retreat", "to"), ["Beach", "Hero", "off"]);
    game.refuses("retreat to:Town", 19, "Beach, Hero or off").refuses("retreat to:Beach count:4", 19, "from 1 to 3");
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
    game.has("Town", "1 privateer, 3 loyalist, 1 prisoner").awaits("privateers").refuses("end", 20, "finished first");
    game.then("retreat to:Woods").has("Woods", "1 privateer, 1 prisoner").ends("loyalists");
}
