//! The set-up and the nine steps.

use privateer_rules::dice::Seeded;
use privateer_rules::land_on_fire::{LandOnFire, TITLE};
use privateer_rules::{Game, Report, Silent, referee};

use crate::table::{FOUL, QUIET, Table};

#[test]
fn the_set_up_always_gives_18_bands_outside_dublin_and_two_assets_each() {
    let scenario = TITLE.default_scenario();
    let game = scenario.of::<LandOnFire>().unwrap();
    for seed in 0..2000 {
        let at = game.start(&mut Seeded::new(seed), &mut Silent);
        assert_eq!(at.sites.values().map(|site| site.bands.total()).sum::<u8>(), 18);
        assert!(at.sites.values().all(|site| site.bands.total() <= 3));
        assert!(at[game.map().capital()].bands.is_empty());
        assert!(at.armies.values().all(|army| army.town == game.map().capital() && army.assets.total() == 2));
    }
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
    let played = referee(&TITLE.default_scenario(), orders).unwrap();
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
            "Hoche landed at Killala with strength 14, 4 roads from Dublin!",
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

#[test]
fn a_weather_roll_of_3_lands_the_invader_at_the_port_rolled_with_three_bands() {
    let mut table = Table::new();
    table.end(&[2, QUIET]);
    assert_eq!(table.invasion(), None);
    for (face, port) in (1..).zip(["Bantry", "Bantry", "Tralee", "Galway", "Killala", "Derry"]) {
        let mut table = Table::new();
        table.end(&[3, face, QUIET]);
        assert_eq!(table.invasion(), Some((port, 14)));
        assert_eq!(table.bands(), [format!("{port} 3 Jacobins")]);
    }
}

#[test]
fn invaders_land_in_order_whoever_holds_the_port() {
    let mut table = Table::new().post("Lake", "Derry").garrison("Derry");
    table.at.invaders_defeated = 1;
    table.end(&[1, 1, 6, 6, QUIET]);
    assert_eq!((table.invasion(), table.bands().len()), (Some(("Derry", 11)), 0));

    let mut table = Table::new().garrison("Derry");
    table.at.invaders_defeated = 2;
    table.end(&[1, 1, 1, 1, 6, 4, QUIET]);
    assert_eq!(table.invasion(), Some(("Galway", 12)));
    assert_eq!(table.bands(), ["Galway 3 United Irishmen"]);
}

#[test]
fn action_points_are_two_dice_less_losses_and_at_least_one() {
    let mut table = Table::new().regiments("Lake", 3).regiments("Cornwallis", 1).regiments("Moore", 0);
    table.refuses("/activate", 7);
    table.end(&[FOUL, QUIET]);
    table.refuses("/move from:Lake to:Kildare", 7);
    table.refuses("/end", 7);
    table.order("/activate", &[6, 5, 4, 3, 1, 2]);
    assert_eq!(["Abercromby", "Lake", "Cornwallis"].map(|general| table.army(general).action_points), [11, 5, 1]);
    assert!(table.story.contains("Abercromby 11 [6 5], Lake 5 [4 3] less 2 for losses"), "{}", table.story);
}

#[test]
fn three_bands_cost_a_regiment_of_anyone_but_abercromby() {
    let table = Table::new().rebels("Birr", "Defenders", 2).rebels("Birr", "Jacobins", 1);
    let mut table = table.post("Moore", "Navan").rebels("Navan", "Defenders", 2);
    table.end(&[FOUL, QUIET]);
    assert_eq!(table.at.armies.values().map(|army| army.regiments).collect::<Vec<_>>(), [5, 4, 5, 4]);
}

#[test]
fn an_invader_who_was_not_engaged_costs_one_regiment_even_among_bands() {
    let mut table = Table::new().invader("Hoche", "Birr", 1);
    table.order("/engage from:Moore", &[1; 5]);
    let mut table = table.post("Cornwallis", "Navan");
    table.end(&[1, 1, QUIET]);
    assert_eq!(table.at.armies.values().map(|army| army.regiments).collect::<Vec<_>>(), [4, 4, 6, 4]);

    let mut table = Table::new().invader("Hoche", "Birr", 1).rebels("Birr", "Defenders", 3);
    table.end(&[1, 1, QUIET]);
    assert_eq!(table.army("Lake").regiments, 4);
}

#[test]
fn assets_are_drawn_in_dublin_loyal_or_not_and_in_loyal_major_ports() {
    let table = Table::new().post("Abercromby", "Dublin").post("Lake", "Cork").post("Cornwallis", "Belfast");
    let mut table = table.post("Moore", "Derry").rebels("Dublin", "Defenders", 1).rebels("Belfast", "Defenders", 1);
    table.end(&[1, 27, 5, FOUL, QUIET]);
    assert_eq!(table.at.armies.values().map(|army| army.assets.total()).collect::<Vec<_>>(), [2, 1, 0, 0]);
    assert!(table.story.contains("Abercromby drew Garrison and Royal Navy.\nLake drew Dragoons."), "{}", table.story);
}

#[test]
fn a_loyal_port_restores_a_regiment_on_4() {
    let table = Table::new().post("Lake", "Derry").post("Cornwallis", "Sligo").post("Moore", "Wexford");
    let table = table.regiments("Abercromby", 2).regiments("Lake", 2).regiments("Cornwallis", 2).regiments("Moore", 2);
    let mut table = table.rebels("Wexford", "Defenders", 1);
    table.end(&[4, 3, FOUL, QUIET]);
    assert_eq!(table.at.armies.values().map(|army| army.regiments).collect::<Vec<_>>(), [2, 3, 2, 2]);
}

#[test]
fn each_defeated_invader_adds_a_rising() {
    let mut table = Table::with_risings(3);
    table.at.invaders_defeated = 1;
    table.end(&[8, 2, 43, 3, 78, 5, 100, 6, FOUL, QUIET]);
    assert_eq!(
        table.bands(),
        ["Antrim 2 United Irishmen", "Galway 2 Defenders", "Kilkenny 2 Whiteboys", "Tralee 2 Jacobins"]
    );
}

#[test]
fn the_invader_advances_on_his_number_by_a_random_shortest_way_even_past_a_general() {
    for (dice, town) in [(&[2][..], "Killala"), (&[3], "Sligo")] {
        let mut table = Table::new().invader("Hoche", "Killala", 12).post("Lake", "Sligo");
        table.end(&[dice, &[1, QUIET]].concat());
        assert_eq!((table.invasion(), table.at[table.general("Lake")].regiments), (Some((town, 12)), 5));
    }
    for (way, town) in [(1, "Longford"), (2, "Birr")] {
        let mut table = Table::new().invader("Hoche", "Roscommon", 12).post("Lake", "Roscommon");
        table.end(&[6, way, 1, QUIET]);
        assert_eq!(table.invasion(), Some((town, 12)));
    }
}

#[test]
fn a_lone_garrison_surrenders_to_the_invader_and_costs_him_his_move() {
    let mut table = Table::new().invader("Hoche", "Sligo", 12).garrison("Sligo");
    table.end(&[1, QUIET]);
    assert_eq!((table.site("Sligo").garrison, table.at.asset_discards.total()), (None, 1));
    assert_eq!(table.invasion(), Some(("Sligo", 12)));

    let mut table = Table::new().invader("Hoche", "Sligo", 12).garrison("Sligo").post("Lake", "Sligo");
    table.end(&[3, 1, QUIET]);
    assert!(table.site("Sligo").garrison.is_some());
    assert_eq!(table.invasion(), Some(("Cavan", 12)));
}

#[test]
fn charisma_raises_each_leaders_own_rebels() {
    let leaders = [("Hoche", 4, "1 Jacobins"), ("Humbert", 5, "1 Jacobins"), ("Tone", 3, "2 United Irishmen")];
    for (defeated, (leader, charisma, raised)) in leaders.into_iter().enumerate() {
        for (roll, bands) in [(charisma - 1, vec![]), (charisma, vec![format!("Sligo {raised}")])] {
            let mut table = Table::new().invader(leader, "Sligo", 5).garrison("Derry");
            let risings_in_derry = vec![1; 2 * defeated];
            table.end(&[&risings_in_derry[..], &[1, roll, QUIET]].concat());
            assert_eq!(table.bands(), bands);
        }
    }
}

#[test]
fn the_invader_pillages_each_turn_unless_the_town_is_guarded() {
    let mut table = Table::new().invader("Hoche", "Sligo", 12).pillaged("Sligo");
    table.end(&[1, 1, QUIET]);
    assert_eq!((table.site("Sligo").pillage_markers, table.at.pillaged_towns()), (2, 1));
    for guarded in [Table::new().garrison("Cavan"), Table::new().post("Lake", "Cavan")] {
        let mut table = guarded.invader("Hoche", "Sligo", 12);
        table.end(&[3, 1, QUIET]);
        assert_eq!((table.invasion(), table.at.pillaged_towns()), (Some(("Cavan", 12)), 0));
    }
}

#[test]
fn an_inland_garrison_with_rebels_all_round_surrenders_on_3() {
    let beset = |garrison, neighbours: &[&str]| {
        neighbours.iter().fold(Table::new().garrison(garrison), |table, town| table.rebels(town, "Defenders", 1))
    };
    for (roll, holds) in [(3, false), (4, true)] {
        let mut table = beset("Antrim", &["Derry", "Belfast", "Omagh"]);
        table.end(&[roll, FOUL, QUIET]);
        assert_eq!((table.site("Antrim").garrison.is_some(), table.at.asset_discards.is_empty()), (holds, holds));
    }
    for mut supplied in [beset("Antrim", &["Derry", "Belfast"]), beset("Donegal", &["Derry", "Omagh", "Sligo"])] {
        supplied.end(&[FOUL, QUIET]);
        assert!(supplied.at.asset_discards.is_empty());
    }
}
