//! The rulebook, rule by rule. A script must give exactly the dice rolled, so a line without any shows that none were.

use privateer_rules::baltimore_clipper::TITLE;
use privateer_rules::dice::Scripted;
use privateer_rules::{Order, Seat};

use crate::table::{FILE, Table};

/// The Clipper at B4 has just fired on the Navy at B5, and the British are to act.
fn alongside() -> Table {
    Table::set_out(["B1", "B5", "F5"], 1).then("/activate [3]; /move to:B4 [1]")
}

/// The Navy at C2 lies on a diagonal from the Clipper at B1, and the Americans are to act.
fn corner_to_corner() -> Table {
    Table::set_out(["B1", "C5", "F5"], 6).then("/activate from:Navy [3]; /move to:C2; /activate [1]; /move to:F4")
}

#[test]
fn rule_1_ships_are_placed_in_order_on_free_squares_of_their_own_lines() {
    let table = Table::new("");
    assert_eq!((table.standing(), table.ships()), ("1 americans".into(), String::new()));
    assert_eq!(table.offered(), ["A1", "B1", "C1", "D1", "E1", "F1"]);
    table.refuses("/place to:C5", 1, "Choose A1, B1");
    table.refuses("/place to:G1", 1, "starting line");
    table.refuses("/activate", 1, "with /place");
    let table = table.then("/place to:C1; /place to:B5");
    assert_eq!(table.offered(), ["A5", "C5", "D5", "E5", "F5"]);
    table.refuses("/place to:B5", 1, "The Navy is on B5");
    let table = table.then("/place to:F5 [1]");
    assert_eq!(table.ships(), "C1 4, B5 12, F5");
    table.refuses("/place to:A1", 1, "You can /activate");
}

#[test]
fn rule_2_one_die_says_who_opens_every_round() {
    for roll in 1..=6 {
        let expected = if roll <= 3 { "1 americans" } else { "1 british" };
        assert_eq!(Table::set_out(["A1", "E5", "F5"], roll).standing(), expected);
    }
    let table = corner_to_corner();
    assert_eq!(table.standing(), "1 americans");
    assert_eq!(table.then("/activate [1]; /move to:A1").standing(), "2 british");
}

#[test]
fn rule_3_the_clipper_has_eight_directions_and_the_british_four() {
    let table = Table::set_out(["A1", "F5", "E5"], 1).then("/activate [1]; /move to:B2; /activate from:Merchant [1]");
    assert_eq!(table.offered(), ["D5", "E4"]);
    table.refuses("/move to:D4", 3, "The Merchant cannot sail diagonally. Choose D5 or E4.");
    let table = table.then("/move to:D5; /activate [1]; /move to:F4; /activate [1]");
    assert_eq!(table.offered(), ["A1", "A2", "A3", "B1", "B3", "C1", "C2", "C3"]);
    let table = table.then("/move to:A1; /activate from:Navy [1]; /move to:E4; /activate [1]; /move to:C5");
    let table = table.then("/activate [1]; /move to:B1; /activate from:Navy [1]");
    assert_eq!(table.offered(), ["D4", "E3", "E5", "F4"]);
}

#[test]
fn rule_3_a_move_is_straight_exact_and_on_the_board() {
    let table = Table::set_out(["B1", "E5", "F5"], 1);
    table.refuses("/move to:B3", 3, "with /activate");
    table.refuses("/activate from:Navy [2]", 3, "not your ship");
    let table = table.then("/activate [2]");
    assert_eq!(table.offered(), ["B3", "D1", "D3"]);
    table.refuses("/move to:B2", 3, "exactly 2 squares");
    table.refuses("/move to:B4", 3, "exactly 2 squares");
    table.refuses("/move to:C3", 3, "not a straight line");
    table.refuses("/move to:B1", 3, "may not stay");
    table.refuses("/move to:G1", 3, "off the board");
    table.refuses("/activate [1]", 3, "with /move");
}

#[test]
fn rule_3_a_lone_line_still_needs_its_order() {
    let table = Table::set_out(["A1", "E5", "F5"], 1).then("/activate [5]");
    assert_eq!((table.legal(), table.ships()), (vec!["/move to:F1".into()], "A1 4, E5 12, F5".into()));
}

#[test]
fn rules_3_and_4_dice_are_read_from_the_scenario() {
    let clipper = "hits = 4, move = [3, 1, 1, 1, 1, 1], fire = [9, 0, 0, 0, 0, 0] }";
    let navy = "hits = 12, move = [1, 1, 1, 1, 1, 2], fire = [0, 0, 0, 0, 0, 2] }";
    let file = format!("{}clipper = {{ {clipper}\nnavy = {{ {navy}", FILE.split("clipper = ").next().unwrap());
    let table = Table::on(&TITLE.load(&file).unwrap(), "/place to:B1; /place to:B5; /place to:F5 [1]");
    let table = table.then("/activate [1]; /move to:B4 [1]; /shoot [6]; /activate from:Merchant [6]");
    assert_eq!((table.ships(), table.offered()), ("B4 2, B5 3, F5".into(), vec!["D5".into(), "F3".into()]));
}

