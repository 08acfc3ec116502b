//! Who is waited for, and who may order whom.

use privateer_rules::Seats;

use crate::table::{FOUL, QUIET, Table};

fn seat_of(table: &Table, general: &str) -> Seats {
    Seats::one(table.general(general).seat())
}

fn seats_of(table: &Table, generals: [&str; 2]) -> Seats {
    generals.into_iter().map(|general| table.general(general).seat()).collect()
}

#[test]
fn generals_act_in_any_order_and_each_ends_only_his_own_turn() {
    let mut table = Table::new();
    let (lake, moore) = (seat_of(&table, "Lake"), seat_of(&table, "Moore"));
    table.attempt(moore, "/move from:Moore to:Kildare", &[]).unwrap();
    table.attempt(lake, "/end", &[]).unwrap();
    table.attempt(moore, "/move from:Moore to:Navan", &[]).unwrap();
    assert_eq!((table.awaited(), table.at.round), (vec!["Abercromby", "Cornwallis", "Moore"], 1));
    table.refuses("/move from:Lake to:Kildare", 8);
}

#[test]
fn another_players_general_is_refused() {
    let mut table = Table::new().post("Moore", "Navan").rebels("Navan", "Defenders", 1);
    let lake = seat_of(&table, "Lake");
    let named = table.attempt(lake, "/suppress from:Moore", &[]).unwrap_err();
    assert!(named.rule == Some(8) && named.reason.starts_with("Moore is another player's"), "{named}");
    let unnamed = table.attempt(lake, "/suppress", &[]).unwrap_err();
    assert!(unnamed.reason.starts_with("There are no bands in Birr. Lake"), "{unnamed}");
}

#[test]
fn a_player_with_one_general_never_names_him() {
    let mut table = Table::new();
    table.attempt(seat_of(&table, "Lake"), "/move to:Kildare", &[]).unwrap();
    assert_eq!((table.whereabouts("Lake"), table.whereabouts("Abercromby")), ("Kildare", "Birr"));
}

#[test]
fn the_general_must_be_named_only_when_several_of_a_players_own_could_obey() {
    let mut table = Table::new().post("Lake", "Cork").post("Moore", "Cork").rebels("Cork", "Jacobins", 2);
    assert_eq!(
        table.refuses("/suppress", None),
        "Say which you mean: /suppress from:Lake target:Jacobins or /suppress from:Moore target:Jacobins."
    );
    table.attempt(seats_of(&table, ["Abercromby", "Moore"]), "/suppress", &[6]).unwrap();
    assert_eq!((table.army("Lake").action_points, table.army("Moore").action_points), (6, 5));
}

#[test]
fn a_refused_card_points_to_its_holder() {
    let mut table = Table::new().post("Moore", "Cork").holding("Moore", "Garrison", 1);
    for order in ["/play", "/play card:Garrison"] {
        assert!(table.refuses(order, 15).ends_with("Try from: Moore."), "{order}");
    }
    assert!(table.refuses("/play from:Moore card:Garrison", None).starts_with("Say which with to: Cork,"));
}

#[test]
fn one_end_serves_all_of_a_players_generals_and_no_others() {
    let mut table = Table::new();
    table.attempt(seats_of(&table, ["Abercromby", "Cornwallis"]), "/end", &[]).unwrap();
    assert_eq!((table.awaited(), table.at.round), (vec!["Lake", "Moore"], 1));
    table.attempt(seats_of(&table, ["Lake", "Moore"]), "/end", &[FOUL, QUIET]).unwrap();
    assert_eq!((table.awaited().len(), table.at.round), (4, 2));
}

#[test]
fn a_general_with_nothing_left_is_not_waited_for_and_the_last_ends_the_turn() {
    let mut table = Table::new();
    table.at.armies.ids().for_each(|general| table.at[general].action_points = 1);
    for general in ["Moore", "Abercromby", "Lake"] {
        table.order(&format!("/move from:{general} to:Kildare"), &[]);
    }
    assert_eq!(table.awaited(), ["Cornwallis"]);
    table.order("/move to:Kildare", &[FOUL, QUIET]);
    assert_eq!((table.at.round, table.awaited().len()), (2, 4));
}

#[test]
fn a_general_with_no_points_is_waited_for_only_while_a_free_order_could_matter() {
    let mut table = Table::new().holding("Lake", "Militia", 1).post("Moore", "Navan").garrison("Navan");
    for general in ["Abercromby", "Lake", "Moore"] {
        table.army(general).action_points = 0;
    }
    assert_eq!(table.awaited(), ["Lake", "Cornwallis", "Moore"]);
    table.refuses("/play from:Lake card:Militia", 15);
    table.order("/move to:Kildare", &[]);
    table.order("/recall", &[]);
    assert_eq!(table.awaited(), ["Cornwallis"]);
}
