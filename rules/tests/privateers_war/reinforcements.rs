//! Reinforcements (rule 25).

use crate::setup::{loyalists, privateers};

#[test]
fn rule_25_one_group_enters_on_a_six_by_its_own_edge() {
    let forces = "Woods: privateers = 1; Town: loyalists = 1";
    privateers(forces).refuses("reinforce unit:militia to:South", 25, "Only the Loyalists");
    privateers(forces).then("end; activate [5]").refuses("reinforce unit:militia to:South", 25, "die is 6");
    let game = loyalists(forces);
    assert_eq!(game.values("reinforce unit:militia", "to"), ["South"]);
    assert_eq!(game.values("reinforce unit:highlanders", "to"), ["North", "Offing"]);
    game.refuses("reinforce unit:militia to:Woods", 25, "hold Woods").refuses(
        "reinforce unit:highlanders to:Deep",
        25,
        "hold Deep",
    );

    let game = game.then("reinforce unit:militia");
    game.has("South", "4 loyalist").refuses("move from:South to:Town", 3, "already acted").refuses(
        "reinforce unit:high to:North",
        25,
        "One group may enter",
    );
    assert!(game.state().prompt(privateer_rules::Seat(1)).starts_with("5 activations"));
    let game = game.then("end; activate [1]; end; activate [6]");
    game.refuses("reinforce unit:militia to:South", 25, "already entered");
    let game = game.then("reinforce unit:highlanders to:Offing");
    game.has("Offing", "1 boat").has("Boat", "4 highlander").refuses("move from:Boat to:Bay", 3, "already sailed");
}
