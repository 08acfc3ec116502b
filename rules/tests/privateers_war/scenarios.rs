//! Scenario files.

use privateer_rules::privateers_war::TITLE;
use privateer_rules::text::decode;
use privateer_rules::{Level, Report, referee};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::setup::scenario_text;

#[test]
fn a_mistake_is_named_with_its_line() {
    let sound = scenario_text("Town: loyalists = 1");
    for (right, wrong, message) in [
        ("WTBB112", "WTBB11", "line 7: This row has 6 cells and the first has 7."),
        ("WTFF442", "WTFF44X", "line 8: The map uses “X”"),
        ("WSSSSS3", "WSSNSS3", "line 9: North is in two pieces"),
        ("WSSSSS3", "WSSSSS2", "line 22: Deep is not on the map."),
        ("[\"Bay\", \"North\"]", "[\"Town\", \"North\"]", "line 11: Town and North are both land."),
        ("[\"Bay\", \"North\"]", "[\"Bay\", \"Fort\"]", "line 11: Bay and Fort share no border"),
        (
            "[\"Bay\", \"North\"]",
            "[\"Bay\", \"Nroth\"]",
            "line 11: There is no area called “Nroth”. Did you mean North?",
        ),
        ("loyalists = 1", "loyalists = 1, privateers = 1", "line 16: Enemies start together in Town."),
        ("loyalists = 1", "loyalists = -1", "line 16: This needs a whole number"),
        ("loyalists = 1", "loyalists = 201", "The scenario has 201 soldiers"),
        ("'woods'", "'blockhouse'", "line 18: Fort is a second blockhouse."),
        ("'woods'", "'wodos'", "line 14: Unknown value “wodos”. Did you mean woods?"),
        ("'Woods'", "'OFF'", "line 14: The name “OFF” is taken."),
        ("'Hero'", "'town'", "line 12: The name “town” is taken."),
        ("'Woods'", "'to: me'", "line 14: “to: me” could not be typed"),
        ("at = 'Deep'", "at = 'Town'", "line 12: Town is land."),
        ("\"Puzzle\"", "The “Big” Puzzle", "line 3: This line has curly quotes."),
        ("rounds = 3", "rounds = 0", "line 4: Make rounds a number from 1 to 255, not 0."),
        ("privateers-war", "privateers-wra", "line 2: There is no game called"),
    ] {
        let error = TITLE.load(&sound.replace(right, wrong)).unwrap_err().to_string();
        assert!(error.starts_with(message), "{wrong}: {error}");
    }
    let crowded = scenario_text("Hero: crew = 2; Swallow: crew = 2").replace("WSSSSS3", "WSSSS32");
    assert!(TITLE.load(&crowded).unwrap_err().reason.starts_with("The sloops cannot all be placed"));
}

#[test]
fn two_areas_make_a_board() {
    let text = "game = 'privateers-war'\nname = 'Tiny'\nmap = 'AB'\nsloops = [{ name = 'Hero', crew = 2 }]\n\
                [areas]\nA = { name = 'Land' }\nB = { name = 'Sea', terrain = 'sea' }";
    let game = referee(&TITLE.load(text).unwrap(), "place\nactivate [1]\nmove").unwrap();
    assert_eq!(Report::of(&game.state).result.as_deref(), Some("loyalists"));
}

#[test]
fn a_file_reads_the_same_however_it_was_saved() {
    let clean = scenario_text("Town: loyalists = 1").replace("Woods", "Forêt");
    let windows = format!("\u{feff}{}", clean.replace('\n', "\r\n"));
    let indented = clean.replace("\nW", "\n\t W").replace("2\n", "2  \n\n");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| windows.encode_utf16().flat_map(bytes).collect::<Vec<_>>();
    let describe = |bytes: &[u8]| referee(&TITLE.load(&decode(bytes).unwrap()).unwrap(), "").unwrap().state.describe();
    for saved in [windows.clone().into_bytes(), indented.into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert_eq!(describe(&saved), describe(clean.as_bytes()));
    }
    assert_eq!(decode(b"one\nFor\xeat").unwrap_err().line, 2);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_damaged_file_is_refused_or_can_be_played_out(at in any::<prop::sample::Index>(), patch in "[WTB14\n\"é=0-9 ]{0,2}") {
        let mut damaged = scenario_text("Town: loyalists = 2, loot = 2; Hero: crew = 9");
        let at = at.index(damaged.len());
        damaged.replace_range(at..=at, &patch);
        match TITLE.load(&damaged) {
            Ok(scenario) => prop_assert!(scenario.play_out(&[Level::Easy, Level::Random], 0).actions > 0),
            Err(error) => prop_assert!(error.line.is_none_or(|line| line <= damaged.lines().count() + 1)),
        }
    }
}
