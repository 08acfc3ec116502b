//! Reviews, hints and the guided games.

use privateer_rules::dice::Seeded;
use privateer_rules::{Level, Review, Reviewer, Scenario, State, TITLES, Title, Tutorial};

/// Reviews a seeded game of `level`, as far as `most` orders. The blunder is the first order that looks far worse than
/// the best, and its step is given if there was one.
fn review(scenario: &Scenario, seed: u64, most: u32, level: Level, blunders: bool) -> (Review, State, Option<u32>) {
    let (mut dice, mut blunder) = (Seeded::new(seed), None);
    let mut state = scenario.start(&mut dice).0;
    let mut reviewer = Reviewer::new(state.clone());
    for step in 0..most {
        let Some(seat) = state.status().waiting().first() else { break };
        let rated = if blunders && blunder.is_none() { state.rate(seat, seed) } else { Vec::new() };
        let bad = rated.iter().find(|it| it.value < rated[0].value - 0.25).map(|it| it.choice.clone());
        blunder = blunder.or(bad.as_ref().map(|_| step));
        let order = bad.or_else(|| state.choose(seat, level, dice.seed())).unwrap();
        state = state.apply(seat, &order, &mut dice).unwrap().after;
        reviewer.add_order(step, seat.into(), &order, state.clone());
    }
    while reviewer.look_closer().is_some() {}
    (reviewer.finish(), state, blunder)
}

#[test]
fn in_every_game_chances_add_up_to_1_and_luck_and_play_to_the_swing() {
    let four = Title::find("empires").unwrap().built_in("trade-war-4").unwrap();
    for scenario in TITLES.iter().map(|title| title.default_scenario()).chain([four]) {
        let (review, ..) = review(&scenario, 1, 16, Level::Easy, false);
        assert!(review.turns.iter().all(|turn| (turn.chances.iter().sum::<f32>() - 1.0).abs() < 1e-4), "{review:?}");
        for (index, side) in review.sides.iter().enumerate() {
            let swing = review.turns.last().unwrap().chances[index] - review.start[index];
            assert!((side.luck + side.play - swing).abs() < 1e-4);
        }
        assert!(review.sides.iter().map(|side| side.luck).sum::<f32>().abs() < 1e-3);
        assert!(review.mistakes.iter().all(|it| it.cost() > it.error && it.played.order != it.rival.order));
    }
}

#[test]
fn luck_averages_nothing_and_careless_play_is_charged_more() {
    let scenario = Title::find("baltimore-clipper").unwrap().default_scenario();
    let games = |level| (0..12).map(|seed| review(&scenario, seed, 500, level, false)).collect::<Vec<_>>();
    let (careless, careful) = (games(Level::Random), games(Level::Hard));
    let cost =
        |games: &[(Review, State, _)]| games.iter().flat_map(|it| &it.0.sides).map(|side| side.cost).sum::<f32>();
    assert!(cost(&careless) > 4.0 * cost(&careful), "{} against {}", cost(&careless), cost(&careful));
    let luck: Vec<_> = careless.iter().chain(&careful).map(|it| it.0.sides[0].luck).collect();
    assert!(luck.iter().sum::<f32>().abs() < 3.0 * luck.iter().map(|it| it * it).sum::<f32>().sqrt());
    for (review, end, _) in careful {
        let winner = end.status().outcome().unwrap().winner.unwrap();
        assert_eq!(review.turns.last().unwrap().chances[usize::from(winner.0)], 1.0);
    }
}

#[test]
fn a_planted_blunder_is_named_first_and_a_game_always_gets_the_same_review() {
    let scenario = Title::find("baltimore-clipper").unwrap().default_scenario();
    let planted = (0..12).map(|seed| review(&scenario, seed, 500, Level::Hard, true)).filter(|it| it.2.is_some());
    let named: Vec<_> = planted.map(|(review, _, step)| review.mistakes.first().map(|it| it.step) == step).collect();
    assert!(named.len() > 5 && named.iter().filter(|&&is_first| is_first).count() * 10 >= named.len() * 9, "{named:?}");
    assert_eq!(review(&scenario, 1, 500, Level::Easy, false).0, review(&scenario, 1, 500, Level::Easy, false).0);
}

#[test]
fn advice_is_the_best_rated_order_and_then_lesser_legal_orders_with_reasons() {
    for title in TITLES {
        let (mut dice, mut most, mut reasons) = (Seeded::new(4), 0, 0);
        let mut state = title.default_scenario().start(&mut dice).0;
        for step in 0..40 {
            let Some(seat) = state.status().waiting().first().filter(|_| most < 3 || reasons == 0) else { break };
            let advice = state.advise(seat, step);
            assert_eq!(advice[0].order, state.rate(seat, step)[0].choice);
            assert!(advice.iter().all(|it| state.legal(seat).contains(&it.order) && (0.0..=1.0).contains(&it.chances)));
            assert!(advice.is_sorted_by(|one, next| one.chances >= next.chances && one.order != next.order));
            (most, reasons) = (most.max(advice.len()), reasons + advice.iter().flat_map(|it| &it.reasons).count());
            state = state.apply(seat, &advice[0].order, &mut dice).unwrap().after;
        }
        assert!(most == 3 && reasons > 0, "{}: {most} orders and {reasons} reasons", title.name);
    }
}

#[test]
fn every_guided_game_can_be_played_and_is_short() {
    for title in TITLES {
        let steps = title.tutorial().steps;
        assert!((4..=9).contains(&steps.len()), "{} has {} steps", title.name, steps.len());
        for step in &steps {
            assert!(step.say.len() <= 600 && (1..=4).contains(&step.choices.len()), "{}", step.title);
            assert!(step.choices.iter().all(|choice| (1..=500).contains(&choice.say.len())), "{}", step.title);
        }
        let asking = steps.iter().filter(|step| step.choices.iter().any(|choice| choice.result.is_none())).count();
        assert!(asking * 2 >= steps.len(), "most steps of {} have a wrong choice to learn from", title.name);
    }
}

#[test]
fn a_fault_in_a_guided_game_names_its_step_and_what_is_on_offer() {
    let text = "ending = ''\n[[step]]\ntitle = 'Set out'\nsay = ''\n[[step.choice]]\npick = 'Fly'\nsay = ''";
    let fault = Tutorial::read(Title::find("baltimore-clipper").unwrap(), text).err().unwrap();
    assert!(fault.contains("Set out") && fault.contains("“Fly” is not offered") && fault.contains("/place"), "{fault}");
}
