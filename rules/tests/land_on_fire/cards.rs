//! Every card of both decks.

use privateer_rules::land_on_fire::Tally;

use crate::table::{FOUL, QUIET, Table};

#[test]
fn a_garrison_goes_in_any_generals_town_or_loyal_port_and_is_not_discarded() {
    let table = Table::new().holding("Moore", "Garrison", 3).post("Lake", "Navan").post("Abercromby", "Dublin");
    let mut table = table.rebels("Navan", "Defenders", 2).rebels("Cork", "Jacobins", 1);
    table.order("/play card:Garrison to:Navan", &[]);
    table.order("/play card:Garrison to:Derry", &[]);
    for town in ["Dublin", "Navan", "Cork", "Omagh"] {
        table.refuses(&format!("/play from:Moore card:Garrison to:{town}"), 30);
    }
    assert!(table.site("Navan").garrison.is_some() && table.site("Derry").garrison.is_some());
    assert_eq!((table.site("Navan").bands.total(), table.at.asset_discards.total()), (2, 0));
}

#[test]
fn dragoons_give_three_points_for_one_and_are_discarded() {
    let mut table = Table::new().holding("Moore", "Dragoons", 1);
    table.refuses("/play from:Moore card:Dragoons to:Cork", 33);
    table.order("/play card:Dragoons", &[]);
    assert_eq!((table.army("Moore").action_points, table.at.asset_discards[table.asset("Dragoons")]), (8, 1));
    table.refuses("/play from:Moore card:Dragoons", 15);
}

#[test]
fn artillery_adds_up_and_lasts_one_round() {
    let mut table = Table::new().holding("Moore", "Artillery", 2);
    table.refuses("/play from:Moore card:Artillery", 15);
    let mut table = table.invader("Hoche", "Birr", 2);
    table.order("/play card:Artillery", &[]);
    table.order("/play card:Artillery", &[]);
    table.order("/engage from:Moore", &[1; 4 + 6 + 1]);
    table.order("/engage from:Moore", &[1; 4 + 1]);
}

#[test]
fn yeomanry_add_up_and_last_one_turn() {
    let mut table = Table::new().holding("Moore", "Yeomanry", 2).rebels("Birr", "United Irishmen", 2);
    table.order("/play card:Yeomanry", &[]);
    table.order("/play card:Yeomanry", &[]);
    table.order("/suppress from:Moore", &[3]);
    table.end(&[FOUL, QUIET]);
    table.activate();
    table.order("/suppress from:Moore", &[4]);
    assert_eq!(table.bands(), ["Birr 1 United Irishmen"]);
}

#[test]
fn militia_restore_up_to_two_regiments_in_a_loyal_port() {
    let mut table = Table::new().holding("Moore", "Militia", 3).regiments("Moore", 1);
    table.refuses("/play from:Moore card:Militia", 33);
    table.order("/move from:Moore to:Galway", &[]);
    for regiments in [3, 4] {
        table.order("/play card:Militia", &[]);
        assert_eq!(table.army("Moore").regiments, regiments);
    }
    table.refuses("/play from:Moore card:Militia", 15);
}

#[test]
fn an_informer_removes_one_band_anywhere_the_hardest_unless_named() {
    let table = Table::new().holding("Moore", "Informer", 2);
    let mut table = table.rebels("Derry", "United Irishmen", 2).rebels("Derry", "Whiteboys", 2);
    table.refuses("/play from:Moore card:Informer to:Cork", 33);
    table.order("/play card:Informer", &[]);
    assert_eq!(table.bands(), ["Derry 1 United Irishmen", "Derry 2 Whiteboys"]);
    table.order("/play card:Informer to:Derry target:Whiteboys", &[]);
    assert_eq!(table.bands(), ["Derry 1 United Irishmen", "Derry 1 Whiteboys"]);
}

#[test]
fn an_amnesty_removes_up_to_two_bands_here_or_next_door() {
    let table =
        Table::new().holding("Moore", "Amnesty", 2).rebels("Birr", "Jacobins", 1).rebels("Navan", "Jacobins", 1);
    let table = table.rebels("Kildare", "Whiteboys", 1).rebels("Kildare", "Defenders", 1);
    let mut table = table.rebels("Kildare", "United Irishmen", 1);
    table.refuses("/play from:Moore card:Amnesty to:Navan", 33);
    table.order("/play card:Amnesty to:Kildare target:Whiteboys", &[]);
    table.order("/play card:Amnesty to:Birr", &[]);
    assert_eq!(table.bands(), ["Navan 1 Jacobins", "Kildare 1 Defenders"]);
}

