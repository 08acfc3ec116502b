//! Rules 5 to 8.

use privateer_rules::Seats;

use crate::setup::{FOUL, QUIET, Test, ireland, ireland_by_default_rules};

fn seat_of(test: &Test, general: &str) -> Seats {
    Seats::one(test.general(general).seat())
}

fn seats_of(test: &Test, generals: [&str; 2]) -> Seats {
    generals.into_iter().map(|general| test.general(general).seat()).collect()
}

#[test]
fn a_weather_roll_of_3_lands_the_invader_at_the_port_rolled_with_three_bands() {
    let mut test = ireland();
    test.end(&[2, QUIET]);
    assert_eq!(test.invasion(), None);
    for (face, port) in (1..).zip(["Bantry", "Bantry", "Tralee", "Galway", "Killala", "Derry"]) {
        let mut test = ireland();
        test.end(&[3, face, QUIET]);
        assert_eq!(test.invasion(), Some((port, 13)));
        assert_eq!(test.bands(), [format!("{port} 3 Jacobins")]);
    }
}

#[test]
fn invaders_land_in_order_whoever_holds_the_port() {
    let mut test = ireland().general_in("Lake", "Derry").garrison("Derry");
    test.at.invaders_defeated = 1;
    test.end(&[1, 1, 6, 6, QUIET]);
    assert_eq!((test.invasion(), test.bands().len()), (Some(("Derry", 10)), 0));

    let mut test = ireland().garrison("Derry");
    test.at.invaders_defeated = 2;
    test.end(&[1, 1, 1, 1, 6, 4, QUIET]);
    assert_eq!(test.invasion(), Some(("Galway", 11)));
    assert_eq!(test.bands(), ["Galway 3 United Irishmen"]);
}

#[test]
fn action_points_are_two_dice_less_losses() {
    let mut test = ireland().regiments("Lake", 3).regiments("Cornwallis", 1).regiments("Moore", 0);
    test.refuses("/activate", 7, "once a turn");
    test.end(&[FOUL, QUIET]);
    test.refuses("/move from:Lake to:Kildare", 7, "starts with the roll");
    test.refuses("/end", 7, "starts with the roll");
    test.play("/activate [6 5 4 3 1 2]");
    assert_eq!(["Abercromby", "Lake", "Cornwallis"].map(|general| test.army(general).action_points), [11, 5, 0]);
    test.tells("Abercromby 11 [6 5], Lake 5 [4 3] less 2 for losses");
}

#[test]
fn by_default_a_general_gets_at_least_one_action_point() {
    let mut test = ireland_by_default_rules(0).regiments("Cornwallis", 1);
    test.end(&[FOUL, QUIET]);
    test.play("/activate [1 1 1 1 1 1 1 1]");
    assert_eq!(test.army("Cornwallis").action_points, 1);
}

#[test]
fn a_turn_in_which_nobody_has_a_point_goes_straight_to_the_dispatch() {
    let mut test = ireland().regiments("Abercromby", 0).regiments("Lake", 0).regiments("Cornwallis", 0);
    test.army("Moore").regiments = 1;
    test.end(&[FOUL, QUIET]);
    test.roll("/activate", &[1, 2, FOUL, QUIET]);
    assert_eq!(test.at.round, 3);
}

#[test]
fn generals_act_in_any_order_and_each_ends_only_his_own_turn() {
    let mut test = ireland();
    let (lake, moore) = (seat_of(&test, "Lake"), seat_of(&test, "Moore"));
    test.play_as(moore, "/move from:Moore to:Kildare");
    test.play_as(lake, "/end");
    test.play_as(moore, "/move from:Moore to:Navan");
    assert_eq!((test.awaited(), test.at.round), (vec!["Abercromby", "Cornwallis", "Moore"], 1));
    test.refuses("/move from:Lake to:Kildare", 8, "has ended his turn");
}

