//! What a general does in step 3.

use crate::table::{FOUL, QUIET, Table};

#[test]
fn a_march_costs_a_point_a_road_and_needs_them_all() {
    let mut table = Table::new();
    table.order("/move from:Moore to:Cork", &[]);
    assert_eq!(table.story, "Moore marched from Birr by Kilkenny and Waterford to Cork.");
    assert_eq!(table.army("Moore").action_points, 3);
    assert_eq!(
        table.refuses("/move from:Moore to:Dublin", 9),
        "Dublin is 4 roads away, and Moore has 3 AP. Choose a nearer town."
    );
    table.refuses("/move from:Moore to:Cork", 9);
}

#[test]
fn a_march_avoids_the_enemy_where_that_is_no_longer_and_else_halts_at_the_first() {
    let mut table = Table::new().rebels("Waterford", "Defenders", 1);
    table.order("/move from:Moore to:Cork", &[]);
    assert_eq!(table.story, "Moore marched from Birr by Limerick and Mallow to Cork.");

    let mut table = Table::new().invader("Hoche", "Kildare", 12);
    table.order("/move from:Moore to:Dublin", &[]);
    assert_eq!(table.story, "Moore marched from Birr to Kildare, where the enemy barred the way to Dublin.");
    assert_eq!(table.army("Moore").action_points, 5);
}

#[test]
fn a_general_must_attack_each_enemy_once_to_leave_a_town_he_entered() {
    let table = Table::new().invader("Hoche", "Kildare", 2).rebels("Kildare", "Defenders", 1);
    let mut table = table.post("Lake", "Kildare");
    table.order("/move from:Lake to:Dublin", &[]);
    table.order("/move from:Moore to:Kildare", &[]);
    assert!(table.refuses("/move from:Moore to:Dublin", 10).contains("/engage"));
    table.order("/engage", &[1; 6]);
    assert!(table.refuses("/move from:Moore to:Dublin", 10).contains("/suppress"));
    table.order("/suppress", &[1]);
    table.order("/move from:Moore to:Dublin", &[]);
    table.order("/move from:Moore to:Kildare", &[]);
    table.refuses("/move from:Moore to:Dublin", 10);
}

#[test]
fn sailing_costs_four_between_loyal_ports() {
    let table = Table::new().post("Moore", "Derry").post("Lake", "Sligo").rebels("Sligo", "Defenders", 1);
    let mut table = table.invader("Hoche", "Bantry", 12);
    for order in ["Moore to:Sligo", "Moore to:Bantry", "Moore to:Wicklow", "Lake to:Cork", "Cornwallis to:Cork"] {
        table.refuses(&format!("/move from:{order} by:sea"), 11);
    }
    assert!(table.refuses("/move from:Moore to:Cork", 9).contains("by:sea"));
    table.order("/move from:Moore to:Cork by:sea", &[]);
    assert_eq!((table.army("Moore").action_points, table.whereabouts("Moore")), (2, "Cork"));
    table.refuses("/move from:Moore to:Derry by:sea", 11);
}

#[test]
fn each_faction_breaks_on_its_number() {
    for (faction, number) in [("United Irishmen", 5), ("Defenders", 4), ("Whiteboys", 3), ("Jacobins", 4)] {
        let mut table = Table::new().rebels("Birr", faction, 1);
        table.order("/suppress from:Moore", &[number - 1]);
        assert_eq!(table.bands().len(), 1);
        table.order("/suppress from:Moore", &[number]);
        assert_eq!((table.bands().len(), table.army("Moore").action_points), (0, 4));
        table.refuses("/suppress from:Moore", 12);
    }
}

#[test]
fn suppression_takes_the_easiest_band_unless_one_is_named() {
    let factions = ["United Irishmen", "Defenders", "Whiteboys", "Jacobins"];
    let mut table = factions.into_iter().fold(Table::new(), |table, faction| table.rebels("Birr", faction, 1));
    table.order("/suppress from:Moore", &[6]);
    table.order("/suppress from:Moore", &[6]);
    assert_eq!(table.bands(), ["Birr 1 United Irishmen", "Birr 1 Jacobins"]);
    table.refuses("/suppress from:Moore target:Defenders", 12);
    table.order("/suppress from:Moore target:United", &[6]);
    assert_eq!(table.bands(), ["Birr 1 Jacobins"]);
}

#[test]
fn lake_suppresses_at_plus_one_but_his_natural_one_fails_and_provokes() {
    let mut table = Table::new().rebels("Birr", "Whiteboys", 2).holding("Lake", "Yeomanry", 1);
    table.order("/suppress from:Lake", &[2]);
    assert_eq!(table.bands(), ["Birr 1 Whiteboys"]);
    table.order("/play card:Yeomanry", &[]);
    table.order("/suppress from:Lake", &[1]);
    assert_eq!(table.bands(), ["Birr 2 Whiteboys"]);
}

