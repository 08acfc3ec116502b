use privateer_rules::pirates::{Facing, Flag, Hex, Pose};

use crate::setup::Sea;

#[test]
fn the_arc_is_two_five_and_six_hexes_a_side_for_every_facing() {
    let sea = Sea::with("red Wren A1 N");
    for hex in ["G6", "H6"].map(|name| name.parse::<Hex>().unwrap()) {
        for facing in Facing::ALL {
            let abeam = |sides: [i8; 2]| sides.iter().fold(hex, |hex, &sides| hex.step(facing.turned(sides)));
            let (port, starboard) = (abeam([-1, -2]), abeam([1, 2]));
            for (range, expected) in [(1, 2), (2, 5), (3, 6)] {
                let ring = sea.game().chart().hexes().filter(|&other| hex.distance(other) == range);
                let (to_port, to_starboard): (Vec<_>, Vec<_>) = ring
                    .filter(|&other| Pose { hex, facing }.has_in_arc(other))
                    .partition(|other| other.distance(port) < other.distance(starboard));
                assert_eq!((to_port.len(), to_starboard.len()), (expected, expected), "{hex} {facing:?} at {range}");
            }
        }
    }
}

#[test]
fn guns_do_not_bear_ahead_or_astern() {
    for hex in ["E3", "E2", "E6", "F1"] {
        Sea::with(&format!("red Stalwart E4 N, blue Otter {hex} N")).refuses(
            "/shoot from:Stalwart target:Otter",
            13,
            "Otter is off Stalwart's bow or stern",
        );
    }
    let on_the_limit = Sea::with("red Stalwart E4 N, blue Otter F2 N").then("/shoot from:Stalwart [6 1 1 1]");
    assert_eq!(on_the_limit.ship("Otter").masts, 1);
}

#[test]
fn only_cannons_in_range_fire_and_each_must_beat_its_rank() {
    let near = Sea::with("red Stalwart E4 N, blue Walvis G4 NE");
    assert_eq!(near.then("/shoot from:Stalwart [2 3 3 3]").ship("Walvis").masts, 5);
    assert_eq!(near.then("/shoot from:Stalwart [3 3 4 3]").ship("Walvis").masts, 3);
    let far = Sea::with("red Stalwart E4 N, red Petrel E3 N, blue Walvis H3 NE");
    assert_eq!(far.then("/shoot from:Stalwart [6 6]").ship("Walvis").masts, 3);
    far.refuses("/shoot from:Petrel target:Walvis", 13, "Walvis is 3 hexes off");
}

#[test]
fn land_and_ships_block_a_line_and_a_hex_side_needs_both() {
    let shot = "/shoot from:Stalwart target:Otter";
    Sea::with("red Stalwart G8 NE, blue Otter G6 N").refuses(shot, 13, "Land or a ship lies between Stalwart and");
    for between in ["F3", "G4"] {
        Sea::with(&format!("red Stalwart E4 N, red Wren {between} N, blue Otter H3 N")).refuses(
            shot,
            13,
            "Land or a ship lies between Stalwart and",
        );
    }
    Sea::with("red Stalwart E4 N, red Wren F3 N, blue Otter G4 N, blue Kievit F4 N").refuses(
        shot,
        13,
        "Land or a ship lies between Stalwart and",
    );
    let half_open = Sea::with("red Stalwart E4 N, red Wren F3 N, blue Otter G4 N");
    assert_eq!(half_open.then(&format!("{shot} [6 1 1 1]")).ship("Otter").masts, 1);
}

#[test]
fn a_ship_fires_once_before_or_after_her_action_and_never_from_dock() {
    let sea = Sea::with("red Petrel E4 N, blue Otter F4 SE");
    sea.then("/shoot [1 1]; /move from:Petrel to:E4 facing:N").refuses(
        "/shoot from:Petrel target:Otter",
        12,
        "Petrel has used her shot",
    );
    assert_eq!(sea.then("/move from:Petrel to:E4 facing:N; /shoot [6 1]").ship("Otter").masts, 1);
    let sea = Sea::with("red Petrel G8 N docked, blue Otter H8 SE");
    sea.refuses("/shoot from:Petrel target:Otter", 12, "Petrel cannot fire while docked");
    assert_eq!(sea.then("/anchor from:Petrel facing:S; /shoot [6 1]").ship("Otter").masts, 1);
}

