//! Who is waited for, and who may order whom.

use privateer_rules::Seats;

use crate::table::{FOUL, QUIET, Table};

fn seat_of(table: &Table, general: &str) -> Seats {
    Seats::one(table.general(general).seat())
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
fn another_players_general_is_refused_named_or_not() {
    let mut table = Table::new().post("Moore", "Navan").rebels("Navan", "Defenders", 1);
    for order in ["/suppress from:Moore", "/suppress"] {
        let refusal = table.attempt(seat_of(&table, "Lake"), order, &[]).unwrap_err();
        assert!(refusal.rule == Some(8) && refusal.reason.starts_with("Moore is another player's"), "{refusal}");
    }
}

#[test]
fn the_general_must_be_named_when_several_could_obey() {
    let mut table = Table::new().post("Lake", "Derry").post("Moore", "Cork").holding("Moore", "Garrison", 1);
    assert_eq!(
        table.refuses("/move to:Kildare", None),
        "Say which general with from: Abercromby, Lake, Cornwallis or Moore."
    );
    assert!(table.refuses("/play", None).starts_with("Say which with to: Cork,"));
    assert!(table.refuses("/play from:Moore card:Garrison", None).starts_with("Say which with to: Cork,"));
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
