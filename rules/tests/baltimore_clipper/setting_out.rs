//! Setting out (rules 1 and 2).

use crate::setup::{Chase, corner_to_corner};

#[test]
fn rule_1_ships_are_placed_in_order_on_free_squares_of_their_own_lines() {
    let game = Chase::opening();
    assert_eq!((game.progress(), game.ships()), ("1 americans".into(), String::new()));
    assert_eq!(game.offered(), ["A1", "B1", "C1", "D1", "E1", "F1"]);
    game.refuses("/place to:C5", 1, "Choose A1, B1");
    game.refuses("/place to:G1", 1, "starting line");
    game.refuses("/activate", 1, "You can /place");
    let game = game.then("/place to:C1; /place to:B5");
    assert_eq!(game.offered(), ["A5", "C5", "D5", "E5", "F5"]);
    game.refuses("/place to:B5", 1, "The Navy is on B5");
    let game = game.then("/place to:F5 [1]");
    assert_eq!(game.ships(), "C1 4, B5 12, F5");
    game.refuses("/place to:A1", 1, "You can /activate");
}

#[test]
fn rule_2_one_die_says_who_opens_every_round() {
    for roll in 1..=6 {
        let expected = if roll <= 3 { "1 americans" } else { "1 british" };
        assert_eq!(Chase::set_out(["A1", "E5", "F5"], roll).progress(), expected);
    }
    let game = corner_to_corner();
    assert_eq!(game.progress(), "1 americans");
    assert_eq!(game.then("/activate [1]; /move to:A1").progress(), "2 british");
}
