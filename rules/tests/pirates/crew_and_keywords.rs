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
fn dock_and_move_weighs_anchor_in_the_same_action_at_any_island() {
    let sea = Sea::with("red Lucero B10 N 3, red Romero B4 S").then("/move from:Lucero to:B8 then:dock");
    assert_eq!(sea.gold(), [3, 0]);
    assert_eq!(sea.then("/anchor from:Lucero facing:S").ship("Lucero").docked_at, None);
    sea.then("/move from:Romero to:B6 then:dock").refuses(
        "/anchor from:Romero facing:N",
        5,
        "Romero has taken her action this turn",
    );
    let (sea, dock) = (Sea::with("red Lucero G10 N"), "/move from:Lucero to:G8 then:dock");
    assert_eq!(sea.then(dock).then("/anchor from:Lucero facing:S").ship("Lucero").docked_at, None);
    sea.then(dock).refuses("/explore from:Lucero", 5, "has taken her action");
    sea.under_looser_rules().then(dock).refuses("/anchor from:Lucero facing:S", 5, "has taken her action");
}

#[test]
fn with_an_explorer_she_docks_loads_and_weighs_anchor_in_one_action() {
    let sea = Sea::with("red Lucero G10 N Explorer").then("/move from:Lucero to:G8 then:dock");
    let sea = sea.then("/explore [16 13 9 1]; /explore take:gold; /anchor from:Lucero facing:S");
    assert_eq!((sea.ship("Lucero").hold.gold(), sea.ship("Lucero").docked_at), (7, None));
    let next_turn = Sea::with("red Lucero G8 N docked Explorer").then("/explore from:Lucero [16 13 9 1]");
    next_turn.refuses("/anchor from:Lucero facing:S", 5, "has taken her action");
}

#[test]
fn a_musketeer_adds_a_short_die_but_not_from_a_derelict() {
    assert_eq!(Sea::with("red Petrel E4 N Musketeer, blue Otter F4 SE").then("/shoot [1 1 4]").ship("Otter").masts, 1);
    assert_eq!(Sea::with("red Curlew E4 N Musketeer, blue Otter H3 N").then("/shoot [4]").ship("Otter").masts, 1);
    Sea::with("red Petrel E4 N Musketeer masts=0, blue Otter F4 SE").refuses(
        "/shoot from:Petrel target:Otter",
        26,
        "Petrel is a derelict and cannot fire",
    );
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
    let sea = sea.then("/shoot [1 1 1]; /shoot [1 1 1 1]; /move from:Harrier to:E3 facing:N; /end");
    assert_eq!(sea.then("/end [1]").at.phase, Phase::FreeMove { ship: sea.ship("Harrier").id });
    let sea = sea.then("/end [2]");
    sea.refuses("/shoot from:Bravade target:Harrier", 35, "Bravade must first make her free move");
    let sea = sea.then("/pass; /move to:H4 facing:SE");
    assert_eq!((sea.pose("Harrier").as_str(), sea.at.round, sea.at.active), ("H4 SE", 2, Flag::Red));
}

#[test]
fn a_shoot_and_move_ship_that_docks_has_no_free_move() {
    let sea = Sea::with("red Harrier G10 N, blue Otter H10 SE").then("/shoot [1 1 1]");
    assert!(has_free_move(&sea.then("/move from:Harrier to:F5 facing:N; /end; /end")));
    assert_eq!(sea.then("/move from:Harrier to:G8 then:dock; /end; /end").at.round, 2);
}

fn has_free_move(sea: &Sea) -> bool {
    matches!(sea.at.phase, Phase::FreeMove { .. })
}

#[test]
fn a_free_move_takes_a_move_and_a_shot_or_else_return_fire() {
    let sea = Sea::with("red Harrier E10 N masts=2 Shipwright, blue Fanfaron G10 N");
    let fired = sea.then("/shoot from:Harrier [1 1]; /pass");
    assert!(!has_free_move(&fired.then("/end; /end")), "she lay still");
    assert!(!has_free_move(&fired.then("/repair from:Harrier; /end; /end")), "repairing is no move");
    assert!(!has_free_move(&sea.then("/move from:Harrier to:E5 facing:N; /end; /end")), "she did not fire");
    assert!(has_free_move(&fired.then("/move from:Harrier to:E5 facing:N; /end; /end")));
    assert!(has_free_move(&sea.then("/end; /shoot from:Fanfaron [1 1 1]; /shoot [1 1]; /end")));
}

#[test]
fn weighing_anchor_counts_as_a_move_toward_a_free_move() {
    let sea = Sea::with("red Harrier G8 N docked, blue Otter H8 SE");
    assert!(has_free_move(&sea.then("/anchor from:Harrier facing:S; /shoot [1 1 1]; /end; /end")));
}

#[test]
fn under_version_one_any_shot_earns_a_free_move_and_no_move_is_recorded() {
    let mut sea = Sea::only("red Harrier E4 N, red Ironwood H10 NE, blue Bravade E11 N, blue Tocsin H3 NE");
    let lying_still = "/shoot [1]; /end; /shoot [1 1]";
    assert_eq!(sea.then(lying_still).then("/end").at.round, 2);
    sea.scenario = sea.scenario.under_rules(1).unwrap();
    assert!(has_free_move(&sea.then(lying_still).then("/end [1]; /pass")));
    assert!(!sea.then("/move from:Harrier to:E4 facing:S").state().store().contains("moved"));
}

#[test]
fn standing_orders_decide_return_fire_and_a_free_move() {
    let answers = |sea: &Sea| {
        let (state, (seat, kind)) = (sea.state(), sea.state().reaction().unwrap());
        let orders: Vec<_> = kind.rules.iter().map(|rule| state.react(rule).unwrap()).collect();
        assert!(orders.iter().all(|order| state.legal(seat).contains(order)));
        orders.iter().map(|order| order.verb().to_owned()).collect::<Vec<_>>()
    };
    let fired = Sea::with("red Harrier E10 N masts=2, blue Fanfaron G10 N").then("/shoot from:Harrier [1 1]");
    assert_eq!(answers(&fired), ["shoot", "pass", "pass"], "her reply would cost her the shot of her own turn");
    assert_eq!(answers(&fired.then("/pass; /move from:Harrier to:E5 facing:N; /end; /end")), ["move", "pass"]);
}
