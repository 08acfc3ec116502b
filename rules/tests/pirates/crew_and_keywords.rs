use privateer_rules::pirates::{Flag, Phase};

use crate::setup::Sea;

#[test]
fn a_helmsman_adds_two_hexes() {
    assert_eq!(
        Sea::with("red Zwaluw E13 N Helmsman, blue Wren P1 N").then("/move from:Zwaluw to:E2 facing:N").pose("Zwaluw"),
        "E2 N"
    );
}

#[test]
fn dock_and_move_weighs_anchor_in_the_same_action_at_home_only() {
    let sea = Sea::with("red Lucero B10 N 3, red Romero B4 S").then("/move from:Lucero to:B8 then:dock");
    assert_eq!(sea.gold(), [3, 0]);
    assert_eq!(sea.then("/anchor from:Lucero facing:S").ship("Lucero").docked_at, None);
    sea.then("/move from:Romero to:B6 then:dock").probe("/anchor from:Romero facing:N", 5, "@@");
    Sea::with("red Lucero G10 N").then("/move from:Lucero to:G8 then:dock").probe(
        "/anchor from:Lucero facing:S",
        5,
        "@@",
    );
}

#[test]
fn a_musketeer_adds_a_short_die_but_not_from_a_derelict() {
    assert_eq!(Sea::with("red Petrel E4 N Musketeer, blue Otter F4 SE").then("/shoot [1 1 4]").ship("Otter").masts, 1);
    assert_eq!(Sea::with("red Curlew E4 N Musketeer, blue Otter H3 N").then("/shoot [4]").ship("Otter").masts, 1);
    Sea::with("red Petrel E4 N Musketeer masts=0, blue Otter F4 SE").probe("/shoot from:Petrel target:Otter", 26, "@@");
}

#[test]
fn a_cannoneer_rerolls_one_missed_cannon_a_round() {
    let sea = Sea::with("red Curlew E4 N Cannoneer Captain Musketeer, blue Walvis G4 N");
    assert_eq!(sea.then("/shoot [6 6 6 1]").ship("Walvis").masts, 2, "a musket is no cannon");
    let sea = sea.then("/shoot [1 6 1 1 1]; /pass; /end; /shoot; /shoot [1 1 1 1 1 1 1 1]");
    assert_eq!(sea.ship("Walvis").masts, 4);
}

#[test]
fn shoot_and_move_ships_move_again_after_both_turns_in_an_order_set_by_dice() {
    let sea = Sea::with("red Harrier E8 N, blue Bravade F8 N");
    assert_eq!(sea.then("/end; /end").at.round, 2, "neither fired");
    let sea = sea.then("/shoot [1 1 1]; /shoot [1 1 1 1]; /end");
    assert_eq!(sea.then("/end [1]").at.phase, Phase::FreeMove { ship: sea.ship("Harrier").id });
    let sea = sea.then("/end [2]");
    sea.probe("/shoot from:Bravade target:Harrier", 35, "@@");
    let sea = sea.then("/pass; /move to:E3 facing:N");
    assert_eq!((sea.pose("Harrier").as_str(), sea.at.round, sea.at.active), ("E3 N", 2, Flag::Red));
}

#[test]
fn a_shoot_and_move_ship_that_docks_has_no_free_move() {
    let sea = Sea::with("red Harrier G10 N, blue Otter H10 SE").then("/shoot [1 1 1]");
    assert_eq!(sea.then("/end; /end").at.phase, Phase::FreeMove { ship: sea.ship("Harrier").id });
    assert_eq!(sea.then("/move from:Harrier to:G8 then:dock; /end; /end").at.round, 2);
}
