//! Rules 1 and 2.

use crate::setup::{FOUL, QUIET, Test, ireland, ireland_with_risings};

fn moore_alone() -> Test {
    ireland().regiments("Abercromby", 0).regiments("Lake", 0).regiments("Cornwallis", 0).regiments("Moore", 1)
}

#[test]
fn destroying_tone_wins_even_if_the_last_general_falls() {
    for reply in [1, 6] {
        let mut test = moore_alone().invader("Tone", "Birr", 1);
        test.roll("/engage", &[6, reply]);
        assert_eq!(test.result(), Some(("british", "invasions defeated")));
    }
}

#[test]
fn losing_the_last_general_loses_in_battle_or_by_attrition() {
    let mut test = moore_alone().invader("Humbert", "Birr", 1);
    test.play("/engage [6 6]");
    assert_eq!(test.result(), Some(("rebels", "generals lost")));

    let mut test = moore_alone().rebels("Birr", "Defenders", 3);
    test.end(&[]);
    assert_eq!(test.result(), Some(("rebels", "generals lost")));
}

#[test]
fn the_french_entering_dublin_lose_it_at_once_whoever_is_there() {
    let mut test = ireland().invader("Hoche", "Navan", 1).general_in("Lake", "Dublin");
    test.end(&[1, 3]);
    assert_eq!(test.result(), Some(("rebels", "capital invaded")));
    assert!(test.latest_story().ends_with("The French have entered Dublin. The British lose."));
}

#[test]
fn a_fifth_band_in_dublin_loses_at_once_however_it_comes() {
    let dublin = |test: Test, bands| test.rebels("Dublin", "Defenders", bands);
    let mut four = dublin(ireland_with_risings(1), 2);
    four.end(&[44, 1, FOUL, QUIET]);
    assert_eq!(four.result(), None);

    let mut risen = dublin(ireland_with_risings(3), 4);
    risen.end(&[44, 1]);
    let mut spread = dublin(ireland_with_risings(3), 4).rebels("Navan", "Defenders", 4);
    spread.end(&[51, 1]);
    let mut provoked = dublin(ireland(), 4).general_in("Lake", "Dublin");
    provoked.roll("/suppress", &[1]);
    for mut test in [risen, spread, provoked] {
        assert_eq!(test.town_state("Dublin").bands.total(), 5);
        assert_eq!(test.result(), Some(("rebels", "capital risen")));
    }
}

#[test]
fn twelve_pillaged_towns_lose_at_step_nine() {
    let eleven = || {
        let mut test = ireland();
        test.at.towns.ids().take(11).for_each(|town| test.at[town].pillage_markers = 2);
        test
    };
    let mut test = eleven().invader("Hoche", "Bantry", 12);
    test.end(&[1, 1]);
    assert_eq!(test.result(), Some(("rebels", "country pillaged")));

    // A twelfth from step 1 leaves a turn in which to pacify.
    let mut test = eleven().rebels("Cork", "Jacobins", 1).next_event("Reprisals").general_in("Lake", "Derry");
    test.end(&[FOUL]);
    assert_eq!((test.at.pillaged_towns(), test.result()), (12, None));
    test.activate();
    test.play("/pacify");
    test.play("/pacify");
    test.end(&[FOUL, QUIET]);
    assert_eq!(test.result(), None);
}

#[test]
fn a_region_with_four_bands_in_every_town_loses_at_step_nine() {
    let connaught = |in_galway| {
        let test = ireland().rebels("Galway", "Whiteboys", in_galway);
        ["Sligo", "Killala", "Castlebar", "Roscommon"].iter().fold(test, |test, town| test.rebels(town, "Defenders", 4))
    };
    let mut test = connaught(3);
    test.end(&[FOUL, QUIET]);
    assert_eq!(test.result(), None);
    let mut test = connaught(4);
    test.end(&[]);
    assert_eq!(test.result(), Some(("rebels", "region risen")));
    test.tells("Connaught");
}
