use privateer_rules::pirates::Flag;

use crate::table::Table;

const CLOSE: &str = "/move from:Curlew to:E4 facing:N then:contact target:Meermin";

/// Two ships of three masts, just come into contact.
fn grappled(curlew_carries: &str) -> Table {
    Table::with(&format!("red Curlew E6 N {curlew_carries}, blue Meermin F4 N Helmsman 1 3")).play(CLOSE)
}

#[test]
fn contact_is_made_from_a_side_hex_with_a_hex_to_spare() {
    Table::with("red Curlew E9 N, blue Meermin F4 N").forbids(CLOSE, 18);
    Table::with("red Curlew E6 N, blue Meermin F4 SE").forbids(CLOSE, 18);
    Table::with("red Curlew E6 N, blue Meermin F4 NW").forbids(CLOSE, 18);
    Table::with("red Curlew E6 N, blue Meermin F4 N").forbids("/move from:Curlew to:F5 target:Meermin", 18);
    Table::with("red Curlew E4 N, blue Meermin F4 N").forbids("/board from:Curlew target:Meermin", 18);
    let table = Table::with("red Curlew E8 N, blue Meermin F4 N").play(CLOSE);
    assert!(table.ship("Meermin").contacts.contains(table.ship("Curlew").id));
    assert_eq!(table.ship("Meermin").masts, 3, "there is no ramming");
}

#[test]
fn a_tie_does_nothing_a_win_gives_spoils_and_a_rout_costs_a_mast() {
    let table = grappled("");
    let tied = table.play("/board [3 3]");
    assert!(tied.asks_nothing() && tied.ship("Meermin").masts == 3);
    let won = table.play("/board [4 3]; /take spoils:gold");
    assert_eq!((won.ship("Curlew").hold.gold(), won.ship("Meermin").hold.gold(), won.ship("Meermin").masts), (3, 1, 3));
    let routed = table.play("/board [5 3]; /take spoils:Helmsman");
    assert_eq!((routed.ship("Meermin").hold.crew().count(), routed.ship("Meermin").masts), (0, 2));
    assert_eq!(table.play("/board [4 3]; /pass").ship("Meermin").hold.gold(), 4);
}

#[test]
fn a_defender_who_wins_chooses_the_spoils() {
    let table = grappled("2").play("/board [1 3]");
    assert!(table.state().awaits_reaction() && table.at().decider() == Flag::Blue);
    let table = table.play("/take spoils:gold");
    assert_eq!((table.ship("Meermin").hold.gold(), table.ship("Curlew").masts), (6, 2));
}

#[test]
fn a_full_ship_cannot_take_a_coin() {
    grappled("1 1 1 1").play("/board [4 3]").forbids("/take spoils:gold", 21);
}

#[test]
fn a_ship_boards_once_a_turn_and_cannot_board_and_then_move() {
    let table = grappled("").play("/board [3 3]");
    table.forbids("/board from:Curlew target:Meermin", 19);
    let table = table.play("/end");
    table.play("/board [3 3]").forbids("/move from:Meermin to:F9 facing:S", 19);
    let parted = table.play("/move from:Meermin to:F4 facing:S");
    parted.forbids("/board from:Meermin target:Curlew", 18);
    assert_eq!(parted.ship("Curlew").contacts.iter().count(), 0);
}

#[test]
fn a_second_boarder_meets_no_masts_and_a_third_no_roll() {
    let close =
        |ship, hex| format!("/move from:{ship} to:{hex} facing:N then:contact target:Walvis; /board from:{ship}");
    let table = Table::with("red Wren E4 N, red Petrel E5 N, red Curlew G4 N, blue Walvis F4 N");
    let table = table.play(&format!("{} [5 1]; {} [1 3]", close("Wren", "E4"), close("Petrel", "E5")));
    assert_eq!(["Wren", "Petrel", "Walvis"].map(|name| table.ship(name).masts), [1, 2, 5], "two ties");
    let table = table.play(&close("Curlew", "G4"));
    assert_eq!(table.ship("Walvis").masts, 4);
    assert_eq!(table.play("/end; /end; /board from:Wren [4 1]").ship("Walvis").masts, 4, "a new turn, and a tie");
}

#[test]
fn a_derelict_loses_with_no_roll_is_not_sunk_and_cannot_board() {
    let table =
        Table::with("red Curlew E6 N, blue Meermin F4 N masts=0 2").play(CLOSE).play("/board; /take spoils:gold");
    assert!(table.is_afloat("Meermin") && table.ship("Curlew").hold.gold() == 2);
    table.play("/end").forbids("/board from:Meermin target:Curlew", 19);
}

#[test]
fn a_docked_ship_neither_boards_nor_is_boarded() {
    let table = Table::with("red Curlew H8 N, blue Meermin G8 N docked");
    let table = table.play("/move from:Curlew to:H8 facing:N then:contact target:Meermin");
    table.forbids("/board from:Curlew target:Meermin", 17);
    table.play("/end").forbids("/board from:Meermin target:Curlew", 17);
    table.play("/end; /anchor from:Meermin facing:S").forbids("/board from:Meermin target:Curlew", 18);
}
