//! The end (rules 13 and 14).

use crate::setup::{Chase, alongside};

#[test]
fn rule_13_nothing_follows_the_end() {
    let game = alongside().then("/shoot [4]");
    assert!(game.legal().is_empty());
    game.refuses("/activate from:Navy [1]", None, "The game is over");
}

#[test]
fn rule_14_the_convoy_escapes_when_both_sides_have_played_the_last_round() {
    let (american, british) = ("/activate [6]", "/activate from:Navy [6]; /activate [6]");
    for (roll, first, second, last) in [(1, american, british, "3 british"), (6, british, american, "3 americans")] {
        let game = Chase::set_out(["A1", "E5", "F5"], roll).then(&[first, second, first, second, first].join(";"));
        assert_eq!(game.progress(), last);
        assert_eq!(game.then(second).progress(), "3 british won: the convoy escaped");
    }
}
