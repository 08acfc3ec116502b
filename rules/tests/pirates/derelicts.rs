use privateer_rules::pirates::Flag;

use crate::setup::Sea;

#[test]
fn only_oars_move_a_derelict() {
    Sea::with("red Romero E6 N masts=0 Helmsman").refuses(
        "/move from:Romero to:E4 facing:N",
        26,
        "Romero is a derelict with no oars",
    );
    Sea::with("red Romero G8 N masts=0 docked").refuses(
        "/anchor from:Romero facing:S",
        26,
        "Romero is a derelict with no oars",
    );
    for rower in ["Navaja E6 N masts=0 Helmsman", "Romero E6 N masts=0 Oarsman"] {
        let sea = Sea::with(&format!("red {rower}"));
        sea.refuses("/move from:E6 to:E3 facing:N", 9, "must spend exactly 2 movement");
        assert!(sea.then("/move from:E6 to:E4 facing:N").at.ship_at("E4".parse().unwrap()).is_some());
    }
    Sea::with("red Navaja G8 N masts=0 docked").refuses(
        "/explore from:Navaja",
        26,
        "Navaja is a derelict galley and cannot explore",
    );
}

#[test]
fn repair_raises_one_mast_at_home_or_with_a_shipwright() {
    let sea = Sea::with(
        "red Curlew B8 N docked masts=0, red Petrel G8 N docked masts=1, red Harrier E4 N masts=1 Shipwright",
    );
    sea.refuses("/repair from:Petrel", 27, "To repair");
    let sea = sea.then("/repair from:Curlew; /repair from:Harrier");
    assert_eq!((sea.ship("Curlew").masts, sea.ship("Harrier").masts), (1, 2));
    sea.refuses("/repair from:Harrier", 5, "Harrier has taken her action this turn");
    sea.then("/end; /end; /repair from:Harrier; /end; /end").refuses(
        "/repair from:Harrier",
        27,
        "Harrier has all her masts",
    );
}

#[test]
fn a_tow_is_taken_from_the_bow_hex_or_failing_that_a_side() {
    let tow = |hex: &str| format!("/move from:Curlew to:{hex} facing:N then:tow target:Otter");
    let sea = Sea::with("red Curlew E9 N, blue Otter F4 NW masts=0");
    sea.refuses(&tow("E5"), 28, "Otter is towed from E4");
    assert!(sea.then(&tow("E4")).ship("Curlew").towing.is_some(), "with no movement to spare");
    let occupied = Sea::with("red Curlew E9 N, red Wren E4 N, blue Otter F4 NW masts=0");
    let land = Sea::with("red Curlew H10 N, blue Otter G8 N masts=0 docked");
    let edge = Sea::with("red Curlew F3 N, blue Otter E1 N masts=0");
    for (sea, side) in [(occupied, "E5"), (land, "H8"), (edge, "F1")] {
        assert!(sea.then(&tow(side)).ship("Curlew").towing.is_some());
    }
    Sea::with("red Curlew E9 N, blue Otter F4 NW masts=1").refuses(
        &tow("E4"),
        28,
        "Only a derelict not yet in tow can",
    );
}

/// Red's Curlew has just taken Otter in tow, three hexes south of home.
fn prize(others: &str) -> Sea {
    let sea = Sea::with(&format!("red Curlew B10 N Helmsman, blue Otter B11 N masts=0 Oarsman Shipwright 3{others}"));
    sea.then("/move from:Curlew to:B10 facing:N then:tow target:Otter")
}

#[test]
fn a_tower_moves_two_and_the_derelict_lies_astern() {
    let sea = prize("").then("/end; /end");
    sea.refuses("/move from:Otter to:B12 facing:S", 29, "Otter is in tow and takes no action");
    sea.refuses("/move from:Curlew to:E9 facing:NE", 9, "Curlew must spend exactly 2 movement");
    let sea = sea.then("/move from:Curlew to:C9 facing:NE");
    assert_eq!(sea.pose("Otter"), "B9 NE");
}

#[test]
fn a_prize_changes_sides_and_loses_her_crew_and_gold_at_her_new_home() {
    let sea = prize("");
    assert_eq!((sea.ship("Otter").owner, sea.ship("Otter").movement()), (Flag::Red, 0), "her Oarsman is idle");
    let sea = sea.then("/end; /end; /move from:Curlew to:B8 facing:N; /end; /end; /move from:Curlew to:B8 then:dock");
    assert_eq!((sea.pose("Otter").as_str(), sea.gold()), ("A8 NE", [3, 0]));
    assert!(sea.ship("Otter").is_home() && sea.ship("Otter").hold.is_empty() && sea.ship("Curlew").towing.is_none());
    sea.refuses("/repair from:Otter", 5, "Otter has taken her action this turn");
    assert_eq!(sea.then("/end; /end; /repair from:Otter").ship("Otter").masts, 1);
}

