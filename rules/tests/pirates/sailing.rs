use std::collections::BTreeSet;

use privateer_rules::pirates::{BaseMove, Event, Facing, Hex, Pirates, Pose};

use crate::setup::{OPEN_WATER, Sea, ship_entries};

#[test]
fn each_base_move_sails_its_hexes_no_more_and_no_fewer() {
    use BaseMove::{L, LL, LLS, LS, LSS, S, SS, SSS};
    let sea = [
        (S, 2, "Volcan"),
        (L, 3, "Ironwood"),
        (SS, 4, "Stalwart"),
        (LS, 5, "Curlew"),
        (LL, 6, "Petrel"),
        (SSS, 7, "Wren"),
        (LSS, 8, "Alouette"),
        (LLS, 9, "Zwaluw"),
    ];
    for (base_move, hexes, name) in sea {
        let enemy = if name == "Zwaluw" { "Wren" } else { "Otter" };
        let sea = Sea::with(&format!("red {name} E13 N, blue {enemy} P1 N"));
        assert_eq!(sea.ship(name).id.design().base_move, base_move);
        let ahead = |hexes: u8| format!("/move from:{name} to:E{} facing:N", 13 - hexes);
        assert_eq!(sea.then(&ahead(hexes)).pose(name), format!("E{} N", 13 - hexes));
        sea.refuses(&ahead(hexes + 1), 9, "must spend exactly");
    }
    Sea::with("red Volcan E13 N").refuses(
        "/move from:Volcan to:E12 facing:N",
        9,
        "Volcan must spend exactly 2 movement",
    );
}

#[test]
fn turning_in_place_costs_what_the_table_says() {
    for (name, costs) in [("Lucero", [1, 3, 5]), ("Navaja", [1, 2, 3]), ("Petrel", [1, 2, 3])] {
        for (sides, cost) in (1..).zip(costs) {
            for way in [sides, -sides] {
                // Rocks leave her one way out, so all that the turn does not cost is spent running south.
                let channel = OPEN_WATER.replacen(". . . . . .", ". . . # . #", 1);
                let facing = Facing::S.turned(way).name();
                let ships = ship_entries(&format!("red {name} E1 {facing}, blue Otter R1 N"));
                let sea = Sea::load(&format!("{channel}{ships}"));
                let to = |row: u8| format!("/move from:{name} to:E{row} facing:S");
                assert_eq!(sea.then(&to(7 - cost)).pose(name), format!("E{} S", 7 - cost));
                sea.refuses(&to(8 - cost), 9, "must spend exactly 6 movement");
            }
        }
    }
}

#[test]
fn a_turn_may_cost_all_her_movement_but_no_more() {
    let sea = Sea::with("red Ironwood E4 N");
    assert_eq!(sea.then("/move from:Ironwood to:E4 facing:SE").pose("Ironwood"), "E4 SE");
    sea.refuses("/move from:Ironwood to:E4 facing:S", 9, "Ironwood must spend exactly 3 movement");
}

#[test]
fn a_ship_that_cannot_spend_it_all_spends_the_most() {
    let sea = Sea::with("red Stalwart A1 N, red Curlew B1 N");
    assert_eq!(sea.then("/move from:Stalwart to:A1 facing:SW").pose("Stalwart"), "A1 SW");
    sea.refuses("/move from:Stalwart to:A1 facing:NE", 9, "Stalwart must spend exactly 3 movement");
}

#[test]
fn a_ship_may_circle_back_to_her_own_hex() {
    assert_eq!(Sea::with("red Lucero E4 N").then("/move from:Lucero to:E4 facing:N").pose("Lucero"), "E4 N");
}

/// The ends of all moves, found one step at a time.
fn walk(sea: &Sea, from: Pose, left: u8, start: Hex, ends: &mut BTreeSet<(Hex, Facing)>) {
    let hex = from.bow();
    if left == 0 {
        ends.insert((from.hex, from.facing));
    } else if sea.game().chart().is_sea(hex) && (hex == start || sea.at.ship_at(hex).is_none()) {
        (-1..=1).for_each(|sides| walk(sea, Pose { hex, facing: from.facing.turned(sides) }, left - 1, start, ends));
    }
}

#[test]
fn the_courses_on_offer_are_those_that_a_plain_search_finds() {
    for start in ["F6 SE", "A2 NE", "P12 SW", "J3 N"] {
        let sea = Sea::with(&format!("red Wren {start}, red Curlew G5 N, blue Otter H8 N"));
        let (ship, mut expected) = (sea.ship("Wren"), BTreeSet::new());
        for facing in Facing::ALL {
            let cost = [0, 1, 3, 5][usize::from(ship.pose.facing.sides_to(facing))];
            walk(&sea, Pose { facing, ..ship.pose }, 7 - cost, ship.pose.hex, &mut expected);
        }
        let plain = sea.game().courses(&sea.at, ship).into_iter().filter(|course| course.then.is_none());
        assert_eq!(plain.map(|course| (course.to.hex, course.to.facing)).collect::<BTreeSet<_>>(), expected);
    }
}

