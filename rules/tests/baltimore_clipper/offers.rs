//! The order panel.

use privateer_rules::baltimore_clipper::TITLE;
use privateer_rules::{Press, TappedGame};

use crate::harness::offers;
use crate::setup::{Chase, alongside, corner_to_corner, scenario};

fn quick_labels(game: &Chase) -> Vec<String> {
    game.state().quick_offers().into_iter().map(|offer| offer.label).collect()
}

fn automatic(game: &Chase) -> Option<String> {
    game.state().automatic(game.state().status().waiting()).map(|(_, order)| order.to_string())
}

#[test]
fn the_panel_holds_on_the_built_in_board_and_the_smallest_and_largest() {
    offers::hold(&TITLE.default_scenario(), 30, 100, 1);
    for (columns, rows) in [(2, 3), (4, 4), (25, 25)] {
        offers::hold(&scenario(columns, rows), 8, 100, 1);
    }
}

#[test]
fn no_tap_goes_to_looking_or_confirming() {
    for seed in 0..6 {
        let game = TappedGame::seeded(&TITLE.default_scenario(), seed, u32::MAX);
        assert!(game.presses.iter().all(|(_, press, _)| matches!(press, Press::Open | Press::Give(_))), "seed {seed}");
    }
}

#[test]
fn a_lone_roll_and_a_lone_line_take_no_tap() {
    let game = Chase::set_out(["A1", "E5", "F5"], 1);
    assert_eq!(automatic(&game).unwrap(), "/activate");
    assert_eq!(automatic(&game.then("/activate [5]")).unwrap(), "/move to:F1");
    assert_eq!(automatic(&game.then("/activate [2]")), None);
}

#[test]
fn the_turn_message_asks_which_british_ship_rolls_and_offers_the_shot_with_it() {
    assert_eq!(quick_labels(&Chase::set_out(["A1", "E5", "F5"], 6)), ["Roll for the Navy", "Roll for the Merchant"]);
    assert_eq!(quick_labels(&alongside()), ["Fire, then roll for the Navy", "Fire, then roll for the Merchant"]);
    assert_eq!(alongside().offer_called("Fire, then roll for the Navy").detail, "50% to sink her, 3.0 hits on average");
}

#[test]
fn a_line_says_what_it_brings_and_risks() {
    let game = Chase::set_out(["B1", "A5", "F5"], 1).then("/activate [3]");
    assert_eq!(
        game.proposals_of("Clipper"),
        ["Sail north-east to E4 and capture the Merchant", "Sail north to B4 and fire on the Navy", "Sail east to E1"]
    );
    assert!(game.offer_called("Sail east to E1").detail.starts_with("Out of the Navy's reach"));
    // The Navy passes next to B4 on a roll of 1 to 4, and half of her shots fill 4 segments.
    assert!(
        game.offer_called("Sail north to B4 and fire on the Navy")
            .detail
            .ends_with("67% to be fired on, 33% to be sunk")
    );
}

#[test]
fn the_merchants_risk_is_the_share_of_the_clippers_rolls_that_can_take_her() {
    let game = Chase::set_out(["A1", "A5", "F5"], 6).then("/activate from:Navy [6]; /activate [2]");
    let clipper_to_roll = game.then("/move to:D5");
    let captures = |roll: &u8| {
        let rolled = clipper_to_roll.then(&format!("/activate [{roll}]"));
        rolled.first_page().offers().any(|offer| offer.label.ends_with("capture the Merchant"))
    };
    assert_eq!((1..=6).filter(captures).count(), 2);
    assert!(game.offer_called("Sail west to D5").detail.starts_with("Risk: 33% that the Merchant is captured"));
    assert!((clipper_to_roll.state().attacks()[0].odds.chances[0].1 - 2.0 / 6.0).abs() < 1e-9);
}

#[test]
fn nothing_threatens_the_last_move_of_the_game() {
    let round = "/activate [6]; /activate from:Navy [6]; /activate [6];";
    let game = Chase::set_out(["A1", "A5", "F5"], 1).then(&round.repeat(2));
    let game = game.then("/activate [6]; /activate from:Merchant [2]");
    assert!(game.offer_called("Sail west to D5").detail.starts_with("The Clipper cannot reach the Merchant"));
}

#[test]
fn sailing_the_merchant_into_capture_is_confirmed() {
    let game = Chase::set_out(["A1", "F5", "B5"], 6).then("/activate from:Merchant [3]");
    assert!(game.offer_called("Sail south to B2 and be captured").warning.is_some());
    assert_eq!(game.offer_called("Sail east to E5").warning, None);
}

#[test]
fn the_navy_is_told_why_she_cannot_fire_across_a_corner() {
    let barred = corner_to_corner().then("/activate [6]").first_page().barred;
    assert_eq!(barred[0].label, "Fire on the Clipper");
    assert!(barred[0].reason.contains("cannot fire diagonally"));
}

#[test]
fn a_turn_takes_at_most_two_taps() {
    let games: Vec<_> = (0..40).map(|seed| TappedGame::seeded(&TITLE.default_scenario(), seed, u32::MAX)).collect();
    let taps: usize = games.iter().map(|game| game.presses.len()).sum();
    let turns: u32 = games.iter().map(|game| game.turns).sum();
    assert!(taps <= 2 * turns as usize, "{taps} taps in {turns} turns");
}