#[test]
fn both_armies_fire_at_once_and_bands_lend_the_invader_dice() {
    let mut table = Table::new().invader("Hoche", "Birr", 5).rebels("Birr", "Defenders", 3);
    table.order("/engage from:Lake", &[6, 5, 4, 1, 1, 4, 3, 3, 6, 6]);
    assert_eq!((table.army("Lake").regiments, table.invasion()), (2, Some(("Birr", 3))));
    assert_eq!((table.army("Lake").action_points, table.bands()), (5, vec!["Birr 3 Defenders".to_owned()]));
}

#[test]
fn moore_hits_on_four_and_a_destroyed_invader_is_gone() {
    let mut table = Table::new().invader("Hoche", "Birr", 2).post("Lake", "Navan");
    table.refuses("/engage from:Lake", 13);
    table.order("/engage from:Moore", &[4, 3, 3, 3, 1]);
    assert_eq!(table.invasion(), Some(("Birr", 1)));
    table.order("/engage from:Moore", &[6, 6, 6, 6, 1]);
    assert_eq!((table.invasion(), table.at.invaders_defeated, table.result()), (None, 1, None));
    table.refuses("/engage from:Moore", 13);
}

#[test]
fn a_general_with_no_regiments_leaves_and_discards_his_assets() {
    let mut table = Table::new().invader("Hoche", "Birr", 4).regiments("Moore", 1).holding("Moore", "Militia", 2);
    table.order("/engage from:Moore", &[1, 4, 4]);
    assert_eq!((table.awaited(), table.at.asset_discards.total()), (vec!["Abercromby", "Lake", "Cornwallis"], 2));
    table.refuses("/move from:Moore to:Kildare", 13);
}

#[test]
fn pacifying_removes_one_marker_from_a_town_with_no_enemy() {
    let mut table = Table::new().pillaged("Birr").pillaged("Birr").rebels("Birr", "Whiteboys", 1);
    table.refuses("/pacify from:Lake", 14);
    table.order("/suppress from:Moore", &[6]);
    table.order("/pacify from:Lake", &[]);
    assert_eq!((table.site("Birr").pillage_markers, table.army("Lake").action_points), (1, 3));
    table.order("/pacify from:Cornwallis", &[]);
    assert_eq!((table.site("Birr").pillage_markers, table.army("Cornwallis").action_points), (0, 4));
    table.refuses("/pacify from:Lake", 14);
}

#[test]
fn assets_change_hands_for_nothing_within_a_town() {
    let table = Table::new().holding("Lake", "Militia", 2).holding("Cornwallis", "Dragoons", 10);
    let mut table = table.post("Abercromby", "Navan");
    table.refuses("/give from:Lake to:Abercromby card:Militia", 16);
    table.refuses("/give from:Lake to:Lake card:Militia", 16);
    table.refuses("/give from:Lake to:Cornwallis card:Militia", 20);
    table.refuses("/give from:Lake to:Moore card:Dragoons", 15);
    table.order("/give from:Lake to:Moore card:Militia", &[]);
    assert_eq!((table.army("Moore").assets.total(), table.army("Lake").assets.total()), (1, 1));
    assert_eq!(table.army("Lake").action_points, 6);
}

#[test]
fn a_recall_takes_the_garrison_of_the_town_where_the_turn_ends() {
    let mut table = Table::new().garrison("Birr").garrison("Kildare").post("Lake", "Navan");
    table.refuses("/recall from:Lake", 17);
    table.order("/recall from:Moore", &[]);
    table.refuses("/recall from:Moore", 17);
    table.order("/move from:Moore to:Kildare", &[]);
    assert!(table.site("Kildare").garrison.is_some());
    table.end(&[FOUL, QUIET]);
    assert_eq!((table.site("Birr").garrison.is_some(), table.site("Kildare").garrison), (true, None));
    assert_eq!((table.army("Moore").assets.total(), table.army("Moore").recalling_garrison), (1, false));
}

#[test]
fn a_hand_of_ten_neither_draws_nor_recalls() {
    let table = Table::new().post("Abercromby", "Cork").garrison("Cork").holding("Abercromby", "Dragoons", 9);
    let mut table = table.garrison("Birr").holding("Lake", "Militia", 10);
    table.refuses("/recall from:Lake", 20);
    table.order("/recall from:Abercromby", &[]);
    table.end(&[1, FOUL, QUIET]);
    assert_eq!((table.army("Abercromby").assets.total(), table.site("Cork").garrison.is_some()), (10, true));
}
