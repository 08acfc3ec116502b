use privateer_rules::pirates::Flag;

use crate::setup::Sea;

const CLOSE: &str = "/move from:Curlew to:E4 facing:SE then:contact target:Meermin";

/// Two ships of three masts, just come into contact.
fn grappled(curlew_carries: &str) -> Sea {
    Sea::with(&format!("red Curlew E3 S {curlew_carries}, blue Meermin F4 N Helmsman 1 3")).then(CLOSE)
}

#[test]
fn contact_is_made_from_a_side_hex_with_a_hex_to_spare() {
    Sea::with("red Curlew A1 S, blue Meermin F4 N").refuses(CLOSE, 18, "Curlew cannot get there with the 1 hex");
    Sea::with("red Curlew E6 N, blue Meermin F4 SE").refuses(CLOSE, 18, "Contact is made from a side hex of");
    Sea::with("red Curlew E6 N, blue Meermin F4 NW").refuses(CLOSE, 18, "Contact is made from a side hex of");
    Sea::with("red Curlew E6 N, blue Meermin F4 N").refuses(
        "/move from:Curlew to:F5 target:Meermin",
        18,
        "Contact is made from a side hex of",
    );
    Sea::with("red Curlew E4 N, blue Meermin F4 N").refuses(
        "/board from:Curlew target:Meermin",
        18,
        "Curlew is not in contact with Meermin",
    );
    let sea = Sea::with("red Curlew A2 SE, blue Meermin F4 N").then(CLOSE);
    assert!(sea.ship("Meermin").contacts.contains(sea.ship("Curlew").id));
    assert_eq!(sea.ship("Meermin").masts, 3, "there is no ramming");
}

#[test]
fn a_tie_does_nothing_a_win_gives_spoils_and_a_rout_costs_a_mast() {
    let sea = grappled("");
    let tied = sea.then("/board [3 3]");
    assert!(tied.asks_nothing() && tied.ship("Meermin").masts == 3);
    let won = sea.then("/board [4 3]; /take spoils:gold");
    assert_eq!((won.ship("Curlew").hold.gold(), won.ship("Meermin").hold.gold(), won.ship("Meermin").masts), (3, 1, 3));
    let routed = sea.then("/board [5 3]; /take spoils:Helmsman");
    assert_eq!((routed.ship("Meermin").hold.crew().count(), routed.ship("Meermin").masts), (0, 2));
    assert_eq!(sea.then("/board [4 3]; /pass").ship("Meermin").hold.gold(), 4);
}

#[test]
fn a_defender_who_wins_chooses_the_spoils() {
    let sea = grappled("2").then("/board [1 3]");
    assert!(sea.state().awaits_reaction() && sea.at.decider() == Flag::Blue);
    let sea = sea.then("/take spoils:gold");
    assert_eq!((sea.ship("Meermin").hold.gold(), sea.ship("Curlew").masts), (6, 2));
}

#[test]
fn a_full_ship_cannot_take_a_coin() {
    grappled("1 1 1 1").then("/board [4 3]").refuses(
        "/take spoils:gold",
        21,
        "Meermin carries 4 gold (3+1) and the Helmsman",
    );
}

#[test]
fn a_ship_boards_once_a_turn_and_cannot_board_and_then_move() {
    let sea = grappled("").then("/board [3 3]");
    sea.refuses("/board from:Curlew target:Meermin", 19, "Curlew has boarded this turn");
    let sea = sea.then("/end");
    sea.then("/board [3 3]").refuses("/move from:Meermin to:F9 facing:S", 19, "Meermin has boarded");
    let parted = sea.then("/move from:Meermin to:F4 facing:S");
    parted.refuses("/board from:Meermin target:Curlew", 18, "Meermin is not in contact with Curlew");
    assert_eq!(parted.ship("Curlew").contacts.iter().count(), 0);
}

#[test]
fn a_second_boarder_meets_no_masts_and_a_third_no_roll() {
    let close = |ship, hex| format!("/move from:{ship} to:{hex} then:contact target:Walvis; /board from:{ship}");
    let sea = Sea::with("red Wren E4 N, red Petrel E5 N, red Curlew G4 N, blue Walvis F4 N");
    let sea = sea.then(&format!("{} [5 1]; {} [1 3]", close("Wren", "E4"), close("Petrel", "E5")));
    assert_eq!(["Wren", "Petrel", "Walvis"].map(|name| sea.ship(name).masts), [1, 2, 5], "two ties");
    let sea = sea.then(&close("Curlew", "G4"));
    assert_eq!(sea.ship("Walvis").masts, 4);
    assert_eq!(sea.then("/end; /end; /board from:Wren [4 1]").ship("Walvis").masts, 4, "a new turn, and a tie");
}

#[test]
fn a_derelict_loses_with_no_roll_is_not_sunk_and_cannot_board() {
    let sea = Sea::with("red Curlew E3 S, blue Meermin F4 N masts=0 2").then(CLOSE).then("/board; /take spoils:gold");
    assert!(sea.is_afloat("Meermin") && sea.ship("Curlew").hold.gold() == 2);
    sea.then("/end").refuses("/board from:Meermin target:Curlew", 19, "Meermin is a derelict and cannot board");
}

#[test]
fn a_docked_ship_neither_boards_nor_is_boarded() {
    let sea = Sea::with("red Curlew H8 N, blue Meermin G8 N docked");
    let sea = sea.then("/move from:Curlew to:H8 facing:NW then:contact target:Meermin");
    sea.refuses("/board from:Curlew target:Meermin", 17, "Meermin is docked");
    sea.then("/end").refuses("/board from:Meermin target:Curlew", 17, "Meermin is docked");
    sea.then("/end; /anchor from:Meermin facing:S").refuses(
        "/board from:Meermin target:Curlew",
        18,
        "Meermin is not in contact with Curlew",
    );
}

#[test]
fn contact_does_not_pin_her() {
    let sea = Sea::with("red Curlew E6 N, blue Otter F4 N");
    let sea = sea.then("/move from:Curlew to:E5 facing:NE then:contact target:Otter; /end");
    assert_eq!(sea.then("/move from:Otter to:K4 facing:SE").pose("Otter"), "K4 SE");
}

#[test]
fn contact_needs_her_bow_toward_the_targets_hex() {
    let (sea, abeam) =
        (Sea::with("red Curlew E7 N, blue Meermin F4 N"), "/move from:Curlew to:E5 facing:N target:Meermin");
    sea.refuses(abeam, 18, "facing NE, toward Meermin");
    assert_eq!(sea.then("/move from:Curlew to:E5 target:Meermin; /board [3 3]").pose("Curlew"), "E5 NE");
    assert_eq!(sea.under_looser_rules().then(abeam).then("/board [3 3]").pose("Curlew"), "E5 N");
}

#[test]
fn the_loser_may_board_in_her_own_turn() {
    let sea = grappled("2").then("/board [4 3]; /pass; /end; /board from:Meermin [4 3]; /take spoils:gold");
    assert_eq!(sea.ship("Meermin").hold.gold(), 6);
}