#[test]
fn the_tow_lies_bow_to_stern_after_a_free_turn_and_a_turn_in_place() {
    let sea = prize("").then("/end; /end");
    assert_eq!(sea.then("/move from:Curlew to:C9 facing:SE").pose("Otter"), "B8 SE");
    assert_eq!(sea.under_looser_rules().then("/move from:Curlew to:C9 facing:SE").pose("Otter"), "B9 NE");
    let sea = Sea::with("red Curlew E4 N, red Petrel E5 N masts=0, blue Otter F3 N");
    let sea = sea.then("/move from:Curlew to:E4 facing:N then:tow target:Petrel; /end; /end");
    assert_eq!(sea.then("/move from:Curlew to:E4 facing:NE then:contact target:Otter").pose("Petrel"), "D4 NE");
}

#[test]
fn with_the_stern_hex_taken_the_tow_lies_in_the_wake() {
    let sea = prize(", red Wren B8 N docked").then("/end; /end; /move from:Curlew to:C9 facing:SE");
    assert_eq!(sea.pose("Otter"), "B9 NE");
}

#[test]
fn with_no_berth_free_the_derelict_stays_at_sea_and_keeps_her_gold() {
    let sea = prize(", red Wren A8 NE docked, red Petrel C8 NW docked");
    let homeward = "/end; /end; /move from:Curlew to:B8 facing:N; /end; /end; /move from:Curlew to:B8 then:dock";
    let docked = sea.then(homeward);
    docked.tells("No berth was free for Otter");
    assert_eq!((docked.pose("Otter").as_str(), docked.ship("Otter").docked_at, docked.gold()), ("B9 N", None, [0, 0]));
    assert_eq!(sea.under_looser_rules().then(homeward).gold(), [3, 0]);
}

#[test]
fn a_tow_outlasts_docking_at_a_wild_island() {
    let sea = Sea::with("red Curlew G9 N, red Petrel G10 N masts=0");
    let sea = sea.then("/move from:Curlew to:G9 facing:N then:tow target:Petrel; /end; /end");
    let sea = sea.then("/move from:Curlew to:G8 then:dock");
    assert!(sea.ship("Curlew").towing.is_some() && sea.ship("Petrel").docked_at.is_some());
    let sea = sea.then("/end; /end; /anchor from:Curlew facing:NE");
    assert_eq!((sea.pose("Petrel").as_str(), sea.ship("Petrel").docked_at), ("F8 NE", None));
}

#[test]
fn casting_off_is_free() {
    let sea = prize("").then("/end; /end; /castoff; /move from:Curlew to:H7 facing:NE");
    assert_eq!((sea.pose("Otter").as_str(), sea.ship("Otter").owner), ("B11 N", Flag::Red));
}

#[test]
fn dismasting_parts_the_tow_and_a_retaken_prize_has_her_crew_again() {
    let sea = prize(", blue Meermin C11 N").then("/end; /shoot target:Curlew [6 6 6]");
    assert_eq!(sea.ship("Curlew").towing, None);
    let sea = sea.then("/move from:Meermin to:C11 facing:N then:tow target:Otter");
    assert_eq!((sea.ship("Otter").owner, sea.ship("Otter").movement()), (Flag::Blue, 2));
}

#[test]
fn a_scuttled_ship_sinks_at_her_owners_next_turn_whatever_happens() {
    let sea = Sea::with("red Petrel E4 N masts=0 4 2 1, red Curlew A1 S, blue Otter E3 N");
    sea.refuses("/scuttle from:Curlew", 31, "Curlew has a mast standing");
    let failed = sea.then("/scuttle [4]");
    failed.refuses("/scuttle from:Petrel", 31, "Petrel is sinking or has had her roll");
    assert!(failed.then("/end; /end").is_afloat("Petrel"));
    let sea = sea.then("/scuttle [5]; /end; /move from:Otter to:E3 facing:N then:tow target:Petrel; /end");
    assert!(!sea.is_afloat("Petrel") && sea.ship("Otter").towing.is_none());
    assert_eq!(sea.gold(), [5, 2]);
}

#[test]
fn masts_fall_with_the_worst_cannon_and_are_raised_in_the_reverse_order() {
    let guns = |sea: &Sea| sea.ship("Harrier").cannons().map(|gun| gun.to_string()).collect::<Vec<_>>();
    let sea = Sea::with("red Harrier F4 SE Shipwright, blue Otter E4 N").then("/end; /shoot [6 6]; /end");
    assert_eq!(guns(&sea), ["3+S"]);
    assert_eq!(guns(&sea.then("/repair from:Harrier")), ["3+S", "4+L"]);
}

#[test]
fn a_tower_needs_a_mast_and_no_tow_and_the_derelict_no_tower() {
    let rower = Sea::with("red Curlew E5 N masts=0 Oarsman, blue Otter F4 NW masts=0");
    rower.refuses("/move from:Curlew to:E4 facing:N then:tow target:Otter", 28, "To take a tow");
    let sea = prize(", red Wren C12 N, blue Kievit B8 S masts=0").then("/end; /end");
    sea.refuses("/move from:Curlew to:B9 facing:N then:tow target:Kievit", 28, "To take a tow");
    sea.refuses("/move from:Wren to:C12 facing:N then:tow target:Otter", 28, "Only a derelict not yet in tow can");
}

#[test]
fn a_derelict_at_home_is_not_towed_off_by_the_enemy() {
    let sea = Sea::with("red Curlew P10 N, blue Otter Q8 N masts=0 docked");
    sea.refuses("/move from:Curlew to:P9 facing:N then:tow target:Otter", 17, "Otter is safe while docked at home");
}
