//! Scenario files, sound and unsound.

use privateer_rules::Level;
use privateer_rules::baltimore_clipper::TITLE;
use proptest::prelude::*;

use crate::setup::{Chase, FILE, scenario};

#[test]
fn a_mistake_is_named_with_its_line_and_cure() {
    for (sound, unsound, line, cure) in [
        ("\"Trial\"", "\" \"", 2, "at least one letter"),
        ("columns = 6", "columns = 1", 3, "columns a number from 2 to 25"),
        ("columns = 6", "columns = 26", 3, "from 2 to 25"),
        ("columns = 6", "colums = 6", 3, "Did you mean columns?"),
        ("rows = 5", "rows = 2", 4, "rows a number from 3 to 25"),
        ("rows = 5", "rows = \"5\"", 4, "without quotes"),
        ("rounds = 3", "rounds = 0", 5, "from 1 to 255"),
        ("rounds = 3", "rounds = -300", 5, "a whole number"),
        ("hits = 4,", "hits = 0,", 6, "clipper.hits a number from 1 to 99"),
        ("hits = 4,", "", 6, "Add hits"),
        ("12, move = [1, 2,", "12, move = [2,", 7, "Give navy.move six faces"),
        ("12, move = [1, 2,", "12, move = [0, 2,", 7, "each face of navy.move a whole number from 1"),
        ("fire = [1, 2, 3, 4, 5, 6]", "fire = 3", 6, "Give clipper.fire six faces"),
        ("fire = [1,", "fire = [1.5,", 6, "each face of clipper.fire a whole number from 0"),
        ("navy = {", "navy = 12 #", 7, "a ship, as { hits"),
    ] {
        let error = TITLE.load(&FILE.replacen(sound, unsound, 1)).expect_err(unsound);
        assert!(error.line == Some(line) && error.reason.contains(cure), "{unsound}: {error}");
    }
}

#[test]
fn columns_skip_i_and_squares_are_read_forgivingly() {
    let game = Chase::on(&scenario(25, 25), "");
    assert_eq!(game.offered()[7..9], ["H1", "J1"]);
    game.refuses("/place to:I1", None, "no column I");
    for typed in ["1A", "A0", "A", "A999", "é", "船1"] {
        game.refuses(&format!("/place to:{typed}"), None, "as in B3");
    }
    assert_eq!(game.then("PLACE to: j 1; /place to:z25").ships(), "J1 4, Z25 12");
}

proptest! {
    #[test]
    fn any_number_anywhere_is_refused_or_plays_to_an_end(
        place in 0..FILE.matches(char::is_numeric).count(),
        value in prop_oneof!["-?[0-9]{1,3}", "0|1|25|99|255|256", "\\PC{0,6}"],
    ) {
        let (offset, _) = FILE.match_indices(char::is_numeric).nth(place).unwrap();
        match TITLE.load(&format!("{}{value}{}", &FILE[..offset], &FILE[offset + 1..])) {
            Ok(scenario) => prop_assert!(scenario.play_out(&[Level::Easy, Level::Random], 0).actions > 3),
            Err(error) => prop_assert!(error.line.is_some(), "{error}"),
        }
    }
}
