//! How bands rise, spread and pillage.

use crate::table::{FOUL, QUIET, Table};

/// The town and ideology dice of a rising of Defenders in Antrim, whose neighbours are Derry, Belfast and Omagh.
const IN_ANTRIM: [u8; 2] = [4, 3];

fn rise_in_antrim(mut table: Table, spread: &[u8]) -> Table {
    table.end(&[&IN_ANTRIM, spread, &[FOUL, QUIET]].concat());
    table
}

#[test]
fn a_garrison_stops_a_rising_and_a_general_does_not() {
    assert!(rise_in_antrim(Table::with_risings(1).garrison("Antrim"), &[]).bands().is_empty());
    assert_eq!(rise_in_antrim(Table::with_risings(1).post("Lake", "Antrim"), &[]).bands(), ["Antrim 2 Defenders"]);
}

#[test]
fn a_fifth_band_goes_to_every_neighbour_and_pillages() {
    let mut table = rise_in_antrim(Table::with_risings(1).rebels("Antrim", "Defenders", 3), &[]);
    assert_eq!(table.bands(), ["Derry 1 Defenders", "Antrim 4 Defenders", "Belfast 1 Defenders", "Omagh 1 Defenders"]);
    assert_eq!(table.site("Antrim").pillage_markers, 1);
    let told = "2 bands of Defenders rose in Antrim, which overflowed and was pillaged; \
                the revolt spread to Derry, Belfast and Omagh.";
    assert!(table.story.contains(told), "{}", table.story);
}

#[test]
fn a_band_that_spreads_goes_no_further() {
    let table = Table::with_risings(1).rebels("Antrim", "Jacobins", 4).rebels("Derry", "Jacobins", 4);
    let mut table = rise_in_antrim(table.garrison("Belfast").pillaged("Omagh"), &[]);
    assert_eq!(table.bands(), ["Derry 4 Jacobins", "Antrim 4 Jacobins", "Omagh 2 Defenders"]);
    assert_eq!(["Antrim", "Derry", "Omagh"].map(|town| table.site(town).pillage_markers), [2, 0, 1]);
}

#[test]
fn a_general_saves_a_full_town_from_pillage_but_not_its_neighbours_from_bands() {
    let table =
        rise_in_antrim(Table::with_risings(1).rebels("Antrim", "Jacobins", 4).post("Abercromby", "Antrim"), &[]);
    assert_eq!((table.at.pillaged_towns(), table.bands().len()), (0, 4));
}

#[test]
fn each_band_rising_in_a_pillaged_town_also_reaches_a_random_neighbour() {
    let table = rise_in_antrim(Table::with_risings(1).pillaged("Antrim").garrison("Derry"), &[3, 1]);
    assert_eq!(table.bands(), ["Antrim 2 Defenders", "Omagh 1 Defenders"]);
}

#[test]
fn whiteboys_in_a_major_port_are_jacobins() {
    let mut table = Table::with_risings(2);
    table.end(&[93, 2, 96, 2, FOUL, QUIET]);
    assert_eq!(table.bands(), ["Cork 2 Jacobins", "Bantry 2 Whiteboys"]);
}
