//! Orders as people write them, and what they read.

use privateer_rules::dice::Seeded;
use privateer_rules::{Order, Seat, Weight};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use crate::setup::{Raid, loyalists, privateers};

#[test]
fn case_spacing_the_slash_and_unique_prefixes_are_forgiven() {
    let game = privateers("Town: privateers = 3");
    for order in
        ["/MOVE From: town   TO :wOOds count: 2", "  mo count:2 to:Wo f:To", "/move\tfrom:“Town” to:Wóods count:2"]
    {
        game.then(order).has("Woods", "2 privateer");
    }
}

#[test]
fn an_option_with_one_legal_value_may_be_left_out() {
    let game = privateers("Town: privateers = 3; North: loyalists = 1; Woods: loyalists = 1");
    game.then("move to:Beach").has("Beach", "3 privateer");
    game.then("shoot target:Woods [1 1 1]");
    assert_eq!(game.refusal("shoot").reason, "Say which with target: Woods or North.");
    assert_eq!(game.refusal("move").reason, "Say which with from: Town or Hero.");
}

#[test]
fn plain_soldiers_go_first_unless_the_order_says() {
    let game = loyalists("Town: loyalists = 2, highlanders = 2");
    game.then("move to:Woods count:3").has("Woods", "2 loyalist, 1 highlander");
    game.then("move to:Woods count:2 highlanders:2").has("Woods", "2 highlander");
    game.then("move to:Woods highlanders:0").has("Woods", "2 loyalist");
    game.refuses("move from:Town to:Woods count:3 highlanders:0", 3, "from 1 to 2").refuses(
        "move from:Town to:Woods highlanders:3",
        3,
        "is too many",
    );
}

#[test]
fn a_miswritten_order_is_told_how_to_mend_it() {
    let game = privateers("Town: privateers = 3");
    for (order, advice) in [
        ("move from:Twon to:Woods", "Did you mean Town?"),
        ("move from:Town to:B", "“B” could be Beach, Bay or Boat."),
        ("move form:Town", "Did you mean from?"),
        ("move Town Woods", "needs an option's name"),
        ("move from:Town from:Town", "given twice"),
        ("move from: to:Woods", "has no value"),
        ("move to:Woods count:two", "whole number"),
        ("end now:please", "takes no options"),
        ("shoot", "No /shoot is possible now. You can /move or /end."),
        ("activate [x]", "not a face"),
    ] {
        let reason = game.refusal(order).reason;
        assert!(reason.contains(advice), "{order}: {reason}");
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn any_text_is_a_legal_order_or_a_refusal(
        text in "/?(move|shoot|retreat|plunder|\\PC{0,4})( (from|to|target|count|loot|highlanders|civilians|\\PC{0,3}):(Town|Hero|Boat|North|off|[0-9]{1,3}|\\PC{0,5})){0,4}"
    ) {
        let state = privateers("Town: privateers = 3, loot = 1; North: loyalists = 1").state();
        match text.parse::<Order>().and_then(|order| state.apply(Seat(0), &order, &mut Seeded::new(0))) {
            Ok(step) => prop_assert!(state.legal(Seat(0)).contains(&step.order)),
            Err(illegal) => prop_assert!(!illegal.reason.is_empty()),
        }
    }
}

#[test]
fn the_story_of_a_melee_says_who_won_each_pair() {
    let game = privateers("Beach: privateers = 5; Town: loyalists = 4, highlanders = 1");
    game.then("move from:Beach to:Town [6 2  5 4  3 3  3 4  1 2]").tells(
        "The Loyalists held Town, and 1 privateer and 1 Highlander fell. The attackers' [6] cut down [2+1], \
         [5] beat [4], [3] tied with [3], [3] lost to [4], [1] fell to [2].",
    );
    privateers("Beach: privateers = 1; Fort: loyalists = 1")
        .then("move from:Beach to:Fort [5 4]")
        .tells("[5] could not dislodge [4]");
}

#[test]
fn what_is_won_or_lost_outweighs_a_miss_and_a_miss_a_march() {
    let game = privateers("Town: privateers = 3, loot = 1");
    let weight = |game: &Raid| game.scenario.weight(game.events.last().unwrap());
    assert_eq!(weight(&game.then("plunder")), Weight::Outcome);
    assert_eq!(weight(&game.then("move from:Town to:Woods")), Weight::Routine);
    let game = privateers("Town: privateers = 3; Woods: loyalists = 1");
    assert_eq!(weight(&game.then("shoot from:Town count:1 [1]")), Weight::Notable);
}