#[test]
fn a_ship_at_home_is_safe_and_one_at_a_wild_island_cannot_reply() {
    let sea = Sea::with("red Petrel P9 N, blue Otter Q8 N docked");
    sea.refuses("/shoot from:Petrel target:Otter", 17, "Otter is safe while docked at home");
    sea.refuses(
        "/move from:Petrel to:P8 facing:NE then:contact target:Otter",
        17,
        "Otter is safe while docked at home",
    );
    let sea = Sea::with("red Petrel H8 N, blue Otter G8 N docked").then("/shoot [6 1]");
    assert!(sea.ship("Otter").masts == 1 && sea.asks_nothing());
}

#[test]
fn a_hit_beyond_the_last_mast_sinks_her_and_her_coins_are_dealt() {
    let sea = Sea::with("red Stalwart E4 N, blue Otter G4 N 1 4 2");
    assert!(sea.then("/shoot [6 6 1 1]").ship("Otter").is_derelict());
    let sea = sea.then("/shoot [6 6 6 1]");
    assert!(!sea.is_afloat("Otter"));
    assert_eq!(sea.gold(), [5, 2]);
}

#[test]
fn return_fire_follows_the_hits_and_uses_up_her_shot() {
    let sea = Sea::with("red Stalwart E4 N, blue Kievit G4 N").then("/shoot [6 1 1 1]");
    assert!(sea.state().awaits_reaction() && sea.at.decider() == Flag::Blue);
    sea.refuses("/end", 15, "Kievit must first return fire on Stalwart");
    let replied = sea.then("/shoot [3]");
    assert!(replied.ship("Stalwart").masts == 3 && replied.asks_nothing());
    replied.then("/end").refuses("/shoot from:Kievit target:Stalwart", 12, "Kievit has used her shot");
    assert!(sea.then("/pass; /end; /shoot [1]").asks_nothing(), "Stalwart has fired, so she cannot reply");
}

#[test]
fn return_fire_is_not_offered_out_of_arc_or_range() {
    assert!(Sea::with("red Petrel E4 N, blue Otter F4 SE").then("/shoot [1 1]").asks_nothing());
    assert!(Sea::with("red Stalwart E4 N, blue Otter H3 N").then("/shoot [1 1]").asks_nothing());
}

#[test]
fn with_two_captains_the_attacker_fires_first_and_each_fires_twice() {
    let sea = Sea::with("red Petrel E4 N Captain, red Curlew F5 N, blue Kievit G4 N Captain");
    let sea = sea.then("/shoot from:Petrel [1 1]; /shoot [1 1]; /shoot from:Curlew [1 1 1]");
    assert!(sea.asks_nothing(), "one return a round");
    let sea = sea.then("/end; /shoot target:Petrel [1 1]; /shoot [6 1]");
    assert_eq!(sea.ship("Kievit").masts, 1);
}

#[test]
fn a_lone_captain_returns_fire_first() {
    let sea = Sea::with("red Petrel E4 N, blue Kievit G4 N Captain").then("/shoot");
    assert_eq!(sea.then("/shoot [6 1 6]").ship("Kievit").masts, 1, "Petrel has one gun left");
    assert!(sea.then("/shoot [6 6]").ship("Petrel").is_derelict());
    let declined = sea.then("/pass [6 1]");
    assert!(declined.ship("Kievit").masts == 1 && declined.asks_nothing());
    let sunk = Sea::with("red Petrel E4 N masts=1, blue Kievit G4 N Captain").then("/shoot; /shoot [6 6]");
    assert!(!sunk.is_afloat("Petrel") && sunk.asks_nothing());
}

#[test]
fn a_ship_that_has_only_weighed_anchor_is_at_sea_and_returns_fire() {
    let sea = Sea::with("red Petrel B8 N docked, blue Otter C9 N").then("/anchor from:Petrel facing:S; /end");
    assert_eq!(sea.then("/shoot from:Otter [1 1]; /shoot [6 1]").ship("Otter").masts, 1);
}
