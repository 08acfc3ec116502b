//! The computer player and the odds.

use privateer_rules::baltimore_clipper::{BaltimoreClipper, Ship, TITLE};
use privateer_rules::dice::Seeded;
use privateer_rules::{Level, Order, Side};

use crate::setup::{Chase, FILE};

fn choice(game: &Chase, seed: u64) -> String {
    let seat = game.state().status().waiting().first().unwrap();
    game.state().choose(seat, Level::Normal, seed).unwrap().to_string()
}

#[test]
fn the_odds_of_a_shot_match_a_sample() {
    const SHOTS: u32 = 6000;
    let scenario = TITLE.load(&FILE.replace("fire = [1, 2, 3, 4, 5, 6]", "fire = [1, 0, 3, 3, 5, 9]")).unwrap();
    let alongside =
        Chase::on(&scenario, "/place to:B1; /place to:B5; /place to:F5 [1]; /activate [3]; /move to:B4 [6]");
    let answered = alongside.then("/activate from:Navy [6]; /activate [6]");
    for (game, target, left) in [(alongside, Ship::Clipper, 4), (answered, Ship::Navy, 3)] {
        let (state, shoot) = (game.state(), Order::new("shoot"));
        let (seats, mut dice, mut sinkings, mut hits) = (state.status().waiting(), Seeded::new(1), 0, 0);
        for _ in 0..SHOTS {
            let after = state.apply(seats, &shoot, &mut dice).unwrap().after;
            let (rules, at) = after.of::<BaltimoreClipper>().unwrap();
            sinkings += u32::from(after.status().outcome().is_some());
            hits += u32::from(left - rules.hits_left(at, target).unwrap());
        }
        let odds = state.odds(seats, &shoot).unwrap().unwrap();
        assert_eq!(odds.chances[0].0, format!("The {} sinks", target.name()));
        assert!((odds.chances[0].1 - f64::from(sinkings) / f64::from(SHOTS)).abs() < 0.025, "{odds:?}");
        assert!((odds.averages[0].1 - f64::from(hits) / f64::from(SHOTS)).abs() < 0.08, "{odds:?}");
    }
}

#[test]
fn a_move_has_no_odds_to_confirm_even_if_it_fires() {
    let game = Chase::set_out(["B1", "B5", "F5"], 1).then("/activate [3]");
    assert_eq!(game.state().odds(game.state().status().waiting(), &"/move to:B4".parse().unwrap()), Ok(None));
}

#[test]
fn the_clipper_takes_a_capture_and_otherwise_keeps_from_under_the_guns() {
    for seed in 0..3 {
        assert_eq!(choice(&Chase::set_out(["B1", "B5", "F5"], 1).then("/activate [3]"), seed), "/move to:E4");
        assert_ne!(choice(&Chase::set_out(["C1", "C5", "A5"], 1).then("/activate [3]"), seed), "/move to:C4");
    }
}

#[test]
fn the_navy_closes_to_fire_and_the_merchant_shuns_capture() {
    for seed in 0..3 {
        let navy = Chase::set_out(["B1", "B5", "F5"], 6).then("/activate from:Navy [3]");
        assert_eq!(choice(&navy, seed), "/move to:B2");
        let merchant = Chase::set_out(["A1", "F5", "B5"], 6).then("/activate from:Merchant [3]");
        assert_eq!(choice(&merchant, seed), "/move to:E5");
    }
}

#[test]
fn normal_beats_random_with_either_side() {
    let scenario = TITLE.default_scenario();
    for (side, players) in [(0, [Level::Normal, Level::Random]), (1, [Level::Random, Level::Normal])] {
        let wins = (0..10).filter(|&seed| scenario.play_out(&players, seed).outcome.winner == Some(Side(side))).count();
        assert!(wins >= 7, "side {side} won {wins} of 10");
    }
}
