use std::collections::HashSet;

use privateer_rules::dice::Seeded;
use privateer_rules::pirates::{Flag, Phase, Pirates, TITLE};
use privateer_rules::{Game, Level, Seat, Silent, Strategy};

use crate::setup::{OPEN_WATER, Sea};

fn choice(sea: &Sea) -> String {
    sea.state().choose(sea.at.decider().seat(), Level::Normal, 1).unwrap().to_string()
}

#[test]
fn candidates_are_few_and_legal_and_any_of_them_bring_the_game_to_an_end() {
    for (seed, built_in) in (0..6).zip(TITLE.scenarios.iter().cycle()) {
        let (game, mut dice) = (Pirates::from_toml(built_in.text).unwrap(), Seeded::new(seed));
        let mut at = game.start(&mut dice, &mut Silent);
        for _ in 0..2000 {
            let Some(seat) = game.status(&at).waiting().first() else { break };
            let (mut legal, mut candidates) = (Vec::new(), Vec::new());
            game.legal(&at, seat, &mut legal);
            game.candidates(&at, seat, &mut candidates);
            assert!((1..=50).contains(&candidates.len()) && candidates.iter().all(|action| legal.contains(action)));
            let worth = game.evaluate(&at, at.decider().side());
            assert!(worth > 0.0 && worth < 1.0, "{worth} at {at:?}");
            game.apply(&mut at, seat, candidates[dice.below(candidates.len())], &mut dice, &mut Silent).unwrap();
        }
        assert!(matches!(at.phase, Phase::Over(_)), "seed {seed}");
    }
}

#[test]
fn normal_beats_random_from_either_side() {
    let scenario = TITLE.default_scenario();
    for seed in 0..4 {
        let winner = |players: [Level; 2]| scenario.play_out(&players, seed).outcome.winner;
        assert_eq!(winner([Level::Normal, Level::Random]), Some(Flag::Red.side()), "seed {seed}");
        assert_eq!(winner([Level::Random, Level::Normal]), Some(Flag::Blue.side()), "seed {seed}");
    }
}

#[test]
fn its_fleet_varies_from_game_to_game() {
    let scenario = TITLE.default_scenario();
    let pick = |seed| scenario.start(&mut Seeded::new(seed)).0.choose(Seat(0), Level::Hard, 0).unwrap();
    assert_eq!((0..30).map(pick).collect::<HashSet<_>>().len(), 4);
}

#[test]
fn it_finishes_a_fleet_that_a_player_began() {
    let mut sea = Sea::load(OPEN_WATER).then("/fleet ship:Ironwood");
    for _ in 0..4 {
        sea = sea.then(&choice(&sea));
    }
    assert_eq!((sea.at.active, sea.at.fleet(Flag::Red).count()), (Flag::Blue, 4));
}

#[test]
fn it_lands_its_gold() {
    let sea = Sea::with("red Curlew D8 NW 4 3");
    assert_eq!(sea.then(&choice(&sea)).gold(), [7, 0]);
}

#[test]
fn it_digs_and_then_loads() {
    let sea = Sea::with("red Curlew G8 N docked");
    assert_eq!(choice(&sea), "/explore from:Curlew");
    assert_eq!(choice(&sea.then("/explore from:Curlew [16 1 1 1]")), "/explore from:Curlew take:gold");
}

#[test]
fn it_sails_to_a_broadside_on_a_rich_ship_and_fires_it() {
    let sea = Sea::with("red Stalwart E10 N, blue Otter F4 NE 4 4 3");
    assert_eq!(choice(&sea.then(&choice(&sea))), "/shoot from:Stalwart target:Otter");
}

#[test]
fn it_holds_return_fire_that_would_end_the_game_while_it_is_behind() {
    let reply = |ships: &str, sinking: &str| {
        let sea = Sea::only(&format!("red Petrel E4 N, blue Walvis G4 N Captain, {ships}"));
        choice(&sea.then(&format!("{sinking}; /shoot from:Petrel target:Walvis")))
    };
    let red_ahead = reply("red Wren R13 N masts=0 4", "/scuttle [6]; /end; /end");
    let blue_ahead = reply("blue Otter R13 N masts=0 4", "/end; /scuttle [6]; /end; /end; /end");
    assert_eq!([red_ahead, blue_ahead], ["/pass", "/shoot from:Walvis target:Petrel"]);
}
