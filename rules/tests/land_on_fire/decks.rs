//! Rules 32 to 34.

use privateer_rules::land_on_fire::Tally;

use crate::setup::{FOUL, QUIET, ireland, ireland_with_risings};

#[test]
fn a_garrison_goes_in_any_generals_town_or_loyal_port_and_is_not_discarded() {
    let test = ireland().holding("Moore", "Garrison", 3).general_in("Lake", "Navan").general_in("Abercromby", "Dublin");
    let mut test = test.rebels("Navan", "Defenders", 2).rebels("Cork", "Jacobins", 1);
    test.play("/play card:Garrison to:Navan");
    test.play("/play card:Garrison to:Derry");
    for town in ["Dublin", "Navan", "Cork", "Omagh"] {
        test.refuses(&format!("/play from:Moore card:Garrison to:{town}"), 30, "garrison");
    }
    assert!(test.town_state("Navan").garrison.is_some() && test.town_state("Derry").garrison.is_some());
    assert_eq!((test.town_state("Navan").bands.total(), test.at.asset_discards.total()), (2, 0));
}

#[test]
fn dragoons_give_three_points_for_one_and_are_discarded() {
    let mut test = ireland().holding("Moore", "Dragoons", 1);
    test.refuses("/play from:Moore card:Dragoons to:Cork", 33, "has no town or target");
    test.play("/play card:Dragoons");
    assert_eq!((test.army("Moore").action_points, test.at.asset_discards[test.asset("Dragoons")]), (8, 1));
    test.refuses("/play from:Moore card:Dragoons", 15, "holds no Dragoons");
}

#[test]
fn artillery_adds_up_and_lasts_one_round() {
    let test = ireland().holding("Moore", "Artillery", 2);
    test.refuses("/play from:Moore card:Artillery", 15, "No French are ashore");
    let mut test = test.invader("Hoche", "Birr", 2);
    test.play("/play card:Artillery");
    test.play("/play card:Artillery");
    test.roll("/engage from:Moore", &[1; 4 + 6 + 1]);
    test.roll("/engage from:Moore", &[1; 4 + 1]);
}

#[test]
fn yeomanry_add_up_and_last_one_turn() {
    let mut test = ireland().holding("Moore", "Yeomanry", 2).rebels("Birr", "United Irishmen", 2);
    test.play("/play card:Yeomanry");
    test.play("/play card:Yeomanry");
    test.play("/suppress from:Moore [3]");
    test.end(&[FOUL, QUIET]);
    test.activate();
    test.play("/suppress from:Moore [4]");
    assert_eq!(test.bands(), ["Birr 1 United Irishmen"]);
}

#[test]
fn militia_restore_up_to_two_regiments_in_a_loyal_port() {
    let mut test = ireland().holding("Moore", "Militia", 3).regiments("Moore", 1);
    test.refuses("/play from:Moore card:Militia", 33, "only in a loyal port");
    test.play("/move from:Moore to:Galway");
    for regiments in [3, 4] {
        test.play("/play card:Militia");
        assert_eq!(test.army("Moore").regiments, regiments);
    }
    test.refuses("/play from:Moore card:Militia", 15, "lost no regiments");
}

#[test]
fn an_informer_removes_one_band_anywhere_the_hardest_unless_named() {
    let test = ireland().holding("Moore", "Informer", 2);
    let mut test = test.rebels("Derry", "United Irishmen", 2).rebels("Derry", "Whiteboys", 2);
    test.refuses("/play from:Moore card:Informer to:Cork", 33, "no bands in Cork");
    test.play("/play card:Informer");
    assert_eq!(test.bands(), ["Derry 1 United Irishmen", "Derry 2 Whiteboys"]);
    test.play("/play card:Informer to:Derry target:Whiteboys");
    assert_eq!(test.bands(), ["Derry 1 United Irishmen", "Derry 1 Whiteboys"]);
}

#[test]
fn an_amnesty_removes_up_to_two_bands_here_or_next_door() {
    let test = ireland().holding("Moore", "Amnesty", 2).rebels("Birr", "Jacobins", 1).rebels("Navan", "Jacobins", 1);
    let test = test.rebels("Kildare", "Whiteboys", 1).rebels("Kildare", "Defenders", 1);
    let mut test = test.rebels("Kildare", "United Irishmen", 1);
    test.refuses("/play from:Moore card:Amnesty to:Navan", 33, "its neighbours");
    test.play("/play card:Amnesty to:Kildare target:Whiteboys");
    test.play("/play card:Amnesty to:Birr");
    assert_eq!(test.bands(), ["Navan 1 Jacobins", "Kildare 1 Defenders"]);
}

