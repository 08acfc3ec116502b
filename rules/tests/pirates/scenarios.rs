use privateer_rules::dice::Seeded;
use privateer_rules::pirates::TITLE;

use crate::setup::{OPEN_WATER, ship_entries};

/// Checks that a file is refused in the given words, at the line that holds `place`.
#[track_caller]
fn refused(text: &str, place: &str, words: &str) {
    let error = TITLE.load(text).unwrap_err();
    let line = text.lines().nth(error.line.expect("a line") - 1).unwrap();
    assert!(error.reason.contains(words) && line.contains(place), "{error}\n{line}");
}

#[test]
fn mistakes_in_the_map_are_named_with_their_line() {
    for (old, new, place, words) in [
        (". s .", ". s ?", "s ?", "“?” at K2 is not under [islands]"),
        (". s .", ". s", " s ", "This row has 16 hexes and the first has 17"),
        (". w .", ". w s", "w s", "Skull Rock is painted at J2 and K12"),
        (". w .", ". . .", "Wreck Isle", "Wreck Isle is not on the map"),
        (". R .", ". R #", "Port Ember", "needs sea on all six sides"),
        (", home = \"blue\"", "", "map =", "Blue needs exactly one home"),
        ("\"Gull Cay\"", "\"Gull Cay\", home = \"red\"", "Gull Cay", "Red needs exactly one home"),
        ("Turtle Key", "gull cay", "gull cay", "is taken"),
        ("w = {", "ww = {", "ww", "one letter or digit"),
        ("3, 4, 4]", "3, 4]", "treasure", "List 16"),
        ("3, 4, 4]", "3, 4, 5]", "treasure", "1, 2, 3 or 4"),
        ("rounds = 30", "rounds = 0", "rounds", "from 1 to 255"),
        ("rounds = 30", "gold_to_win = 31", "gold_to_win", "from 1 to 30"),
        ("rounds = 30", "head_start = 5", "head_start", "1, 2, 3 or 4"),
        ("rounds = 30", "head_start = 2\ngold_to_win = 2", "gold_to_win", "would win at once"),
        ("rounds = 30", "round = 30", "round", "Did you mean rounds?"),
        ("map = \"\"\"", &format!("map = \"\"\"\n{}", ".".repeat(26)), "map =", "from 1 to 25"),
    ] {
        refused(&OPEN_WATER.replacen(old, new, 1), place, words);
    }
    let row = ". . . . . . . . . . . . . . . . .\n";
    let walled = OPEN_WATER
        .replace(&format!("s . . . . . . . .\n{row}"), &format!("s . . . . . . . .\n{}", row.replace('.', "#")));
    refused(&walled, "Skull Rock", "cannot be reached");
}

#[test]
fn mistakes_in_given_ships_are_named_with_their_line() {
    for (ship, place, words) in [
        ("blue Oter E4 N", "Oter", "Did you mean Otter?"),
        ("blue Otter G7 N", "Otter", "not sea"),
        ("blue Otter I4 N", "I4", "is not a hex"),
        ("blue Otter E4 W", "Otter", "no facing"),
        ("blue Otter E4 N masts=3", "Otter", "2 masts at most"),
        ("blue Otter E4 N 1 1 1 Captain", "Otter", "3 cargo spaces"),
        ("blue Otter E4 N Oarsman Oarsman", "Otter", "two of one kind"),
        ("blue Otter B8 N docked", "Otter", "To be docked"),
        ("blue Otter Q8 N docked 1", "Otter", "coins are unloaded"),
        ("blue Otter A1 N", "Otter", "both at A1"),
        ("blue Wren E4 N", "Wren", "listed twice"),
        ("blue Petrel E4 N", "Petrel", "one nation of its own"),
        ("red Petrel E4 N", "Wren", "Blue has no ships"),
    ] {
        refused(&format!("{OPEN_WATER}{}", ship_entries(&format!("red Wren A1 S, {ship}"))), place, words);
    }
}

#[test]
fn a_damaged_file_is_refused_or_playable() {
    let whole =
        format!("{}{}", TITLE.scenarios[1].text, ship_entries("red Wren C7 N Captain 1, blue Otter O7 N docked"));
    let (mut chance, mut playable) = (Seeded::new(1), 0);
    for _ in 0..400 {
        let mut text: Vec<char> = whole.chars().collect();
        let place = chance.below(text.len());
        text[place] = ['#', '.', '\n', '9', 'R', 'Z', '"', 'é', ' ', '\\'][chance.below(10)];
        if let Ok(scenario) = TITLE.load(&text.into_iter().collect::<String>()) {
            let (state, _) = scenario.start(&mut chance);
            assert!(state.status().waiting().iter().all(|seat| !state.legal(seat).is_empty()));
            playable += 1;
        }
    }
    assert!((1..400).contains(&playable));
}

#[test]
fn a_row_is_found_on_its_line_however_the_map_is_quoted() {
    let flawed = OPEN_WATER.replacen(". w .", ". w ?", 1);
    for text in [
        flawed.replace('\n', "\r\n"),
        flawed.replace("\"\"\"", "'''"),
        flawed.replace("map = \"\"\"\n", "map = \"\"\""),
        flawed.replace("map = \"\"\"\n", "map = \"\"\"\n\n  \n"),
        flawed.replace(".\n\"\"\"", ".\"\"\""),
    ] {
        refused(&text, "w ?", "“?” at K12");
    }
}
