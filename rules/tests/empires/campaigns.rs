//! The short campaigns and the first scenario.

use privateer_rules::empires::{Contest, Empires, TITLE};

use crate::setup::Game;

pub const SHORT_CAMPAIGNS: [&str; 4] = ["new-republic", "jefferson", "manifest-destiny", "madisons-war"];

#[test]
fn each_phase_has_a_short_campaign_for_two_three_and_four_powers() {
    for (id, phase) in SHORT_CAMPAIGNS.into_iter().zip([1789..1795, 1795..1805, 1805..1812, 1812..1816]) {
        for (prefix, suffix, powers) in
            [("", "", 2), ("", "-3", 3), ("", "-4", 4), ("even-", "-3", 3), ("even-", "-4", 4)]
        {
            let game = Game::new(&format!("{prefix}{id}{suffix}"));
            let rules = game.game();
            assert_eq!((rules.contest(), rules.players().ids().len()), (Contest::Campaign, powers), "{id}{suffix}");
            assert!([1, rules.turns()].iter().all(|&round| phase.contains(&rules.date(round).year)), "{id}{suffix}");
            assert!(2 * rules.turns() <= 50, "two players hand over at most 50 times");
            assert_eq!(rules.players()[game.side("usa")].goal, Some(765 * rules.turns() / 108));
            assert!(rules.players().values().any(|player| player.purses.len() > 1), "{id}{suffix} has a colony");
        }
    }
}

#[test]
fn the_even_campaign_changes_only_the_goals_that_the_supplement_does_not_give() {
    let (plain, even) = (Game::new("campaign"), Game::new("even-campaign"));
    let goals = |game: &Game| ["usa", "britain"].map(|id| game.game().players()[game.side(id)].goal);
    assert_eq!((&even.at, even.game().turns()), (&plain.at, plain.game().turns()));
    assert_eq!(goals(&even)[0], Some(765));
    assert!(goals(&even)[1] > goals(&plain)[1]);
}

#[test]
fn the_list_of_scenarios_is_no_list_of_pairings() {
    let listed: Vec<_> = TITLE.listed().map(|built_in| built_in.id).collect();
    assert_eq!(
        listed,
        [
            &["trade-war", "first-cruise", "even-trade-war"][..],
            &SHORT_CAMPAIGNS,
            &["war-of-1812", "even-war-of-1812", "campaign"]
        ]
        .concat()
    );
}

#[test]
fn a_campaign_can_start_at_war_and_with_provinces_that_score_nothing() {
    let mut game = Game::new("manifest-destiny-3");
    let [usa, britain, spain] = ["usa", "britain", "spain"].map(|id| game.side(id));
    assert!(game.at.at_war(usa, spain) && game.at.at_war(spain, usa) && !game.at.at_war(usa, britain));
    assert_eq!(game.owner("Louisiana"), "USA");
    assert_eq!(game.power("usa").square.victory_points(), game.game().scoring_rate(&game.at, usa));
}

#[test]
fn taking_montreal_makes_the_usa_dominant_in_madisons_war() {
    let mut game = Game::bare("madisons-war");
    game.infantry("usa", "I", "New York", 5).depot("usa", "New York").turn("usa");
    game.refuses("/promote leader:Scott", 32, "Hold all the provinces");
    game.play("/march from:Corps I to:Montreal").close(&[]).turn("usa").play("/promote leader:Scott");
}

#[test]
fn where_dominance_is_out_of_reach_the_refusal_says_so() {
    let is_out_of_reach = |id: &&str| {
        let scenario = TITLE.built_in(id).unwrap();
        let game: &Empires = scenario.of().unwrap();
        game.has_land() && game.players().ids().any(|side| !game.closed_to_dominance(side).is_empty())
    };
    let ids: Vec<_> = TITLE.scenarios.iter().map(|built_in| built_in.id).filter(is_out_of_reach).collect();
    assert_eq!(ids, ["new-republic", "jefferson", "manifest-destiny", "war-of-1812", "even-war-of-1812"]);
    Game::new("war-of-1812").turn("usa").refuses("/promote leader:Scott", 32, "leaves out Florida and Louisiana");
    Game::new("jefferson").turn("usa").refuses("/promote leader:Jackson", 32, "leaves out Quebec and Montreal");
}

#[test]
fn the_first_cruise_has_privateers_alone() {
    let mut game = Game::new("first-cruise");
    game.refuses("/build unit:frigate", 21, "Fleet I");
    game.play("/build unit:privateer; /sail from:Dart to:Baltic; /raid from:Dart target:Baltic").end(&[5]);
    assert_eq!(game.lost("Baltic (USA)"), 5);
}
