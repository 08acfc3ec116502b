//! Sailing and firing (rules 3 to 6).

use privateer_rules::baltimore_clipper::TITLE;

use crate::setup::{Chase, FILE, corner_to_corner};

#[test]
fn rule_3_the_clipper_has_eight_directions_and_the_british_four() {
    let game = Chase::set_out(["A1", "F5", "E5"], 1).then("/activate [1]; /move to:B2; /activate from:Merchant [1]");
    assert_eq!(game.offered(), ["D5", "E4"]);
    game.refuses("/move to:D4", 3, "The Merchant cannot sail diagonally. Choose D5 or E4.");
    let game = game.then("/move to:D5; /activate [1]; /move to:F4; /activate [1]");
    assert_eq!(game.offered(), ["A1", "A2", "A3", "B1", "B3", "C1", "C2", "C3"]);
    let game = game.then("/move to:A1; /activate from:Navy [1]; /move to:E4; /activate [1]; /move to:C5");
    let game = game.then("/activate [1]; /move to:B1; /activate from:Navy [1]");
    assert_eq!(game.offered(), ["D4", "E3", "E5", "F4"]);
}

#[test]
fn rule_3_a_move_is_straight_exact_and_on_the_board() {
    let game = Chase::set_out(["B1", "E5", "F5"], 1);
    game.refuses("/move to:B3", 3, "You can /activate");
    game.refuses("/activate from:Navy [2]", 3, "not your ship");
    let game = game.then("/activate [2]");
    assert_eq!(game.offered(), ["B3", "D1", "D3"]);
    game.refuses("/move to:B2", 3, "exactly 2 squares");
    game.refuses("/move to:B4", 3, "exactly 2 squares");
    game.refuses("/move to:C3", 3, "not a straight line");
    game.refuses("/move to:B1", 3, "may not stay");
    game.refuses("/move to:G1", 3, "off the board");
    game.refuses("/activate [1]", 3, "You can /move");
}

#[test]
fn rule_3_a_lone_line_still_needs_its_order() {
    let game = Chase::set_out(["A1", "E5", "F5"], 1).then("/activate [5]");
    assert_eq!((game.legal(), game.ships()), (vec!["/move to:F1".into()], "A1 4, E5 12, F5".into()));
}

#[test]
fn rules_3_and_4_dice_are_read_from_the_scenario() {
    let clipper = "hits = 4, move = [3, 1, 1, 1, 1, 1], fire = [9, 0, 0, 0, 0, 0] }";
    let navy = "hits = 12, move = [1, 1, 1, 1, 1, 2], fire = [0, 0, 0, 0, 0, 2] }";
    let file = format!("{}clipper = {{ {clipper}\nnavy = {{ {navy}", FILE.split("clipper = ").next().unwrap());
    let game = Chase::on(&TITLE.load(&file).unwrap(), "/place to:B1; /place to:B5; /place to:F5 [1]");
    let game = game.then("/activate [1]; /move to:B4 [1]; /shoot [6]; /activate from:Merchant [6]");
    assert_eq!((game.ships(), game.offered()), ("B4 2, B5 3, F5".into(), vec!["D5".into(), "F3".into()]));
}

#[test]
fn rule_4_only_the_clipper_fires_on_a_diagonal() {
    assert_eq!(Chase::set_out(["A1", "B5", "F5"], 1).then("/activate [3]; /move to:A4 [5]").ships(), "A4 4, B5 7, F5");
    assert_eq!(corner_to_corner().ships(), "B1 4, C2 12, F4");
    let game = Chase::set_out(["B1", "C5", "F5"], 6).then("/activate from:Navy [4]; /move to:C1 [3]");
    assert_eq!(game.ships(), "B1 1, C1 12, F5");
}

#[test]
fn rule_4_the_warships_fire_only_on_each_other() {
    let game = Chase::set_out(["A1", "E5", "F5"], 6);
    game.refuses("/shoot [1]", 12, "not next to the Clipper");
    let game = game.then("/activate from:Merchant [1]; /move to:F4; /activate [1]; /move to:E4");
    assert_eq!((game.ships(), game.progress()), ("A1 4, E4 12, F4".into(), "1 americans".into()));
}

#[test]
fn rule_4_the_square_left_is_no_part_of_the_line() {
    assert_eq!(corner_to_corner().then("/activate [1]; /move to:A1").ships(), "A1 4, C2 12, F4");
    assert_eq!(corner_to_corner().then("/activate [1]; /move to:C1 [2]").ships(), "C1 4, C2 10, F4");
}

#[test]
fn rule_5_a_ship_fires_once_from_the_first_square_and_sails_on() {
    let game = corner_to_corner().then("/activate [4]; /move to:B5 [2]");
    assert_eq!(game.ships(), "B5 4, C2 10, F4");
    assert!(game.story().last().unwrap().contains("from B2"));
}

#[test]
fn rule_6_a_line_may_end_before_a_ship_but_not_on_or_past_her() {
    let game = Chase::set_out(["B1", "B5", "F5"], 6).then("/activate from:Navy [2]; /move to:B3");
    let game = game.then("/activate [1]; /move to:F4");
    assert_eq!(game.then("/activate [1]; /move to:B2 [1]").ships(), "B2 4, B3 11, F4");
    game.then("/activate [2]").refuses("/move to:B3", 6, "The Navy blocks");
    game.then("/activate [3]").refuses("/move to:B4", 6, "Choose E4 or E1.");
}

#[test]
fn rule_6_a_friend_blocks_and_so_does_a_merchant_that_would_be_taken_first() {
    let game = Chase::set_out(["A1", "B5", "C5"], 6).then("/activate from:Navy [2]");
    game.refuses("/move to:D5", 6, "The Merchant blocks");
    Chase::set_out(["A1", "F5", "A5"], 1).then("/activate [4]").refuses("/move to:A5", 6, "The Merchant blocks");
}

#[test]
fn rule_6_a_ship_with_no_line_stays_and_does_not_fire() {
    let game = corner_to_corner().then("/activate [6]");
    assert_eq!((game.ships(), game.progress()), ("B1 4, C2 12, F4".into(), "2 british".into()));
    assert_eq!(game.then("/activate from:Merchant [6]").legal(), ["/activate"]);
}
