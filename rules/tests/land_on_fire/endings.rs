//! Every way to win or lose.

use crate::table::{FOUL, QUIET, Table};

fn moore_alone() -> Table {
    Table::new().regiments("Abercromby", 0).regiments("Lake", 0).regiments("Cornwallis", 0).regiments("Moore", 1)
}

#[test]
fn destroying_tone_wins_even_if_the_last_general_falls() {
    for reply in [1, 6] {
        let mut table = moore_alone().invader("Tone", "Birr", 1);
        table.order("/engage", &[6, reply]);
        assert_eq!(table.result(), Some(("british", "invasions defeated")));
    }
}

#[test]
fn losing_the_last_general_loses_in_battle_or_by_attrition() {
    let mut table = moore_alone().invader("Humbert", "Birr", 1);
    table.order("/engage", &[6, 6]);
    assert_eq!(table.result(), Some(("rebels", "generals lost")));

    let mut table = moore_alone().rebels("Birr", "Defenders", 3);
    table.end(&[]);
    assert_eq!(table.result(), Some(("rebels", "generals lost")));
}

#[test]
fn the_french_entering_dublin_lose_it_at_once_whoever_is_there() {
    let mut table = Table::new().invader("Hoche", "Navan", 1).post("Lake", "Dublin");
    table.end(&[1, 3]);
    assert_eq!(table.result(), Some(("rebels", "capital invaded")));
    assert!(table.story.ends_with("The French have entered Dublin. The British lose."));
}

#[test]
fn a_fifth_band_in_dublin_loses_at_once_however_it_comes() {
    let dublin = |table: Table, bands| table.rebels("Dublin", "Defenders", bands);
    let mut four = dublin(Table::with_risings(1), 2);
    four.end(&[44, 1, FOUL, QUIET]);
    assert_eq!(four.result(), None);

    let mut risen = dublin(Table::with_risings(3), 4);
    risen.end(&[44, 1]);
    let mut spread = dublin(Table::with_risings(3), 4).rebels("Navan", "Defenders", 4);
    spread.end(&[51, 1]);
    let mut provoked = dublin(Table::new(), 4).post("Lake", "Dublin");
    provoked.order("/suppress", &[1]);
    for mut table in [risen, spread, provoked] {
        assert_eq!(table.site("Dublin").bands.total(), 5);
        assert_eq!(table.result(), Some(("rebels", "capital risen")));
    }
}

#[test]
fn twelve_pillaged_towns_lose_at_step_nine() {
    let eleven = || {
        let mut table = Table::new();
        table.at.sites.ids().take(11).for_each(|town| table.at[town].pillage_markers = 2);
        table
    };
    let mut table = eleven().invader("Hoche", "Bantry", 12);
    table.end(&[1, 1]);
    assert_eq!(table.result(), Some(("rebels", "country pillaged")));

    // A twelfth from step 1 leaves a turn in which to pacify.
    let mut table = eleven().rebels("Cork", "Jacobins", 1).next_event("Reprisals").post("Lake", "Derry");
    table.end(&[FOUL]);
    assert_eq!((table.at.pillaged_towns(), table.result()), (12, None));
    table.activate();
    table.order("/pacify", &[]);
    table.order("/pacify", &[]);
    table.end(&[FOUL, QUIET]);
    assert_eq!(table.result(), None);
}

#[test]
fn a_region_with_four_bands_in_every_town_loses_at_step_nine() {
    let connaught = |in_galway| {
        let table = Table::new().rebels("Galway", "Whiteboys", in_galway);
        ["Sligo", "Killala", "Castlebar", "Roscommon"]
            .iter()
            .fold(table, |table, town| table.rebels(town, "Defenders", 4))
    };
    let mut table = connaught(3);
    table.end(&[FOUL, QUIET]);
    assert_eq!(table.result(), None);
    let mut table = connaught(4);
    table.end(&[]);
    assert_eq!(table.result(), Some(("rebels", "region risen")));
    assert!(table.story.contains("Connaught"));
}
