//! The order panel.

use privateer_rules::privateers_war::TITLE;
use privateer_rules::{Barred, Seat, TappedGame};

use crate::harness::offers;
use crate::setup::{CROWDED, Raid, boat_to_move, loyalists, opening, privateers, scenario};

fn orders(game: &Raid, label: &str) -> Vec<String> {
    game.offer_called(label).orders.iter().map(ToString::to_string).collect()
}

fn detail(game: &Raid, label: &str) -> String {
    game.offer_called(label).detail
}

fn warning(game: &Raid, label: &str) -> Option<String> {
    game.offer_called(label).warning
}

fn barred(game: &Raid, actor: &str) -> Vec<String> {
    game.page_of(actor).barred.into_iter().map(|Barred { label, reason }| format!("{label}: {reason}")).collect()
}

#[test]
fn the_panel_holds_on_the_built_in_boards() {
    for built_in in TITLE.scenarios {
        offers::hold(&TITLE.load(built_in.text).unwrap(), 2, 120, 12);
    }
}

#[test]
fn the_panel_holds_on_a_crowded_board() {
    offers::hold(&scenario(CROWDED), 8, 60, 5);
}

#[test]
fn a_turn_on_herring_cove_takes_six_taps_or_fewer() {
    let games = [0, 1, 2].map(|seed| TappedGame::seeded(&TITLE.default_scenario(), seed, u32::MAX));
    let (taps, turns): (usize, u32) =
        games.iter().fold((0, 0), |(taps, turns), game| (taps + game.presses.len(), turns + game.turns));
    assert!(taps <= 6 * turns as usize, "{taps} taps in {turns} turns");
}

#[test]
fn one_tap_on_the_turn_message_places_both_sloops_if_they_are_alike() {
    let quick = Raid::start(&TITLE.default_scenario(), &[]).state().quick_offers();
    assert_eq!(quick.len(), 3);
    assert_eq!(quick[0].label, "Hero to Anchorage and Swallow to North Offing");
    assert_eq!(quick[0].detail, "Anchorage has a beach at Spruce Head · North Offing has no beach");
    assert_eq!(opening("Hero: crew = 2; Swallow: crew = 3").proposals_of("Hero"), ["Hero to Offing", "Hero to Deep"]);
}

#[test]
fn an_attack_is_offered_whole_with_its_odds() {
    let game = privateers("Beach: privateers = 6; Fort: loyalists = 1");
    assert_eq!(orders(&game, "Attack Fort with 6"), ["/move from:Beach to:Fort count:6"]);
    assert_eq!(detail(&game, "Attack Fort with 6"), "34% to beat 1 Loyalist · 9% to lose a man or more");
    assert_eq!(warning(&game, "Attack Fort with 6"), None);
    assert!(game.proposals_of("Beach").contains(&"Attack Fort with 2 of 6".to_owned()));
    assert_eq!(barred(&game, "Beach"), ["Shoot at Fort: The blockhouse cannot be shot at, only stormed."]);
}

#[test]
fn a_landing_leaves_a_crew_and_stranding_the_sloop_is_confirmed() {
    let game = privateers("Hero: crew = 10, at = 'Bay'");
    assert_eq!(game.proposals_of("Hero")[..2], ["Land at Beach with 8 of 10", "Land at North with 8 of 10"]);
    assert_eq!(warning(&game, "Land at Beach with 8 of 10"), None);
    assert!(warning(&game, "Land at Beach with 9 of 10").unwrap().contains("stranded"));
    assert_eq!(warning(&privateers("Hero: crew = 1, at = 'Bay'"), "Land at Beach with 1"), None);
}

#[test]
fn the_panel_opens_on_plunder_and_then_on_bringing_it_aboard() {
    let game = privateers("Woods: privateers = 9; Beach: privateers = 3, loot = 2; Hero: crew = 2, at = 'Bay'");
    assert_eq!(game.first_page().name, "3 privateers at Beach");
    assert_eq!(game.proposals_of("Beach")[..2], ["Plunder 2 loot", "Plunder 1 loot"]);
    assert_eq!(orders(&game, "Plunder 2 loot"), ["/plunder from:Beach"; 2]);
    let game = game.then("plunder; plunder; end; activate [1]; activate [2]");
    assert_eq!(game.first_page().offers().next().unwrap().label, "Go aboard Hero with 3, carrying 2 loot");
    assert!(detail(&game, "Go aboard Hero with 3, carrying 2 loot").starts_with("Score rises to 2 (4 wins) · Costs 2"));
    assert!(detail(&game, "March to Town with 3").starts_with("Abandons 2 loot"));
}

#[test]
fn a_missing_order_is_shown_with_its_reason() {
    let game = privateers("Town: privateers = 3, loot = 2; Woods: loyalists = 1");
    assert_eq!(barred(&game, "Town"), ["Plunder: The soldiers at Woods are next to Town. Drive them off first."]);
    let game = opening("Hero: crew = 4, at = 'Bay'; Fort: loyalists = 1").then("activate [1]");
    let [land, sail] = &barred(&game, "Hero")[..] else { panic!("two orders are barred") };
    assert!(land.starts_with("Land: ") && land.contains("costs 2"), "{land}");
    assert!(sail.starts_with("Sail to Cove: The battery covers Cove"), "{sail}");
}

