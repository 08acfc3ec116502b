//! The computer player, and the odds that it quotes.

use privateer_rules::dice::Seeded;
use privateer_rules::land_on_fire::{Action, Command, GOVERNMENT, LandOnFire, TITLE};
use privateer_rules::{Game, Level, Odds, Silent, Strategy};

use crate::setup::{ISLAND, Test, ireland, ireland_with_risings};

fn odds(test: &Test, order: &str) -> Option<Odds> {
    test.state().odds(test.scenario.lineup().all_seats(), &order.parse().unwrap()).unwrap()
}

fn choice(test: &Test, general: &str) -> String {
    test.state().choose(test.general(general).seat(), Level::Hard, 1).unwrap().to_string()
}

#[test]
fn the_odds_of_battle_match_a_sample() {
    const ROUNDS: u16 = 20_000;
    let mut test = ireland().general_in("Moore", "Navan").regiments("Moore", 3).invader("Hoche", "Navan", 4);
    test.army("Moore").extra_battle_dice = 3;
    let test = test.rebels("Navan", "Jacobins", 3);
    let (moore, mut dice, mut totals) = (test.general("Moore"), Seeded::new(1), [0_u32; 4]);
    for _ in 0..ROUNDS {
        let mut at = test.at.clone();
        test.game()
            .apply(&mut at, moore.seat(), Action::Command(moore, Command::Engage), &mut dice, &mut Silent)
            .unwrap();
        let (strength, regiments) = (at.invasion.map_or(0, |invasion| invasion.strength), at[moore].regiments);
        let seen = [u8::from(strength == 0), u8::from(regiments == 0), 4 - strength, 3 - regiments];
        totals.iter_mut().zip(seen).for_each(|(total, seen)| *total += u32::from(seen));
    }
    let Odds { chances, averages } = odds(&test, "/engage").unwrap();
    assert_eq!(chances.len() + averages.len(), totals.len());
    for ((label, exact), total) in chances.iter().chain(&averages).zip(totals) {
        let sampled = f64::from(total) / f64::from(ROUNDS);
        assert!((exact - sampled).abs() < 0.02, "{label}: {exact} against {sampled}");
    }
    // Four or more of six dice at 4+.
    assert!(chances[0].0 == "Hoche is destroyed" && (chances[0].1 - 22.0 / 64.0).abs() < 1e-12);
}

#[test]
fn suppression_has_no_odds_to_confirm() {
    assert_eq!(odds(&ireland().rebels("Birr", "Defenders", 1), "/suppress from:Moore"), None);
}

#[test]
fn it_loads_its_guns_and_fights_an_invader_at_the_gates() {
    let mut test = ireland().general_in("Moore", "Navan").holding("Moore", "Artillery", 1).invader("Hoche", "Navan", 5);
    assert_eq!(choice(&test, "Moore"), "/play from:Moore card:Artillery");
    test.play("/play card:Artillery");
    assert_eq!(choice(&test, "Moore"), "/engage from:Moore");
}

/// With no risings it has no net, and with two it has.
#[test]
fn it_marches_to_save_the_capital() {
    for risings in [0, 2] {
        let mut test = ireland_with_risings(risings).rebels("Dublin", "Jacobins", 4).rebels("Galway", "Whiteboys", 2);
        for other in ["Abercromby", "Cornwallis", "Moore"] {
            test.army(other).action_points = 0;
        }
        assert_eq!(test.game().trained().is_some(), risings > 0);
        assert_eq!(choice(&test, "Lake"), "/move from:Lake to:Dublin");
    }
}

#[test]
fn it_hands_guns_to_the_best_gunner_who_keeps_them() {
    let mut test = ireland().holding("Lake", "Artillery", 1);
    assert_eq!(choice(&test, "Lake"), "/give from:Lake to:Moore card:Artillery");
    test.play("/give to:Moore");
    assert!(!choice(&test, "Moore").starts_with("/give"));
}

#[test]
fn its_candidates_are_legal_whatever_the_other_generals_do() {
    for (text, games) in [(TITLE.scenarios[0].text, 20), (ISLAND, 100)] {
        let game = LandOnFire::from_toml(text).unwrap();
        for seed in 0..games {
            let mut dice = Seeded::new(seed);
            let mut at = game.start(&mut dice, &mut Silent);
            while let waiting @ [_, ..] = &game.status(&at).waiting().iter().collect::<Vec<_>>()[..] {
                let (seat, mut legal, mut candidates) = (waiting[dice.below(waiting.len())], Vec::new(), Vec::new());
                game.legal(&at, seat, &mut legal);
                game.candidates(&at, seat, &mut candidates);
                assert!(candidates.iter().all(|action| legal.contains(action)), "{candidates:?} at {at:?}");
                let prospects = game.evaluate(&at, GOVERNMENT);
                assert!(0.0 < prospects && prospects < 1.0);
                let action = if dice.below(3) == 0 { legal[dice.below(legal.len())] } else { candidates[0] };
                game.apply(&mut at, seat, action, &mut dice, &mut Silent).unwrap();
            }
        }
    }
}

#[test]
fn it_wins_games_that_random_play_loses() {
    let scenario = TITLE.built_in("easy").unwrap();
    let wins =
        |level| (0..12).filter(|&seed| scenario.play_out(&[level], seed).outcome.winner == Some(GOVERNMENT)).count();
    assert!(wins(Level::Normal) >= 7 && wins(Level::Random) <= 1);
}

#[test]
fn normal_wins_clearly_more_often_than_easy() {
    let scenario = TITLE.built_in("standard").unwrap();
    let wins =
        |level| (0..40).filter(|&seed| scenario.play_out(&[level], seed).outcome.winner == Some(GOVERNMENT)).count();
    let (easy, normal) = (wins(Level::Easy), wins(Level::Normal));
    assert!(easy > 0 && normal >= easy + 6, "{easy} and {normal}");
}