#[test]
fn rule_4_only_the_clipper_fires_on_a_diagonal() {
    assert_eq!(Table::set_out(["A1", "B5", "F5"], 1).then("/activate [3]; /move to:A4 [5]").ships(), "A4 4, B5 7, F5");
    assert_eq!(corner_to_corner().ships(), "B1 4, C2 12, F4");
    let table = Table::set_out(["B1", "C5", "F5"], 6).then("/activate from:Navy [4]; /move to:C1 [3]");
    assert_eq!(table.ships(), "B1 1, C1 12, F5");
}

#[test]
fn rule_4_the_warships_fire_only_on_each_other() {
    let table = Table::set_out(["A1", "E5", "F5"], 6);
    table.refuses("/shoot [1]", 12, "not next to the Clipper");
    let table = table.then("/activate from:Merchant [1]; /move to:F4; /activate [1]; /move to:E4");
    assert_eq!((table.ships(), table.standing()), ("A1 4, E4 12, F4".into(), "1 americans".into()));
}

#[test]
fn rule_4_the_square_left_is_no_part_of_the_line() {
    assert_eq!(corner_to_corner().then("/activate [1]; /move to:A1").ships(), "A1 4, C2 12, F4");
    assert_eq!(corner_to_corner().then("/activate [1]; /move to:C1 [2]").ships(), "C1 4, C2 10, F4");
}

#[test]
fn rule_5_a_ship_fires_once_from_the_first_square_and_sails_on() {
    let table = corner_to_corner().then("/activate [4]; /move to:B5 [2]");
    assert_eq!(table.ships(), "B5 4, C2 10, F4");
    assert!(table.story().last().unwrap().contains("from B2"));
}

#[test]
fn rule_6_a_line_may_end_before_a_ship_but_not_on_or_past_her() {
    let table = Table::set_out(["B1", "B5", "F5"], 6).then("/activate from:Navy [2]; /move to:B3");
    let table = table.then("/activate [1]; /move to:F4");
    assert_eq!(table.then("/activate [1]; /move to:B2 [1]").ships(), "B2 4, B3 11, F4");
    table.then("/activate [2]").refuses("/move to:B3", 6, "The Navy blocks");
    table.then("/activate [3]").refuses("/move to:B4", 6, "Choose E4 or E1.");
}

#[test]
fn rule_6_a_friend_blocks_and_so_does_a_merchant_that_would_be_taken_first() {
    let table = Table::set_out(["A1", "B5", "C5"], 6).then("/activate from:Navy [2]");
    table.refuses("/move to:D5", 6, "The Merchant blocks");
    Table::set_out(["A1", "F5", "A5"], 1).then("/activate [4]").refuses("/move to:A5", 6, "The Merchant blocks");
}

#[test]
fn rule_6_a_ship_with_no_line_stays_and_does_not_fire() {
    let table = corner_to_corner().then("/activate [6]");
    assert_eq!((table.ships(), table.standing()), ("B1 4, C2 12, F4".into(), "2 british".into()));
    assert_eq!(table.then("/activate from:Merchant [6]").legal(), ["/activate"]);
}

#[test]
fn rule_7_the_clipper_has_4_segments_and_the_navy_12() {
    assert_eq!(Table::on(&TITLE.default_scenario(), "").state().score_line(), "Hits left: Clipper 4/4, Navy 12/12");
}

#[test]
fn rule_8_the_clipper_captures_in_passing_and_stops_there() {
    let table = Table::set_out(["A1", "F5", "B5"], 1).then("/activate [4]; /move to:A5");
    assert_eq!(table.ships(), "A4 4, F5 12, B5");
    assert_eq!(table.standing(), "1 americans won: the merchant was captured");
}

#[test]
fn rule_8_the_merchant_is_captured_on_her_own_move_even_at_a_corner() {
    let table = Table::set_out(["A1", "F5", "B5"], 6).then("/activate from:Merchant [4]; /move to:B1");
    assert_eq!(table.ships(), "A1 4, F5 12, B2");
    assert_eq!(table.standing(), "1 americans won: the merchant was captured");
}

#[test]
fn rule_8_a_capture_comes_before_a_shot_from_the_same_square_but_not_an_earlier_one() {
    assert_eq!(Table::set_out(["B1", "A5", "C5"], 1).then("/activate [3]; /move to:B4").ships(), "B4 4, A5 12, C5");
    let table = Table::set_out(["B1", "A5", "C5"], 6).then("/activate from:Navy [2]; /move to:A3; /activate [6]");
    assert_eq!(table.then("/activate [4]; /move to:B5 [3]").ships(), "B4 4, A3 9, C5");
}

