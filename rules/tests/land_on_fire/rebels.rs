//! Rules 25 to 31.

use crate::setup::{FOUL, QUIET, Test, ireland, ireland_by_default_rules, ireland_with_risings};

/// The town and ideology dice of a rising of Defenders in Antrim, whose neighbours are Derry, Belfast and Omagh.
const IN_ANTRIM: [u8; 2] = [4, 3];

fn rise_in_antrim(mut test: Test, spread: &[u8]) -> Test {
    test.end(&[&IN_ANTRIM, spread, &[FOUL, QUIET]].concat());
    test
}

#[test]
fn a_garrison_stops_a_rising_and_a_general_does_not() {
    assert!(rise_in_antrim(ireland_with_risings(1).garrison("Antrim"), &[]).bands().is_empty());
    assert_eq!(
        rise_in_antrim(ireland_with_risings(1).general_in("Lake", "Antrim"), &[]).bands(),
        ["Antrim 2 Defenders"]
    );
}

#[test]
fn a_fifth_band_goes_to_every_neighbour_and_pillages() {
    let mut test = rise_in_antrim(ireland_with_risings(1).rebels("Antrim", "Defenders", 3), &[]);
    assert_eq!(test.bands(), ["Derry 1 Defenders", "Antrim 4 Defenders", "Belfast 1 Defenders", "Omagh 1 Defenders"]);
    assert_eq!(test.town_state("Antrim").pillage_markers, 1);
    let told = "2 bands of Defenders rose in Antrim, which overflowed and was pillaged; \
                the revolt spread to Derry, Belfast and Omagh.";
    test.tells(told);
}

#[test]
fn a_band_that_spreads_to_a_full_town_overflows_it_too_and_each_town_only_once() {
    let test = ireland_with_risings(1).rebels("Antrim", "Defenders", 3).rebels("Derry", "Jacobins", 4);
    let mut test = rise_in_antrim(test.garrison("Belfast"), &[]);
    assert_eq!(test.bands(), ["Derry 4 Jacobins", "Antrim 4 Defenders", "Omagh 2 Defenders", "Donegal 1 Defenders"]);
    assert_eq!(["Antrim", "Derry"].map(|town| test.town_state(town).pillage_markers), [1, 1]);
    test.tells("; Derry overflowed in turn, with pillage; the revolt spread to Omagh ×2 and Donegal.");
}

#[test]
fn each_band_of_a_rising_starts_a_chain_of_its_own() {
    let test = ireland_with_risings(1).rebels("Antrim", "Jacobins", 4).rebels("Derry", "Jacobins", 4);
    let mut test = rise_in_antrim(test.garrison("Belfast").garrison("Omagh").general_in("Abercromby", "Derry"), &[]);
    assert_eq!(test.bands(), ["Derry 4 Jacobins", "Antrim 4 Jacobins", "Donegal 2 Defenders"]);
    assert_eq!(["Antrim", "Derry"].map(|town| test.town_state(town).pillage_markers), [2, 0]);
    test.tells("; Derry overflowed in turn; the revolt");
}

#[test]
fn a_chain_through_a_whole_country_ends_and_can_take_the_capital() {
    let mut test = ireland_with_risings(1);
    let jacobins = test.faction("Jacobins");
    test.at.towns.ids().for_each(|town| test.at[town].bands[jacobins] = 4);
    test.town_state("Dublin").bands[jacobins] = 3;
    let mut test = ["Lake", "Cornwallis", "Moore"].iter().fold(test, |test, general| test.regiments(general, 0));
    test.end(&IN_ANTRIM);
    assert_eq!(test.town_state("Dublin").bands.total(), 5);
    assert_eq!(test.result(), Some(("rebels", "capital risen")));
}

#[test]
fn a_pillaged_town_passes_on_a_band_that_spread_to_it() {
    let test = ireland_with_risings(1).rebels("Antrim", "Defenders", 3).garrison("Derry").garrison("Omagh");
    // Belfast chooses between Armagh and Dundalk, as Antrim is full.
    let test = rise_in_antrim(test.pillaged("Belfast"), &[2]);
    assert_eq!(test.bands(), ["Antrim 4 Defenders", "Belfast 1 Defenders", "Dundalk 1 Defenders"]);
}

#[test]
fn a_pillaged_town_passes_a_band_only_to_a_neighbour_that_can_take_it() {
    let test = || ireland_with_risings(1).pillaged("Antrim").garrison("Derry").rebels("Belfast", "Jacobins", 4);
    assert_eq!(rise_in_antrim(test(), &[]).bands(), ["Antrim 2 Defenders", "Belfast 4 Jacobins", "Omagh 2 Defenders"]);
    assert_eq!(rise_in_antrim(test().garrison("Omagh"), &[]).bands(), ["Antrim 2 Defenders", "Belfast 4 Jacobins"]);
}

#[test]
fn two_pillaged_towns_each_pass_a_band_on_once() {
    let test = ireland_with_risings(1).pillaged("Antrim").pillaged("Belfast");
    // The first band goes to Belfast and back, and the second goes to Omagh.
    let test = rise_in_antrim(test, &[2, 1, 3]);
    assert_eq!(test.bands(), ["Antrim 3 Defenders", "Belfast 1 Defenders", "Omagh 1 Defenders"]);
}

#[test]
fn by_default_a_band_that_spreads_goes_no_further() {
    let test = ireland_by_default_rules(1).rebels("Antrim", "Jacobins", 4).rebels("Derry", "Jacobins", 4);
    let mut test = rise_in_antrim(test.garrison("Belfast").pillaged("Omagh"), &[]);
    assert_eq!(test.bands(), ["Derry 4 Jacobins", "Antrim 4 Jacobins", "Omagh 2 Defenders"]);
    assert_eq!(["Antrim", "Derry", "Omagh"].map(|town| test.town_state(town).pillage_markers), [2, 0, 1]);
}

#[test]
fn a_general_saves_a_full_town_from_pillage_but_not_its_neighbours_from_bands() {
    let test =
        rise_in_antrim(ireland_with_risings(1).rebels("Antrim", "Jacobins", 4).general_in("Abercromby", "Antrim"), &[]);
    assert_eq!((test.at.pillaged_towns(), test.bands().len()), (0, 4));
}

#[test]
fn by_default_a_pillaged_town_may_send_a_band_where_it_is_lost() {
    let test = rise_in_antrim(ireland_by_default_rules(1).pillaged("Antrim").garrison("Derry"), &[3, 1]);
    assert_eq!(test.bands(), ["Antrim 2 Defenders", "Omagh 1 Defenders"]);
}

#[test]
fn an_inland_garrison_with_rebels_all_round_surrenders_on_3() {
    let beset = |garrison, neighbours: &[&str]| {
        neighbours.iter().fold(ireland().garrison(garrison), |test, town| test.rebels(town, "Defenders", 1))
    };
    for (roll, holds) in [(3, false), (4, true)] {
        let mut test = beset("Antrim", &["Derry", "Belfast", "Omagh"]);
        test.end(&[roll, FOUL, QUIET]);
        assert_eq!((test.town_state("Antrim").garrison.is_some(), test.at.asset_discards.is_empty()), (holds, holds));
    }
    for mut supplied in [beset("Antrim", &["Derry", "Belfast"]), beset("Donegal", &["Derry", "Omagh", "Sligo"])] {
        supplied.end(&[FOUL, QUIET]);
        assert!(supplied.at.asset_discards.is_empty());
    }
}
