//! What the learned value expects of a reaction, and what training makes of another answer.

use privateer_rules::dice::Seeded;
use privateer_rules::learning::{ByNet, Evaluator, Greedy, Model};
use privateer_rules::pirates::Pirates;
use privateer_rules::privateers_war::PrivateersWar;
use privateer_rules::{Game, Level, Seat, Silent, Strategy};
use privateer_trainer::boards::built_ins;

/// A position that awaits a reaction.
struct Question<M: Model> {
    at: M::State,
    seat: Seat,
    answers: Vec<M::Step>,
}

/// The reactions that have several answers, in a few games between `easy` players.
fn questions<M: Model>(game: &M::Game, model: M) -> Vec<Question<M>> {
    let mut found = Vec::new();
    for mut dice in (0..6).map(Seeded::new) {
        let mut position = game.start(&mut dice, &mut Silent);
        while let Some(seat) = game.status(&position).waiting().first() {
            let (at, mut answers) = (model.enter(&position, seat), Vec::new());
            model.candidates(&at, seat, &mut answers);
            if model.awaits_reaction(&at) && answers.len() > 1 {
                found.push(Question { at, seat, answers });
            }
            let action = Level::Easy.choose(game, &position, seat, dice.seed()).unwrap();
            game.apply(&mut position, seat, action, &mut dice, &mut Silent).unwrap();
        }
    }
    found
}

#[test]
fn a_retreat_is_expected_to_go_where_it_suits_its_owner_and_any_other_is_a_surprise() {
    let game = &built_ins::<PrivateersWar>(&["gull-island".to_owned()]).unwrap()[0];
    let (model, net) = (game.model(), game.trained().unwrap().net);
    let (mut greedy, mut first_is_worse) = (Greedy::new(model, ByNet::new(net), Seeded::new(0)), 0);
    for Question { at, seat, answers } in questions(game, model) {
        let side = model.side(seat);
        let worth = |answer| {
            let mut after = at.clone();
            model.apply(&mut after, seat, answer, &mut Seeded::new(0));
            assert!(!model.awaits_reaction(&after));
            ByNet::new(net).value(model, &after, side)
        };
        let best = answers.iter().copied().map(worth).fold(0.0, f32::max);
        assert_eq!(greedy.value(&at, side), best);
        for &answer in &answers {
            assert_eq!(greedy.best_of(&at, seat, &[answer]).surprise, worth(answer) - best);
        }
        first_is_worse += u32::from(worth(answers[0]) < best - 0.02);
    }
    assert!(first_is_worse >= 3, "{first_is_worse}");
}

#[test]
fn where_the_first_answer_is_expected_a_partner_who_gives_another_is_a_surprise() {
    let game = &built_ins::<Pirates>(&["open-water".to_owned()]).unwrap()[0];
    let (model, net) = (game.model(), game.trained().unwrap().net);
    let (mut greedy, mut greatest) = (Greedy::new(model, ByNet::new(net), Seeded::new(0)), 0.0_f32);
    for Question { at, seat, answers } in questions(game, model) {
        assert_eq!(greedy.best_of(&at, seat, &answers[..1]).surprise, 0.0);
        greatest = greatest.max(greedy.best_of(&at, seat, &answers[1..2]).surprise.abs());
    }
    assert!(greatest > 0.01, "{greatest}");
}
