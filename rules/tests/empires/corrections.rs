//! Where version 1 of the rules was wrong. Each case is played under both versions, as old steps must still replay.

use privateer_rules::Strategy;
use privateer_rules::empires::TITLE;
use privateer_rules::empires::Unit::{Frigate, Guard};

use crate::setup::Game;

impl Game {
    fn under_version_1(&self) -> Self {
        let mut old = self.clone();
        old.scenario = self.scenario.under_rules(1).unwrap();
        old
    }
}

#[test]
fn there_are_two_versions_of_the_rules() {
    let scenario = TITLE.built_in("trade-war").unwrap();
    assert_eq!([0, 1, 2, 3].map(|version| scenario.under_rules(version).is_some()), [false, true, true, false]);
}

/// Decatur and the Marines beside Jackson's corps in New York, facing Montreal.
fn two_generals() -> Game {
    let mut game = Game::at_war();
    game.troops("usa", "USMC", "New York", &[(Guard, 3)]).infantry("usa", "I", "New York", 5);
    game.infantry("canada", "I", "Montreal", 8).depot("usa", "New York").depot("canada", "Montreal");
    game.play("/lead leader:Decatur to:USMC; /lead leader:Jackson to:Corps I");
    game
}

#[test]
fn decatur_commands_no_battle_that_another_corps_is_in_but_still_commits_the_marines() {
    let mut game = two_generals();
    game.play("/stance from:USMC stance:commit; /march from:USMC to:Montreal");
    game.clone().close(&[1; 10]).tells("USA under Decatur with 3 factors");
    game.play("/march from:Corps I to:Montreal");
    game.under_version_1().close(&[1; 10]).tells("USA under Decatur with 8 factors");
    game.clone().close(&[1; 10]).tells("USA under Jackson with 8 factors, guards committed");
    game.play("/lead leader:Jackson to:reserve").close(&[1; 10]).tells("USA with 8 factors, guards committed, [1 1 1]");
}

#[test]
fn decatur_does_not_lead_an_armys_withdrawal() {
    let mut game = two_generals();
    game.play("/stance from:USMC stance:withdraw; /stance from:Corps I stance:withdraw");
    game.turn("britain").play("/march from:Canada Corps I to:New York");
    game.under_version_1().close(&[1]).tells("[1, needing 1 or less]");
    game.close(&[3]).tells("slips away from New York [3, needing 3 or less]");
}

#[test]
fn a_privateers_blockade_does_not_stop_a_fleet_that_comes_in() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Eastern Seaboard").play("/blockade from:Dart target:Washington");
    game.turn("usa").fleet("usa", "I", "Caribbean", &[(Frigate, 5)]);
    let old = game.under_version_1().then("/sail from:Fleet I to:Washington [3]");
    assert_eq!(old.fleet_is("usa", "I"), "5 frigates in Eastern Seaboard");
    assert_eq!(game.play("/sail from:Fleet I to:Washington").fleet_is("usa", "I"), "5 frigates in Washington");
}

/// Yankee escorts America North from the Eastern Seaboard. Dart raids it in the North Atlantic, beside a British fleet.
fn raid_in_a_shut_box() -> Game {
    let mut game = Game::at_sea();
    game.privateer("Yankee", "Eastern Seaboard").turn("usa").play("/escort from:Yankee target:America North");
    game.turn("britain").fleet("britain", "I", "North Atlantic", &[(Frigate, 3)]);
    game.privateer("Dart", "North Atlantic").play("/raid from:Dart target:America North (USA)");
    game
}

#[test]
fn an_escort_neither_stops_a_raid_nor_fires_in_a_box_that_is_shut_to_her() {
    let mut game = raid_in_a_shut_box();
    let old = game.under_version_1().then("/end [4 1 6 2]");
    assert_eq!((old.lost("America North (USA)"), old.privateer_is("Dart").as_str()), (0, "North Atlantic, disabled"));
    assert_eq!(game.end(&[4]).lost("America North (USA)"), 4);
}

#[test]
fn an_escort_meets_the_first_raider_whose_box_is_open_to_her() {
    let mut game = raid_in_a_shut_box();
    // Dart raids; the escort stops Lively; then Lively and Yankee fire.
    game.privateer("Lively", "Atlantic Europe").play("/raid from:Lively target:America North (USA)");
    game.end(&[3, 4, 1, 6, 2]);
    assert_eq!(
        [game.privateer_is("Dart"), game.privateer_is("Lively")],
        ["North Atlantic", "Atlantic Europe, disabled"]
    );
    assert_eq!(game.lost("America North (USA)"), 3);
}

#[test]
fn the_computer_fears_an_escort_only_where_she_can_operate() {
    for is_shut in [false, true] {
        let mut game = Game::at_war();
        game.turn("britain").privateer("Dart", "North Atlantic").play("/raid from:Dart target:America North (USA)");
        game.fleet("britain", "I", if is_shut { "Quebec" } else { "Portsmouth" }, &[(Frigate, 3)]);
        game.privateer("Yankee", "Eastern Seaboard").turn("usa");
        let escorted = game.then("/escort from:Yankee target:America North");
        let [before, after] = [&game, &escorted].map(|it| it.game().evaluate(&it.at, it.side("britain")));
        assert_eq!(after < before, !is_shut, "{before}, then {after}");
    }
}

#[test]
fn a_privateer_that_a_blockade_keeps_in_port_is_repaired() {
    let mut game = Game::at_sea();
    game.privateer("Dart", "Caribbean").play("/blockade from:Dart target:Mexico");
    game.turn("spain").privateer("Rayo", "Mexico").disable("Rayo");
    let stopped = "/sail from:Rayo to:Sargasso [2]; /end";
    assert_eq!(game.under_version_1().then(stopped).privateer_is("Rayo"), "Mexico, disabled");
    assert_eq!(game.then(stopped).privateer_is("Rayo"), "Mexico");
    assert_eq!(game.then("/sail from:Rayo to:Florida [3]; /end").privateer_is("Rayo"), "Florida, disabled");
}