#[test]
fn the_path_goes_round_land_and_ships() {
    let sea = Sea::with("red Stalwart G9 N, red Curlew F7 N");
    sea.refuses("/move from:Stalwart to:G7", 8, "G7 is Gull Cay");
    sea.refuses("/move from:Stalwart to:F7", 8, "Curlew is in F7");
    sea.refuses("/move from:Stalwart to:G14", 8, "G14 is off the map");
    let sea = sea.then("/move from:Stalwart to:G6 facing:NW");
    let Some(Event::Sailed { path, .. }) = sea.events.last().unwrap().of::<Pirates>() else { panic!("no move") };
    assert_eq!(path.iter().map(Hex::to_string).collect::<Vec<_>>(), ["G9", "G8", "H7", "H6", "G6"]);
}

#[test]
fn a_move_out_of_reach_is_answered_with_the_nearest() {
    let refusal = Sea::with("red Stalwart E13 N").refusal("/move from:Stalwart to:E8");
    assert!(refusal.reason.ends_with("The nearest is /move from:Stalwart to:E9 facing:N"), "{refusal}");
}

#[test]
fn docking_takes_one_hex_of_movement_and_an_island_ahead() {
    Sea::with("red Stalwart G12 N").refuses(
        "/move from:Stalwart to:G8 facing:N then:dock",
        10,
        "Stalwart cannot get there with the 1 hex",
    );
    let sea = Sea::with("red Stalwart G11 N");
    sea.refuses("/move from:Stalwart to:G8 facing:NE then:dock", 10, "No island is ahead of G8 facing NE");
    let sea = sea.then("/move from:Stalwart to:G8 then:dock");
    assert_eq!((sea.pose("Stalwart").as_str(), sea.ship("Stalwart").docked_at.is_some()), ("G8 N", true));
    Sea::with("red Stalwart Q9 N").refuses("/move from:Stalwart to:Q8 then:dock", 10, "Port Azure is the enemy's home");
}

#[test]
fn a_docked_ship_spends_an_action_weighing_anchor_toward_the_sea() {
    let sea = Sea::with("red Stalwart G8 N docked");
    sea.refuses("/move from:Stalwart to:G12 facing:S", 11, "Stalwart is docked");
    sea.refuses("/anchor from:Stalwart facing:N", 11, "There is no sea north of Stalwart");
    let sea = sea.then("/anchor from:Stalwart facing:south");
    sea.refuses("/move from:Stalwart to:G12 facing:S", 5, "Stalwart has taken her action this turn");
    assert_eq!(sea.then("/end; /end; /move from:G8 to:G12 facing:S").pose("Stalwart"), "G12 S");
}

#[test]
fn an_islands_name_in_place_of_a_hex_docks_there() {
    let sea = Sea::with("red Curlew D8 NE 2");
    assert_eq!(sea.then("/move from:Curlew to:gull").story().last().unwrap(), "Curlew docked at Gull Cay.");
    assert_eq!(Sea::with("red Curlew D8 NW 2").then("/move from:Curlew to:home then:dock").gold(), [2, 0]);
    sea.refuses("/move from:Curlew to:Turtle Key", 10, "Curlew cannot get there with the 1 hex");
    Sea::with("red Curlew O7 SE").refuses("/move from:Curlew to:Port Azure", 10, "Port Azure is the enemy's home");
    assert!(sea.refusal("/move from:Curlew to:Gul Cay").reason.contains("Did you mean Gull Cay?"));
    assert!(sea.refusal("/move from:Curlew to:Gull Cay facing:N").reason.contains("give a hex"));
    assert!(sea.refusal("/move from:Curlew to:I7").reason.contains("there is no I"));
}

#[test]
fn lost_masts_do_not_slow_her() {
    let sea = Sea::with("red Curlew E13 N masts=1");
    assert_eq!(sea.then("/move from:Curlew to:E8 facing:N").pose("Curlew"), "E8 N");
}

#[test]
fn no_ship_docks_at_a_rock() {
    let reef = OPEN_WATER.replacen(". . . . . .", ". . . . # .", 1);
    let sea = Sea::load(&format!("{reef}{}", ship_entries("red Curlew E4 N, blue Otter R1 N")));
    sea.refuses("/move from:Curlew to:E2 facing:N then:dock", 10, "No island is ahead of E2 facing N");
}
