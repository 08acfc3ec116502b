use privateer_rules::pirates::{Facing, Flag, Hex, Phase, Pose};

use crate::table::Table;

#[test]
fn the_arc_is_two_five_and_six_hexes_a_side_for_every_facing() {
    let table = Table::with("red Wren A1 N");
    for hex in ["G6", "H6"].map(|name| name.parse::<Hex>().unwrap()) {
        for facing in Facing::ALL {
            let abeam = |sides: [i8; 2]| sides.iter().fold(hex, |hex, &sides| hex.step(facing.turned(sides)));
            let (port, starboard) = (abeam([-1, -2]), abeam([1, 2]));
            for (range, expected) in [(1, 2), (2, 5), (3, 6)] {
                let ring = table.game().chart().hexes().filter(|&other| hex.distance(other) == range);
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
        Table::with(&format!("red Stalwart E4 N, blue Otter {hex} N")).forbids("/shoot from:Stalwart target:Otter", 13);
    }
    let on_the_limit = Table::with("red Stalwart E4 N, blue Otter F2 N").play("/shoot from:Stalwart [6 1 1 1]");
    assert_eq!(on_the_limit.ship("Otter").masts, 1);
}

#[test]
fn only_cannons_in_range_fire_and_each_must_beat_its_rank() {
    let near = Table::with("red Stalwart E4 N, blue Walvis G4 NE");
    assert_eq!(near.play("/shoot from:Stalwart [2 3 3 3]").ship("Walvis").masts, 5);
    assert_eq!(near.play("/shoot from:Stalwart [3 3 4 3]").ship("Walvis").masts, 3);
    let far = Table::with("red Stalwart E4 N, red Petrel E3 N, blue Walvis H3 NE");
    assert_eq!(far.play("/shoot from:Stalwart [6 6]").ship("Walvis").masts, 3);
    far.forbids("/shoot from:Petrel target:Walvis", 13);
}

#[test]
fn land_and_ships_block_a_line_and_a_hex_side_needs_both() {
    let shot = "/shoot from:Stalwart target:Otter";
    Table::with("red Stalwart G8 NE, blue Otter G6 N").forbids(shot, 13);
    for between in ["F3", "G4"] {
        Table::with(&format!("red Stalwart E4 N, red Wren {between} N, blue Otter H3 N")).forbids(shot, 13);
    }
    Table::with("red Stalwart E4 N, red Wren F3 N, blue Otter G4 N, blue Kievit F4 N").forbids(shot, 13);
    let half_open = Table::with("red Stalwart E4 N, red Wren F3 N, blue Otter G4 N");
    assert_eq!(half_open.play(&format!("{shot} [6 1 1 1]")).ship("Otter").masts, 1);
}

#[test]
fn a_ship_fires_once_before_or_after_her_action_and_never_from_dock() {
    let table = Table::with("red Petrel E4 N, blue Otter F4 SE");
    table.play("/shoot [1 1]; /move from:Petrel to:E4 facing:N").forbids("/shoot from:Petrel target:Otter", 12);
    assert_eq!(table.play("/move from:Petrel to:E4 facing:N; /shoot [6 1]").ship("Otter").masts, 1);
    let table = Table::with("red Petrel G8 N docked, blue Otter H8 SE");
    table.forbids("/shoot from:Petrel target:Otter", 12);
    assert_eq!(table.play("/anchor from:Petrel facing:S; /shoot [6 1]").ship("Otter").masts, 1);
}

#[test]
fn a_ship_at_home_is_safe_and_one_at_a_wild_island_cannot_reply() {
    let table = Table::with("red Petrel P9 N, blue Otter Q8 N docked");
    table.forbids("/shoot from:Petrel target:Otter", 17);
    table.forbids("/move from:Petrel to:P9 facing:N then:contact target:Otter", 17);
    let table = Table::with("red Petrel H8 N, blue Otter G8 N docked").play("/shoot [6 1]");
    assert!(table.ship("Otter").masts == 1 && table.asks_nothing());
}

#[test]
fn a_hit_beyond_the_last_mast_sinks_her_and_her_coins_are_dealt() {
    let table = Table::with("red Stalwart E4 N, blue Otter G4 N 1 4 2");
    assert!(table.play("/shoot [6 6 1 1]").ship("Otter").is_derelict());
    let table = table.play("/shoot [6 6 6 1]");
    assert!(!table.is_afloat("Otter"));
    assert_eq!(table.gold(), [5, 2]);
}

#[test]
fn return_fire_follows_the_hits_and_uses_up_her_shot() {
    let table = Table::with("red Stalwart E4 N, blue Kievit G4 N").play("/shoot [6 1 1 1]");
    assert!(table.state().awaits_reaction() && table.at().decider() == Flag::Blue);
    table.forbids("/end", 15);
    let replied = table.play("/shoot [3]");
    assert!(replied.ship("Stalwart").masts == 3 && replied.asks_nothing());
    replied.play("/end").forbids("/shoot from:Kievit target:Stalwart", 12);
    assert!(table.play("/pass; /end; /shoot [1]").asks_nothing(), "Stalwart has fired, so she cannot reply");
}

#[test]
fn return_fire_is_not_offered_out_of_arc_or_range() {
    assert!(Table::with("red Petrel E4 N, blue Otter F4 SE").play("/shoot [1 1]").asks_nothing());
    assert!(Table::with("red Stalwart E4 N, blue Otter H3 N").play("/shoot [1 1]").asks_nothing());
}

#[test]
fn with_two_captains_the_attacker_fires_first_and_each_fires_twice() {
    let table = Table::with("red Petrel E4 N Captain, red Curlew F5 N, blue Kievit G4 N Captain");
    let table = table.play("/shoot from:Petrel [1 1]; /shoot [1 1]; /shoot from:Curlew [1 1 1]");
    assert!(table.asks_nothing(), "one return a round");
    let table = table.play("/end; /shoot target:Petrel [1 1]; /shoot [6 1]");
    assert_eq!(table.ship("Kievit").masts, 1);
}

#[test]
fn a_lone_captain_returns_fire_first() {
    let table = Table::with("red Petrel E4 N, blue Kievit G4 N Captain").play("/shoot");
    assert_eq!(table.play("/shoot [6 1 6]").ship("Kievit").masts, 1, "Petrel has one gun left");
    assert!(table.play("/shoot [6 6]").ship("Petrel").is_derelict());
    let declined = table.play("/pass [6 1]");
    assert!(declined.ship("Kievit").masts == 1 && declined.asks_nothing());
    let sunk = Table::with("red Petrel E4 N masts=1, blue Kievit G4 N Captain").play("/shoot; /shoot [6 6]");
    assert!(!sunk.is_afloat("Petrel") && sunk.asks_nothing());
}

#[test]
fn a_musketeer_adds_a_short_die_but_not_from_a_derelict() {
    assert_eq!(
        Table::with("red Petrel E4 N Musketeer, blue Otter F4 SE").play("/shoot [1 1 4]").ship("Otter").masts,
        1
    );
    assert_eq!(Table::with("red Curlew E4 N Musketeer, blue Otter H3 N").play("/shoot [4]").ship("Otter").masts, 1);
    Table::with("red Petrel E4 N Musketeer masts=0, blue Otter F4 SE").forbids("/shoot from:Petrel target:Otter", 26);
}

#[test]
fn a_cannoneer_rerolls_one_missed_cannon_a_round() {
    let table = Table::with("red Curlew E4 N Cannoneer Captain Musketeer, blue Walvis G4 N");
    assert_eq!(table.play("/shoot [6 6 6 1]").ship("Walvis").masts, 2, "a musket is no cannon");
    let table = table.play("/shoot [1 6 1 1 1]; /pass; /end; /shoot; /shoot [1 1 1 1 1 1 1 1]");
    assert_eq!(table.ship("Walvis").masts, 4);
}

#[test]
fn shoot_and_move_ships_move_again_after_both_turns_in_an_order_set_by_dice() {
    let table = Table::with("red Harrier E8 N, blue Bravade F8 N");
    assert_eq!(table.play("/end; /end").at().round, 2, "neither fired");
    let table = table.play("/shoot [1 1 1]; /shoot [1 1 1 1]; /end");
    assert_eq!(table.play("/end [1]").at().phase, Phase::FreeMove { ship: table.ship("Harrier").id });
    let table = table.play("/end [2]");
    table.forbids("/shoot from:Bravade target:Harrier", 35);
    let table = table.play("/pass; /move to:E3 facing:N");
    assert_eq!((table.pose("Harrier").as_str(), table.at().round, table.at().active), ("E3 N", 2, Flag::Red));
}

#[test]
fn a_ship_that_has_only_weighed_anchor_is_at_sea_and_returns_fire() {
    let table = Table::with("red Petrel B8 N docked, blue Otter C9 N").play("/anchor from:Petrel facing:S; /end");
    assert_eq!(table.play("/shoot from:Otter [1 1]; /shoot [6 1]").ship("Otter").masts, 1);
}

#[test]
fn a_shoot_and_move_ship_that_docks_has_no_free_move() {
    let table = Table::with("red Harrier G10 N, blue Otter H10 SE").play("/shoot [1 1 1]");
    assert_eq!(table.play("/end; /end").at().phase, Phase::FreeMove { ship: table.ship("Harrier").id });
    assert_eq!(table.play("/move from:Harrier to:G8 then:dock; /end; /end").at().round, 2);
}
