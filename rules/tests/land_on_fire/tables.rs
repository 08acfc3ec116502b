//! Rules 38 to 40.

use privateer_rules::land_on_fire::{LandOnFire, TITLE};
use privateer_rules::{Game, Report, referee};

use crate::setup::{FOUL, QUIET, ireland_with_risings};

#[test]
fn the_rulebook_prints_the_scenarios_rebellion_table() {
    let mut rolled = 0;
    for town in LandOnFire::from_toml(TITLE.scenarios[0].text).unwrap().map().towns().values() {
        let entry = format!(" {}-{} {}", rolled + 1, rolled + town.chance, town.name);
        assert!(TITLE.rulebook.0.contains(&entry), "{entry}");
        rolled += town.chance;
    }
    assert_eq!(rolled, 100);
}

#[test]
fn whiteboys_in_a_major_port_are_jacobins() {
    let mut test = ireland_with_risings(2);
    test.end(&[93, 2, 96, 2, FOUL, QUIET]);
    assert_eq!(test.bands(), ["Cork 2 Jacobins", "Bantry 2 Whiteboys"]);
}

#[test]
fn a_first_turn_can_be_refereed_with_real_dice() {
    let orders = "
        # Dublin (44) and a second Derry (3) are rolled again; Derry may come again among the second six.
        /start [1 1, 44, 3, 9 6, 14 3, 60 1, 70 4, 100 2,  2 3, 28 2, 34 4, 65 6, 82 1, 93 5,  1 1 4 8 12 15 17 21]
        /activate [3 5 1  1 1, 2 2, 3 3, 4 4]
        /move from:Lake to:Kildare
        /suppress [4]
        /play card:Informer to:Derry
        /end [1 1 1 1  24 3, 24 3, 55 5  3 1  5]
    ";
    let played = referee(&TITLE.built_in("hard").unwrap(), orders).unwrap();
    assert_eq!(
        played.state.scenario().narrate(&played.events),
        [
            "United Irishmen are up in Derry ×2, Kildare ×2 and Cashel.",
            "Defenders are up in Armagh ×2, Wexford ×2, Derry and Sligo.",
            "Whiteboys are up in Tralee ×2 and Castlebar.",
            "Jacobins are up in Belfast ×2, Wicklow and Cork.",
            "Abercromby drew Garrison ×2.",
            "Lake drew Dragoons and Artillery.",
            "Cornwallis drew Yeomanry and Militia.",
            "Moore drew Informer and Royal Navy.",
            "Round 1 begins.",
            "A fair wind [3] for the French.",
            "Hoche landed at Killala with strength 13, 4 roads from Dublin!",
            "3 bands of Jacobins rose in Killala.",
            "Event: Quiet (no effect).",
            "Action points: Abercromby 2 [1 1], Lake 4 [2 2], Cornwallis 6 [3 3], Moore 8 [4 4].",
            "Lake marched from Dublin to Kildare.",
            "Lake broke up a band of United Irishmen in Kildare [4], leaving 1.",
            "Moore played Informer: 1 band of United Irishmen left Derry.",
            "Dispatch, round 1:",
            "Abercromby drew Garrison ×2.",
            "Cornwallis drew Garrison.",
            "Moore drew Dragoons.",
            "2 bands of Defenders rose in Cavan.",
            "2 bands of Defenders rose in Cavan.",
            "2 bands of Whiteboys rose in Longford.",
            "Hoche advanced [3] to Sligo, 3 roads from Dublin.",
            "Hoche's call to arms was ignored [1].",
            "Hoche pillaged Sligo.",
            "Round 2 begins.",
            "Event: Harvest (1 band of Whiteboys leaves each town).",
            "Whiteboys went home from Castlebar, Longford and Tralee.",
        ]
    );
    let report = Report::of(&played.state);
    assert_eq!((report.round, report.to_act.as_deref(), report.legal), (2, Some("british"), vec!["/activate".into()]));
}
