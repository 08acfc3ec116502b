use privateer_rules::pirates::Flag;

use crate::setup::Sea;

#[test]
fn one_ship_is_finished_before_the_next_and_the_turn_ends_with_the_last() {
    let sea = Sea::with("red Petrel E4 N, red Curlew E13 N, blue Otter G4 NE").then("/shoot from:Petrel [1 1]; /pass");
    sea.refuses("/move from:Otter to:G1 facing:N", 5, "Otter is the enemy's");
    sea.then("/move from:Curlew to:E8 facing:N").refuses(
        "/move from:Petrel to:E4 facing:N",
        6,
        "Petrel is finished for this turn",
    );
    let sea = Sea::only("red Curlew E13 N, blue Otter R1 N").then("/move to:E8 facing:N");
    assert_eq!((sea.at.round, sea.at.active), (1, Flag::Blue));
    assert_eq!(sea.then("/end").at.round, 2);
}

#[test]
fn a_ship_has_one_action_a_round() {
    let sea = Sea::with("red Curlew G8 N docked masts=2 Shipwright").then("/repair from:Curlew");
    for order in ["/anchor from:Curlew facing:S", "/explore from:Curlew", "/move from:Curlew to:G13 facing:S"] {
        sea.refuses(order, 5, "Curlew has taken her action");
    }
    assert_eq!(sea.then("/end; /end; /anchor from:Curlew facing:S").pose("Curlew"), "G8 S");
}
