//! Damage and capture (rules 7 to 9).

use privateer_rules::baltimore_clipper::TITLE;

use crate::setup::{Chase, alongside};

#[test]
fn rule_7_the_clipper_has_4_segments_and_the_navy_12() {
    assert_eq!(Chase::on(&TITLE.default_scenario(), "").state().score_line(), "Hits left: Clipper 4/4, Navy 12/12");
}

#[test]
fn rule_8_the_clipper_captures_in_passing_and_stops_there() {
    let game = Chase::set_out(["A1", "F5", "B5"], 1).then("/activate [4]; /move to:A5");
    assert_eq!(game.ships(), "A4 4, F5 12, B5");
    assert_eq!(game.progress(), "1 americans won: the merchant was captured");
}

#[test]
fn rule_8_the_merchant_is_captured_on_her_own_move_even_at_a_corner() {
    let game = Chase::set_out(["A1", "F5", "B5"], 6).then("/activate from:Merchant [4]; /move to:B1");
    assert_eq!(game.ships(), "A1 4, F5 12, B2");
    assert_eq!(game.progress(), "1 americans won: the merchant was captured");
}

#[test]
fn rule_8_a_capture_comes_before_a_shot_from_the_same_square_but_not_an_earlier_one() {
    assert_eq!(Chase::set_out(["B1", "A5", "C5"], 1).then("/activate [3]; /move to:B4").ships(), "B4 4, A5 12, C5");
    let game = Chase::set_out(["B1", "A5", "C5"], 6).then("/activate from:Navy [2]; /move to:A3; /activate [6]");
    assert_eq!(game.then("/activate [4]; /move to:B5 [3]").ships(), "B4 4, A3 9, C5");
}

#[test]
fn rule_9_the_last_segment_sinks_a_ship_and_hits_left_stops_at_0() {
    assert_eq!(alongside().then("/shoot [3]").progress(), "1 british");
    for roll in [4, 6] {
        let game = alongside().then(&format!("/shoot [{roll}]"));
        assert_eq!(game.ships(), "B4 0, B5 11, F5");
        assert_eq!(game.progress(), "1 british won: the clipper was sunk");
    }
}

#[test]
fn rules_9_and_13_a_sinking_stops_the_line_short_of_a_capture() {
    let game = Chase::set_out(["B1", "A5", "C5"], 6).then("/activate from:Navy [3]; /move to:A2; /activate [6]");
    let game = game.then("/shoot [6]; /activate [6]; /activate from:Navy [6]; /activate [6]");
    let game = game.then("/activate [4]; /move to:B5 [6]");
    assert_eq!(game.ships(), "B2 4, A2 0, C5");
    assert_eq!(game.progress(), "2 americans won: the navy ship was sunk");
}