#[test]
fn another_players_general_is_refused() {
    let test = ireland().general_in("Moore", "Navan").rebels("Navan", "Defenders", 1);
    let lake = seat_of(&test, "Lake");
    let named = test.refusal_as(lake, "/suppress from:Moore");
    assert!(named.rule == Some(8) && named.reason.starts_with("Moore is another player's"), "{named}");
    let unnamed = test.refusal_as(lake, "/suppress");
    assert!(unnamed.reason.starts_with("There are no bands in Birr. Lake"), "{unnamed}");
}

#[test]
fn a_player_with_one_general_never_names_him() {
    let mut test = ireland();
    test.play_as(seat_of(&test, "Lake"), "/move to:Kildare");
    assert_eq!((test.whereabouts("Lake"), test.whereabouts("Abercromby")), ("Kildare", "Birr"));
}

#[test]
fn the_general_must_be_named_only_when_several_of_a_players_own_could_obey() {
    let mut test = ireland().general_in("Lake", "Cork").general_in("Moore", "Cork").rebels("Cork", "Jacobins", 2);
    test.refuses(
        "/suppress",
        None,
        "Say which you mean: /suppress from:Lake target:Jacobins or /suppress from:Moore target:Jacobins.",
    );
    test.play_as(seats_of(&test, ["Abercromby", "Moore"]), "/suppress [6]");
    assert_eq!((test.army("Lake").action_points, test.army("Moore").action_points), (6, 5));
}

#[test]
fn a_refused_card_points_to_its_holder() {
    let test = ireland().general_in("Moore", "Cork").holding("Moore", "Garrison", 1);
    for order in ["/play", "/play card:Garrison"] {
        test.refuses(order, 15, "Try from: Moore.");
    }
    test.refuses("/play from:Moore card:Garrison", None, "Say which with to: Cork,");
}

#[test]
fn one_end_serves_all_of_a_players_generals_and_no_others() {
    let mut test = ireland();
    test.play_as(seats_of(&test, ["Abercromby", "Cornwallis"]), "/end");
    assert_eq!((test.awaited(), test.at.round), (vec!["Lake", "Moore"], 1));
    test.play_as(seats_of(&test, ["Lake", "Moore"]), &format!("/end [{FOUL} {QUIET}]"));
    assert_eq!((test.awaited().len(), test.at.round), (4, 2));
}

#[test]
fn a_general_with_nothing_left_is_not_waited_for_and_the_last_ends_the_turn() {
    let mut test = ireland();
    test.at.armies.ids().for_each(|general| test.at[general].action_points = 1);
    for general in ["Moore", "Abercromby", "Lake"] {
        test.play(&format!("/move from:{general} to:Kildare"));
    }
    assert_eq!(test.awaited(), ["Cornwallis"]);
    test.roll("/move to:Kildare", &[FOUL, QUIET]);
    assert_eq!((test.at.round, test.awaited().len()), (2, 4));
}

#[test]
fn a_general_with_no_points_is_waited_for_only_while_a_free_order_could_matter() {
    let mut test = ireland().holding("Lake", "Dragoons", 1).general_in("Moore", "Navan").garrison("Navan");
    for general in ["Abercromby", "Lake", "Moore"] {
        test.army(general).action_points = 0;
    }
    assert_eq!(test.awaited(), ["Lake", "Cornwallis", "Moore"]);
    test.refuses("/play from:Lake card:Dragoons", 8, "He gets more next turn");
    test.play("/move to:Kildare");
    test.play("/recall");
    assert_eq!(test.awaited(), ["Cornwallis"]);
}

#[test]
fn an_invader_may_advance_in_the_turn_he_lands_and_no_weather_is_rolled_while_he_stays() {
    let mut test = ireland();
    test.end(&[3, 5, QUIET]);
    test.activate();
    // He advances and fails to raise rebels, and then only the event is drawn.
    test.end(&[3, 1, QUIET]);
    assert_eq!(test.invasion(), Some(("Sligo", 13)));
}