#[test]
fn rule_9_the_last_segment_sinks_a_ship_and_hits_left_stops_at_0() {
    assert_eq!(alongside().then("/shoot [3]").standing(), "1 british");
    for roll in [4, 6] {
        let table = alongside().then(&format!("/shoot [{roll}]"));
        assert_eq!(table.ships(), "B4 0, B5 11, F5");
        assert_eq!(table.standing(), "1 british won: the clipper was sunk");
    }
}

#[test]
fn rules_9_and_13_a_sinking_stops_the_line_short_of_a_capture() {
    let table = Table::set_out(["B1", "A5", "C5"], 6).then("/activate from:Navy [3]; /move to:A2; /activate [6]");
    let table = table.then("/shoot [6]; /activate [6]; /activate from:Navy [6]; /activate [6]");
    let table = table.then("/activate [4]; /move to:B5 [6]");
    assert_eq!(table.ships(), "B2 4, A2 0, C5");
    assert_eq!(table.standing(), "2 americans won: the navy ship was sunk");
}

#[test]
fn rule_10_the_turn_passes_by_itself_and_only_then() {
    let table = Table::set_out(["A1", "E5", "F5"], 1).then("/activate [1]");
    let order = Order::new("activate").with("from", "Navy");
    assert!(table.state().apply(Seat(1), &order, &mut Scripted::new([1])).is_err());
    assert_eq!(table.then("/move to:A2").standing(), "1 british");
}

#[test]
fn rule_11_the_british_roll_once_for_each_ship_in_either_order() {
    let table = Table::set_out(["A1", "E5", "F5"], 6);
    assert_eq!(table.legal(), ["/activate from:Navy", "/activate from:Merchant"]);
    table.refuses("/activate [1]", None, "Navy or Merchant");
    let table = table.then("/activate from:Merchant [1]");
    table.refuses("/activate from:Navy [1]", 11, "The Merchant has rolled");
    let table = table.then("/move to:F4");
    assert_eq!(table.legal(), ["/activate"]);
    table.refuses("/activate from:Merchant [1]", 11, "/activate from:Navy");
    assert_eq!(table.then("/activate from:Navy [2]; /move to:E3").standing(), "1 americans");
}

#[test]
fn rule_12_a_shot_before_moving_is_the_one_shot_of_the_turn() {
    let table = corner_to_corner();
    assert_eq!(table.legal(), ["/shoot", "/activate"]);
    table.then("/activate [1]").refuses("/shoot [1]", 12, "before she rolls");
    let table = table.then("/shoot [2]");
    table.refuses("/shoot [2]", 12, "already fired");
    assert_eq!(table.then("/activate [1]; /move to:B2").ships(), "B2 4, C2 10, F4");
}

#[test]
fn rule_12_a_shot_needs_the_enemy_in_range() {
    Table::set_out(["A1", "E5", "F5"], 1).refuses("/shoot [1]", 12, "not next to the Navy");
    corner_to_corner().then("/activate [6]").refuses("/shoot [1]", 4, "cannot fire diagonally");
}

#[test]
fn rule_12_the_merchant_may_move_before_or_after_the_navy_fires() {
    let merchant = "/activate from:Merchant [1]; /move to:F4";
    for orders in [format!("{merchant}; /shoot [1]"), format!("/shoot [1]; {merchant}")] {
        let table = alongside().then(&orders);
        assert_eq!((table.ships(), table.legal()), ("B4 3, B5 11, F4".into(), vec!["/activate".into()]));
    }
    alongside().then("/activate from:Merchant [1]").refuses("/shoot [1]", 11, "with /move");
    alongside().then("/activate from:Navy [6]").refuses("/shoot [1]", 12, "before she rolls");
}

#[test]
fn rule_13_nothing_follows_the_end() {
    let table = alongside().then("/shoot [4]");
    assert!(table.legal().is_empty());
    table.refuses("/activate from:Navy [1]", None, "The game is over");
}

#[test]
fn rule_14_the_convoy_escapes_when_both_sides_have_played_the_last_round() {
    let (american, british) = ("/activate [6]", "/activate from:Navy [6]; /activate [6]");
    for (roll, first, second, last) in [(1, american, british, "3 british"), (6, british, american, "3 americans")] {
        let table = Table::set_out(["A1", "E5", "F5"], roll).then(&[first, second, first, second, first].join(";"));
        assert_eq!(table.standing(), last);
        assert_eq!(table.then(second).standing(), "3 british won: the convoy escaped");
    }
}
