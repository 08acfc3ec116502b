//! Rules 9 to 18.

use crate::setup::{FOUL, QUIET, ireland};

#[test]
fn a_march_costs_a_point_a_road_and_needs_them_all() {
    let mut test = ireland();
    test.play("/move from:Moore to:Cork");
    assert_eq!(test.latest_story(), "Moore marched from Birr by Kilkenny and Waterford to Cork.");
    assert_eq!(test.army("Moore").action_points, 3);
    test.refuses("/move from:Moore to:Dublin", 9, "Dublin is 4 roads away, and Moore has 3 AP. Choose a nearer town.");
    test.refuses("/move from:Moore to:Cork", 9, "already in Cork");
}

#[test]
fn a_march_avoids_the_enemy_where_that_is_no_longer_and_else_halts_at_the_first() {
    let mut test = ireland().rebels("Waterford", "Defenders", 1);
    test.play("/move from:Moore to:Cork");
    assert_eq!(test.latest_story(), "Moore marched from Birr by Limerick and Mallow to Cork.");

    let mut test = ireland().invader("Hoche", "Kildare", 12);
    test.play("/move from:Moore to:Dublin");
    assert_eq!(test.latest_story(), "Moore marched from Birr to Kildare, where the enemy barred the way to Dublin.");
    assert_eq!(test.army("Moore").action_points, 5);
}

#[test]
fn a_general_must_attack_each_enemy_once_to_leave_a_town_he_entered() {
    let test = ireland().invader("Hoche", "Kildare", 2).rebels("Kildare", "Defenders", 1);
    let mut test = test.general_in("Lake", "Kildare");
    test.play("/move from:Lake to:Dublin");
    test.play("/move from:Moore to:Kildare");
    test.refuses("/move from:Moore to:Dublin", 10, "must engage");
    test.roll("/engage", &[1; 6]);
    test.refuses("/move from:Moore to:Dublin", 10, "must try to suppress");
    test.play("/suppress [1]");
    test.play("/move from:Moore to:Dublin");
    test.play("/move from:Moore to:Kildare");
    test.refuses("/move from:Moore to:Dublin", 10, "must engage");
}

#[test]
fn sailing_costs_four_between_loyal_ports() {
    let test = ireland().general_in("Moore", "Derry").general_in("Lake", "Sligo").rebels("Sligo", "Defenders", 1);
    let mut test = test.invader("Hoche", "Bantry", 12);
    for order in ["Moore to:Sligo", "Moore to:Bantry", "Moore to:Wicklow", "Lake to:Cork", "Cornwallis to:Cork"] {
        test.refuses(&format!("/move from:{order} by:sea"), 11, "Ships sail only between loyal ports");
    }
    test.refuses("/move from:Moore to:Cork", 9, "by:sea");
    test.play("/move from:Moore to:Cork by:sea");
    assert_eq!((test.army("Moore").action_points, test.whereabouts("Moore")), (2, "Cork"));
    test.refuses("/move from:Moore to:Derry by:sea", 11, "Sailing takes 4 AP");
}

#[test]
fn each_faction_breaks_on_its_number() {
    for (faction, number) in [("United Irishmen", 5), ("Defenders", 4), ("Whiteboys", 3), ("Jacobins", 4)] {
        let mut test = ireland().rebels("Birr", faction, 1);
        test.roll("/suppress from:Moore", &[number - 1]);
        assert_eq!(test.bands().len(), 1);
        test.roll("/suppress from:Moore", &[number]);
        assert_eq!((test.bands().len(), test.army("Moore").action_points), (0, 4));
        test.refuses("/suppress from:Moore", 12, "no bands in Birr");
    }
}

#[test]
fn suppression_takes_the_easiest_band_unless_one_is_named() {
    let factions = ["United Irishmen", "Defenders", "Whiteboys", "Jacobins"];
    let mut test = factions.into_iter().fold(ireland(), |test, faction| test.rebels("Birr", faction, 1));
    test.play("/suppress from:Moore [6]");
    test.play("/suppress from:Moore [6]");
    assert_eq!(test.bands(), ["Birr 1 United Irishmen", "Birr 1 Jacobins"]);
    test.refuses("/suppress from:Moore target:Defenders", 12, "no Defenders in Birr");
    test.play("/suppress from:Moore target:United [6]");
    assert_eq!(test.bands(), ["Birr 1 Jacobins"]);
}

#[test]
fn lake_suppresses_at_plus_one_but_his_natural_one_fails_and_provokes() {
    let mut test = ireland().rebels("Birr", "Whiteboys", 2).holding("Lake", "Yeomanry", 1);
    test.play("/suppress from:Lake [2]");
    assert_eq!(test.bands(), ["Birr 1 Whiteboys"]);
    test.play("/play card:Yeomanry");
    test.play("/suppress from:Lake [1]");
    assert_eq!(test.bands(), ["Birr 2 Whiteboys"]);
}

#[test]
fn both_armies_fire_at_once_and_bands_lend_the_invader_dice() {
    let mut test = ireland().invader("Hoche", "Birr", 5).rebels("Birr", "Defenders", 3);
    test.play("/engage from:Lake [6 5 4 1 1 4 3 3 6 6]");
    assert_eq!((test.army("Lake").regiments, test.invasion()), (2, Some(("Birr", 3))));
    assert_eq!((test.army("Lake").action_points, test.bands()), (5, vec!["Birr 3 Defenders".to_owned()]));
}