#[test]
fn a_move_gives_the_odds_that_the_rules_give_when_the_attacks_are_made() {
    let game = privateers("Beach: privateers = 2; Woods: loyalists = 1");
    assert_eq!(
        detail(&game, "March to Town with 2"),
        "Risk: 1 soldier from Woods, 25% to drive you out · 58% to take Woods next turn"
    );
    let game = game.then("move from:Beach to:Town; end; activate [1]");
    assert!(detail(&game, "Attack Town with 1").starts_with("25% to beat 2 privateers"));
    assert!(detail(&game.then("end; activate [1]"), "Attack Woods with 2").starts_with("58% to beat 1 Loyalist"));
}

#[test]
fn soldiers_are_told_what_a_move_guards_and_exposes() {
    let game = loyalists("Beach: loot = 2; Fort: loyalists = 1; Woods: loyalists = 2");
    assert!(detail(&game, "March to South with 1").starts_with("Leaves the gun unmanned · Opens Beach to plunder"));
    let game = game.then("move from:Fort to:South");
    assert!(detail(&game, "March to Town with 1 of 2").starts_with("Stops plunder at Beach"));
}

#[test]
fn leaving_the_board_is_confirmed_except_for_civilians() {
    let game =
        privateers("Hero: crew = 2, at = 'Deep', loot = 4; Swallow: crew = 9, at = 'Cove'; Woods: privateers = 2");
    assert_eq!(game.proposals_of("Hero")[0], "Sail away for good");
    assert_eq!(
        warning(&game, "Sail away for good").unwrap(),
        "Hero can never come back, and you have 2 privateers ashore."
    );
    assert_eq!(warning(&game, "Leave the board with 2").unwrap(), "You will lose 2 privateers for good.");
    let last = privateers("Hero: crew = 2, at = 'Deep', loot = 1");
    assert_eq!(warning(&last, "Sail away for good").unwrap(), "This ends the game with a score of 1: it is a draw.");
    assert_eq!(warning(&loyalists("North: civilians = 2"), "Send 2 civilians off the board to safety"), None);
}

#[test]
fn ending_the_turn_is_confirmed_only_with_much_unspent() {
    let ending = |forces, orders| warning(&opening(forces).then(orders), "End turn");
    assert!(ending("Town: privateers = 2", "activate [3]").unwrap().starts_with("You have 3 activations left"));
    assert_eq!(ending("Town: privateers = 2", "activate [2]"), None);
    assert_eq!(ending("Town: privateers = 2", "activate [6]; move from:Town to:Woods"), None);
    assert_eq!(ending("Town: privateers = 2, loot = 1", "activate [1]").unwrap(), "You can still plunder Town.");
    assert!(ending("Town: loyalists = 1", "activate [1]; end; activate [6]").unwrap().contains("reinforcements"));
}

#[test]
fn a_retreat_is_answered_whole_from_the_turn_message() {
    let game = privateers("Beach: privateers = 2; North: loyalists = 2").then("shoot from:Beach [5 6]");
    let labels: Vec<_> = game.state().quick_offers().into_iter().map(|offer| offer.label).collect();
    assert_eq!(labels, ["Fall back to Woods", "Fall back to Town"]);
    assert_eq!(orders(&game, "Fall back to Town"), ["/retreat to:Town count:2"]);
    assert_eq!(warning(&game, "Flee the board").unwrap(), "You will lose 2 Loyalists for good.");
}

#[test]
fn the_odds_list_the_attacks_of_both_sides() {
    let game = boat_to_move("Hero: crew = 2, at = 'Bay'");
    let attacks: Vec<_> = game.state().attacks().into_iter().map(|attack| (attack.by.0, attack.label)).collect();
    assert_eq!(attacks[0], (1, "4 Highlanders aboard Boat attacking 2 privateers aboard Hero".to_owned()));
    assert!(attacks.contains(&(0, "2 privateers aboard Hero shooting at 4 Highlanders aboard Boat".to_owned())));
    assert_eq!(game.state().attacks()[0].odds, game.offer_called("Board Hero").odds.unwrap());
}

#[test]
fn the_briefing_says_where_the_loot_is() {
    let game = privateers("Town: privateers = 2, loot = 2; Woods: loot = 1; South: loyalists = 1");
    let game = game.then("move from:Hero to:Offing; end; activate [1]; move from:South to:off; activate [1]; plunder");
    let lines: Vec<_> = game.state().briefing(Seat(1), &[]).iter().map(ToString::to_string).collect();
    assert_eq!(
        lines,
        [
            "Loot being carried: 1 at Town.",
            "Open to plunder: 1 at Woods and 1 at Town.",
            "Time: 2 rounds are left, counting this one."
        ]
    );
}
