//! The turn (rules 10 to 12).

use privateer_rules::Seat;

use crate::setup::{Chase, alongside, corner_to_corner};

#[test]
fn rule_10_the_turn_passes_by_itself_and_only_then() {
    let game = Chase::set_out(["A1", "E5", "F5"], 1).then("/activate [1]");
    assert!(game.refusal_as(Seat(1), "/activate from:Navy [1]").reason.contains("not your turn"));
    assert_eq!(game.then("/move to:A2").progress(), "1 british");
}

#[test]
fn rule_11_the_british_roll_once_for_each_ship_in_either_order() {
    let game = Chase::set_out(["A1", "E5", "F5"], 6);
    assert_eq!(game.legal(), ["/activate from:Navy", "/activate from:Merchant"]);
    game.refuses("/activate [1]", None, "Navy or Merchant");
    let game = game.then("/activate from:Merchant [1]");
    game.refuses("/activate from:Navy [1]", 11, "The Merchant has rolled");
    let game = game.then("/move to:F4");
    assert_eq!(game.legal(), ["/activate"]);
    game.refuses("/activate from:Merchant [1]", 11, "/activate from:Navy");
    assert_eq!(game.then("/activate from:Navy [2]; /move to:E3").progress(), "1 americans");
}

#[test]
fn rule_12_a_shot_before_moving_is_the_one_shot_of_the_turn() {
    let game = corner_to_corner();
    assert_eq!(game.legal(), ["/shoot", "/activate"]);
    game.then("/activate [1]").refuses("/shoot [1]", 12, "before she rolls");
    let game = game.then("/shoot [2]");
    game.refuses("/shoot [2]", 12, "already fired");
    assert_eq!(game.then("/activate [1]; /move to:B2").ships(), "B2 4, C2 10, F4");
}

#[test]
fn rule_12_a_shot_needs_the_enemy_in_range() {
    Chase::set_out(["A1", "E5", "F5"], 1).refuses("/shoot [1]", 12, "not next to the Navy");
    corner_to_corner().then("/activate [6]").refuses("/shoot [1]", 4, "cannot fire diagonally");
}

#[test]
fn rule_12_the_merchant_may_move_before_or_after_the_navy_fires() {
    let merchant = "/activate from:Merchant [1]; /move to:F4";
    for orders in [format!("{merchant}; /shoot [1]"), format!("/shoot [1]; {merchant}")] {
        let game = alongside().then(&orders);
        assert_eq!((game.ships(), game.legal()), ("B4 3, B5 11, F4".into(), vec!["/activate".into()]));
    }
    alongside().then("/activate from:Merchant [1]").refuses("/shoot [1]", 11, "You can /move");
    alongside().then("/activate from:Navy [6]").refuses("/shoot [1]", 12, "before she rolls");
}