#[test]
fn the_royal_navy_weakens_only_the_next_landing_and_never_below_one() {
    let mut table = Table::new().holding("Moore", "Royal Navy", 2);
    table.order("/play card:Royal Navy", &[]);
    table.order("/play card:Royal Navy", &[]);
    table.end(&[6, 6, QUIET]);
    assert_eq!(table.invasion(), Some(("Derry", 12)));
    assert_eq!(table.game().next_invader(&table.at).map(|(_, strength)| strength), Some(11));

    let mut table = Table::new().holding("Moore", "Royal Navy", 1);
    table.at.losses_at_sea = 13;
    table.refuses("/play from:Moore card:Royal Navy", 15);
    Table::new()
        .holding("Moore", "Royal Navy", 1)
        .invader("Tone", "Derry", 10)
        .refuses("/play from:Moore card:Royal Navy", 15);
}

#[test]
fn an_empty_asset_deck_is_remade_from_its_discards_if_any() {
    let mut table = Table::new().holding("Moore", "Dragoons", 1).post("Abercromby", "Dublin");
    table.at.asset_deck = Tally::default();
    table.order("/play card:Dragoons", &[]);
    table.end(&[FOUL, QUIET]);
    assert!(table.story.contains("Abercromby drew Dragoons."));
    assert!(table.at.asset_deck.is_empty() && table.at.asset_discards.is_empty());
}

#[test]
fn quiet_does_nothing_and_an_empty_event_deck_is_remade() {
    let mut table = Table::new().next_event("Quiet").rebels("Navan", "Whiteboys", 1);
    table.end(&[FOUL]);
    assert_eq!((table.bands().len(), table.at.pillaged_towns(), table.at.event_deck.total()), (1, 0, 0));
    table.activate();
    table.end(&[FOUL, QUIET]);
    assert_eq!(table.at.event_deck.total(), 14);
}

#[test]
fn the_harvest_and_the_pulpit_each_send_one_band_home_from_every_town() {
    for (event, faction) in [("Harvest", "Whiteboys"), ("The pulpit speaks", "Jacobins")] {
        let table = Table::new().next_event(event).rebels("Derry", faction, 3).rebels("Cork", faction, 1);
        let mut table = table.rebels("Cork", "Defenders", 1);
        table.end(&[FOUL]);
        assert_eq!(table.bands(), [&format!("Derry 2 {faction}"), "Cork 1 Defenders"]);
    }
}

#[test]
fn storms_and_mutiny_stop_sailing_for_a_turn_and_settle_the_next_weather() {
    for (event, dice, landing) in [("Storms", &[QUIET][..], None), ("Naval mutiny", &[1, QUIET], Some(("Bantry", 14)))]
    {
        let mut table = Table::new().next_event(event).post("Moore", "Derry");
        table.end(&[FOUL]);
        table.activate();
        table.refuses("/move from:Moore to:Cork by:sea", 11);
        table.end(dice);
        assert_eq!(table.invasion(), landing);
        table.activate();
        table.order("/move from:Moore to:Cork by:sea", &[]);
    }
}

#[test]
fn arms_and_arrests_change_this_turns_risings_by_two() {
    for (event, usual, risings) in [("Arms landed", 3, 5), ("Directory arrested", 3, 1), ("Directory arrested", 1, 0)] {
        let mut table = Table::with_risings(usual).next_event(event).garrison("Derry");
        // A one is Derry, then foul weather, then Quiet.
        table.end(&vec![1; 2 * usize::from(usual) + 1]);
        table.activate();
        table.end(&vec![1; 2 * risings + 2]);
        assert_eq!(table.story.matches("The garrison of Derry kept").count(), risings);
        assert_eq!(table.game().risings_due(&table.at), usual);
    }
}

#[test]
fn reprisals_pillage_the_first_of_the_fullest_exposed_towns() {
    let table = Table::new().next_event("Reprisals").pillaged("Derry").garrison("Belfast").post("Abercromby", "Armagh");
    let bands = [("Derry", 4), ("Antrim", 1), ("Belfast", 4), ("Armagh", 4), ("Sligo", 2), ("Cork", 2)];
    let mut table = bands.into_iter().fold(table, |table, (town, bands)| table.rebels(town, "Defenders", bands));
    table.end(&[FOUL]);
    assert_eq!(bands.map(|(town, _)| table.site(town).pillage_markers), [1, 0, 0, 0, 1, 0]);

    let mut table = Table::new().next_event("Reprisals");
    table.end(&[FOUL]);
    assert_eq!(table.at.pillaged_towns(), 0);
}
