//! Rules 19 to 24.

use crate::setup::{FOUL, QUIET, ireland, ireland_with_risings};

#[test]
fn assets_are_drawn_in_dublin_loyal_or_not_and_in_loyal_major_ports() {
    let test =
        ireland().general_in("Abercromby", "Dublin").general_in("Lake", "Cork").general_in("Cornwallis", "Belfast");
    let mut test = test.general_in("Moore", "Derry").rebels("Dublin", "Defenders", 1).rebels("Belfast", "Defenders", 1);
    test.end(&[1, 27, 5, FOUL, QUIET]);
    assert_eq!(test.at.armies.values().map(|army| army.assets.total()).collect::<Vec<_>>(), [2, 1, 0, 0]);
    test.tells("Abercromby drew Garrison and Royal Navy.\nLake drew Dragoons.");
}

#[test]
fn a_loyal_port_restores_a_regiment_on_4() {
    let test = ireland().general_in("Lake", "Derry").general_in("Cornwallis", "Sligo").general_in("Moore", "Wexford");
    let test = test.regiments("Abercromby", 2).regiments("Lake", 2).regiments("Cornwallis", 2).regiments("Moore", 2);
    let mut test = test.rebels("Wexford", "Defenders", 1);
    test.end(&[4, 3, FOUL, QUIET]);
    assert_eq!(test.at.armies.values().map(|army| army.regiments).collect::<Vec<_>>(), [2, 3, 2, 2]);
}

#[test]
fn each_defeated_invader_adds_a_rising() {
    let mut test = ireland_with_risings(3);
    test.at.invaders_defeated = 1;
    test.end(&[8, 2, 43, 3, 78, 5, 100, 6, FOUL, QUIET]);
    assert_eq!(
        test.bands(),
        ["Antrim 2 United Irishmen", "Galway 2 Defenders", "Kilkenny 2 Whiteboys", "Tralee 2 Jacobins"]
    );
}

#[test]
fn the_invader_advances_on_his_number_by_a_random_shortest_way_even_past_a_general() {
    for (dice, town) in [(&[2][..], "Killala"), (&[3], "Sligo")] {
        let mut test = ireland().invader("Hoche", "Killala", 12).general_in("Lake", "Sligo");
        test.end(&[dice, &[1, QUIET]].concat());
        assert_eq!((test.invasion(), test.at[test.general("Lake")].regiments), (Some((town, 12)), 5));
    }
    for (way, town) in [(1, "Longford"), (2, "Birr")] {
        let mut test = ireland().invader("Hoche", "Roscommon", 12).general_in("Lake", "Roscommon");
        test.end(&[6, way, 1, QUIET]);
        assert_eq!(test.invasion(), Some((town, 12)));
    }
}

#[test]
fn a_lone_garrison_surrenders_to_the_invader_and_costs_him_his_move() {
    let mut test = ireland().invader("Hoche", "Sligo", 12).garrison("Sligo");
    test.end(&[1, QUIET]);
    assert_eq!((test.town_state("Sligo").garrison, test.at.asset_discards.total()), (None, 1));
    assert_eq!(test.invasion(), Some(("Sligo", 12)));

    let mut test = ireland().invader("Hoche", "Sligo", 12).garrison("Sligo").general_in("Lake", "Sligo");
    test.end(&[3, 1, QUIET]);
    assert!(test.town_state("Sligo").garrison.is_some());
    assert_eq!(test.invasion(), Some(("Cavan", 12)));
}

#[test]
fn charisma_raises_each_leaders_own_rebels() {
    let leaders = [("Hoche", 4, "1 Jacobins"), ("Humbert", 5, "1 Jacobins"), ("Tone", 3, "2 United Irishmen")];
    for (defeated, (leader, charisma, raised)) in leaders.into_iter().enumerate() {
        for (roll, bands) in [(charisma - 1, vec![]), (charisma, vec![format!("Sligo {raised}")])] {
            let mut test = ireland().invader(leader, "Sligo", 5).garrison("Derry");
            let risings_in_derry = vec![1; 2 * defeated];
            test.end(&[&risings_in_derry[..], &[1, roll, QUIET]].concat());
            assert_eq!(test.bands(), bands);
        }
    }
}

#[test]
fn the_invader_pillages_each_turn_unless_the_town_is_guarded() {
    let mut test = ireland().invader("Hoche", "Sligo", 12).pillaged("Sligo");
    test.end(&[1, 1, QUIET]);
    assert_eq!((test.town_state("Sligo").pillage_markers, test.at.pillaged_towns()), (2, 1));
    for guarded in [ireland().garrison("Cavan"), ireland().general_in("Lake", "Cavan")] {
        let mut test = guarded.invader("Hoche", "Sligo", 12);
        test.end(&[3, 1, QUIET]);
        assert_eq!((test.invasion(), test.at.pillaged_towns()), (Some(("Cavan", 12)), 0));
    }
}