#[test]
fn moore_hits_on_four_and_a_destroyed_invader_is_gone() {
    let mut test = ireland().invader("Hoche", "Birr", 2).general_in("Lake", "Navan");
    test.refuses("/engage from:Lake", 13, "March there");
    test.play("/engage from:Moore [4 3 3 3 1]");
    assert_eq!(test.invasion(), Some(("Birr", 1)));
    test.play("/engage from:Moore [6 6 6 6 1]");
    assert_eq!((test.invasion(), test.at.invaders_defeated, test.result()), (None, 1, None));
    test.refuses("/engage from:Moore", 13, "No French are ashore");
}

#[test]
fn a_general_with_no_regiments_leaves_and_discards_his_assets() {
    let mut test = ireland().invader("Hoche", "Birr", 4).regiments("Moore", 1).holding("Moore", "Militia", 2);
    test.play("/engage from:Moore [1 4 4]");
    assert_eq!((test.awaited(), test.at.asset_discards.total()), (vec!["Abercromby", "Lake", "Cornwallis"], 2));
    test.refuses("/move from:Moore to:Kildare", 13, "lost his army");
}

#[test]
fn pacifying_removes_one_marker_from_a_town_with_no_enemy() {
    let mut test = ireland().pillaged("Birr").pillaged("Birr").rebels("Birr", "Whiteboys", 1);
    test.refuses("/pacify from:Lake", 14, "with the enemy in it");
    test.play("/suppress from:Moore [6]");
    test.play("/pacify from:Lake");
    assert_eq!((test.town_state("Birr").pillage_markers, test.army("Lake").action_points), (1, 3));
    test.play("/pacify from:Cornwallis");
    assert_eq!((test.town_state("Birr").pillage_markers, test.army("Cornwallis").action_points), (0, 4));
    test.refuses("/pacify from:Lake", 14, "is not pillaged");
}

#[test]
fn assets_change_hands_for_nothing_within_a_town() {
    let test = ireland().holding("Lake", "Militia", 2).holding("Cornwallis", "Dragoons", 10);
    let mut test = test.general_in("Abercromby", "Navan");
    test.refuses("/give from:Lake to:Abercromby card:Militia", 16, "is not in Birr");
    test.refuses("/give from:Lake to:Lake card:Militia", 16, "to himself");
    test.refuses("/give from:Lake to:Cornwallis card:Militia", 20, "the limit");
    test.refuses("/give from:Lake to:Moore card:Dragoons", 15, "holds no Dragoons");
    test.play("/give from:Lake to:Moore card:Militia");
    assert_eq!((test.army("Moore").assets.total(), test.army("Lake").assets.total()), (1, 1));
    assert_eq!(test.army("Lake").action_points, 6);
}

#[test]
fn a_recall_takes_the_garrison_of_the_town_where_the_turn_ends() {
    let mut test = ireland().garrison("Birr").garrison("Kildare").general_in("Lake", "Navan");
    test.refuses("/recall from:Lake", 17, "has no garrison");
    test.play("/recall from:Moore");
    test.refuses("/recall from:Moore", 17, "has given that order");
    test.play("/move from:Moore to:Kildare");
    assert!(test.town_state("Kildare").garrison.is_some());
    test.end(&[FOUL, QUIET]);
    assert_eq!((test.town_state("Birr").garrison.is_some(), test.town_state("Kildare").garrison), (true, None));
    assert_eq!((test.army("Moore").assets.total(), test.army("Moore").recalling_garrison), (1, false));
}

#[test]
fn a_hand_of_ten_neither_draws_nor_recalls() {
    let test = ireland().general_in("Abercromby", "Cork").garrison("Cork").holding("Abercromby", "Dragoons", 9);
    let mut test = test.garrison("Birr").holding("Lake", "Militia", 10);
    test.refuses("/recall from:Lake", 20, "the limit");
    test.play("/recall from:Abercromby");
    test.end(&[1, FOUL, QUIET]);
    assert_eq!((test.army("Abercromby").assets.total(), test.town_state("Cork").garrison.is_some()), (10, true));
}

#[test]
fn three_bands_cost_a_regiment_of_anyone_but_abercromby() {
    let test = ireland().rebels("Birr", "Defenders", 2).rebels("Birr", "Jacobins", 1);
    let mut test = test.general_in("Moore", "Navan").rebels("Navan", "Defenders", 2);
    test.end(&[FOUL, QUIET]);
    assert_eq!(test.at.armies.values().map(|army| army.regiments).collect::<Vec<_>>(), [5, 4, 5, 4]);
}

#[test]
fn an_invader_who_was_not_engaged_costs_one_regiment_even_among_bands() {
    let mut test = ireland().invader("Hoche", "Birr", 1);
    test.roll("/engage from:Moore", &[1; 5]);
    let mut test = test.general_in("Cornwallis", "Navan");
    test.end(&[1, 1, QUIET]);
    assert_eq!(test.at.armies.values().map(|army| army.regiments).collect::<Vec<_>>(), [4, 4, 6, 4]);

    let mut test = ireland().invader("Hoche", "Birr", 1).rebels("Birr", "Defenders", 3);
    test.end(&[1, 1, QUIET]);
    assert_eq!(test.army("Lake").regiments, 4);
}

#[test]
fn a_suppression_and_a_battle_each_cost_one_point_and_need_an_army_in_the_town() {
    let mut test = ireland().general_in("Lake", "Kildare").rebels("Birr", "Defenders", 2).invader("Hoche", "Birr", 2);
    test.refuses("/suppress from:Lake", 12, "no bands in Kildare").refuses("/engage from:Lake", 13, "March there");
    test.play("/suppress from:Moore [2]; /engage from:Moore [1 1 1 1  1 1]");
    assert_eq!(test.army("Moore").action_points, 4);
}
