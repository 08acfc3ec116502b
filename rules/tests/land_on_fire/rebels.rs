//! Rules 25 to 31.

use crate::setup::{FOUL, QUIET, Test, ireland, ireland_with_risings};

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
fn a_band_that_spreads_goes_no_further() {
    let test = ireland_with_risings(1).rebels("Antrim", "Jacobins", 4).rebels("Derry", "Jacobins", 4);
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
fn each_band_rising_in_a_pillaged_town_also_reaches_a_random_neighbour() {
    let test = rise_in_antrim(ireland_with_risings(1).pillaged("Antrim").garrison("Derry"), &[3, 1]);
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