#[test]
fn the_royal_navy_weakens_only_the_next_landing_and_never_below_one() {
    let mut test = ireland().holding("Moore", "Royal Navy", 2);
    test.play("/play card:Royal Navy");
    test.play("/play card:Royal Navy");
    test.end(&[6, 6, QUIET]);
    assert_eq!(test.invasion(), Some(("Derry", 11)));
    assert_eq!(test.game().next_invader(&test.at).map(|(_, strength)| strength), Some(10));

    let mut test = ireland().holding("Moore", "Royal Navy", 1);
    test.at.losses_at_sea = 12;
    test.refuses("/play from:Moore card:Royal Navy", 15, "No invader still at sea");
    ireland().holding("Moore", "Royal Navy", 1).invader("Tone", "Derry", 10).refuses(
        "/play from:Moore card:Royal Navy",
        15,
        "No invader still at sea",
    );
}

#[test]
fn an_empty_asset_deck_is_remade_from_its_discards_if_any() {
    let mut test = ireland().holding("Moore", "Dragoons", 1).general_in("Abercromby", "Dublin");
    test.at.asset_deck = Tally::default();
    test.play("/play card:Dragoons");
    test.end(&[FOUL, QUIET]);
    test.tells("Abercromby drew Dragoons.");
    assert!(test.at.asset_deck.is_empty() && test.at.asset_discards.is_empty());
}

#[test]
fn quiet_does_nothing_and_an_empty_event_deck_is_remade() {
    let mut test = ireland().next_event("Quiet").rebels("Navan", "Whiteboys", 1);
    test.end(&[FOUL]);
    assert_eq!((test.bands().len(), test.at.pillaged_towns(), test.at.event_deck.total()), (1, 0, 0));
    test.activate();
    test.end(&[FOUL, QUIET]);
    assert_eq!(test.at.event_deck.total(), 14);
}

#[test]
fn the_harvest_and_the_pulpit_each_send_one_band_home_from_every_town() {
    for (event, faction) in [("Harvest", "Whiteboys"), ("The pulpit speaks", "Jacobins")] {
        let test = ireland().next_event(event).rebels("Derry", faction, 3).rebels("Cork", faction, 1);
        let mut test = test.rebels("Cork", "Defenders", 1);
        test.end(&[FOUL]);
        assert_eq!(test.bands(), [&format!("Derry 2 {faction}"), "Cork 1 Defenders"]);
    }
}

#[test]
fn storms_and_mutiny_stop_sailing_for_a_turn_and_settle_the_next_weather() {
    for (event, dice, landing) in [("Storms", &[QUIET][..], None), ("Naval mutiny", &[1, QUIET], Some(("Bantry", 13)))]
    {
        let mut test = ireland().next_event(event).general_in("Moore", "Derry");
        test.end(&[FOUL]);
        test.activate();
        test.refuses("/move from:Moore to:Cork by:sea", 11, "keeps the ships in port");
        test.end(dice);
        assert_eq!(test.invasion(), landing);
        test.activate();
        test.play("/move from:Moore to:Cork by:sea");
    }
}

#[test]
fn arms_and_arrests_change_this_turns_risings_by_two() {
    for (event, usual, risings) in [("Arms landed", 3, 5), ("Directory arrested", 3, 1), ("Directory arrested", 1, 0)] {
        let mut test = ireland_with_risings(usual).next_event(event).garrison("Derry");
        // A one is Derry, then foul weather, then Quiet.
        test.end(&vec![1; 2 * usize::from(usual) + 1]);
        test.activate();
        test.end(&vec![1; 2 * risings + 2]);
        assert_eq!(test.latest_story().matches("The garrison of Derry kept").count(), risings);
        assert_eq!(test.game().risings_due(&test.at), usual);
    }
}

#[test]
fn reprisals_pillage_the_first_of_the_fullest_exposed_towns() {
    let test =
        ireland().next_event("Reprisals").pillaged("Derry").garrison("Belfast").general_in("Abercromby", "Armagh");
    let bands = [("Derry", 4), ("Antrim", 1), ("Belfast", 4), ("Armagh", 4), ("Sligo", 2), ("Cork", 2)];
    let mut test = bands.into_iter().fold(test, |test, (town, bands)| test.rebels(town, "Defenders", bands));
    test.end(&[FOUL]);
    assert_eq!(bands.map(|(town, _)| test.town_state(town).pillage_markers), [1, 0, 0, 0, 1, 0]);

    let mut test = ireland().next_event("Reprisals");
    test.end(&[FOUL]);
    assert_eq!(test.at.pillaged_towns(), 0);
}
