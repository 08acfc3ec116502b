//! The net's arithmetic, its files, and that training teaches it something.

mod common;

use privateer_rules::baltimore_clipper::BaltimoreClipper;
use privateer_rules::dice::Seeded;
use privateer_rules::empires::Empires;
use privateer_rules::land_on_fire::LandOnFire;
use privateer_rules::learning::{Net, Trained, WEIGHTS, WrongWeights};
use privateer_rules::pirates::Pirates;
use privateer_rules::privateers_war::PrivateersWar;
use privateer_rules::{Game, Side, Silent, Strategy};
use privateer_trainer::boards::{Trainable, built_ins, generate};
use privateer_trainer::fitting::{Fitter, add_gradient, mean_net, random_net};
use privateer_trainer::self_play::{self, Lesson, Partner};

fn judges_any_board_as_the_scalar_loop_does<G: Trainable>() {
    let mut chance = Seeded::new(1);
    let generated: Vec<G> = (0..4).map(|_| generate(&mut chance).0).collect();
    for game in built_ins::<G>(&[]).unwrap().iter().chain(&generated) {
        let Trained { net, sparred, .. } = game.trained().expect("the net is used on the boards that it trains on");
        let nets: Vec<_> = sparred.into_iter().filter(|&other| !std::ptr::eq(other, net)).chain([net]).collect();
        assert!(nets.iter().map(|net| net.to_bytes(G::FEATURE_VERSION).len()).sum::<usize>() < 1_000_000);
        for at in common::positions(game, game.varied_opening(&mut chance), &mut chance) {
            let features = common::features(game, &at);
            for net in &nets {
                let (fast, plain) = (net.value(&features), common::scalar_value(net, &features));
                assert!((fast - plain).abs() < 1e-4, "{fast} against {plain} at {at:?}");
            }
        }
    }
}

#[test]
fn each_built_in_net_judges_any_board_as_the_scalar_loop_does() {
    judges_any_board_as_the_scalar_loop_does::<PrivateersWar>();
    judges_any_board_as_the_scalar_loop_does::<Pirates>();
    judges_any_board_as_the_scalar_loop_does::<BaltimoreClipper>();
    judges_any_board_as_the_scalar_loop_does::<LandOnFire>();
    judges_any_board_as_the_scalar_loop_does::<Empires>();
}

#[test]
fn weights_are_refused_if_they_are_cut_short_or_fit_other_features() {
    let net = random_net(&mut Seeded::new(0));
    let file = net.to_bytes(3);
    let read = Net::from_bytes(&file, 3).unwrap();
    assert!(read.weights().iter().zip(net.weights()).all(|(kept, exact)| (kept - exact).abs() <= exact.abs() / 1000.0));
    assert_eq!(read.to_bytes(3), file);
    assert_eq!(Net::from_bytes(&file, 4).unwrap_err(), WrongWeights::Version { found: 3, wanted: 4 });
    assert_eq!(Net::from_bytes(&file[..file.len() - 4], 3).unwrap_err(), WrongWeights::Shape);
}

#[test]
fn a_net_counts_in_a_mean_as_often_as_it_is_given() {
    let (net, blank) = (random_net(&mut Seeded::new(0)), Net::blank());
    let mean = mean_net(&[blank.clone(), net.clone(), blank.clone(), blank]);
    assert!(mean.weights().iter().zip(net.weights()).all(|(&quarter, &whole)| 4.0 * quarter == whole));
}

#[test]
fn the_gradient_is_the_slope_of_the_loss() {
    let (game, mut chance) = (&built_ins::<PrivateersWar>(&[]).unwrap()[0], Seeded::new(2));
    let at = common::positions(game, game.start(&mut chance, &mut Silent), &mut chance).swap_remove(12);
    let (net, lesson) = (game.trained().unwrap().net, Lesson { features: common::features(game, &at), target: 1.0 });
    let mut gradient = vec![0.0; WEIGHTS];
    add_gradient(net, &lesson, &mut gradient);

    // Every weight is moved at once, a little way along the gradient.
    let length: f32 = gradient.iter().map(|slope| slope * slope).sum::<f32>().sqrt();
    let loss = |distance: f32| {
        let mut moved = net.clone();
        moved.weights_mut().iter_mut().zip(&gradient).for_each(|(weight, slope)| *weight += distance * slope / length);
        -moved.value(&lesson.features).ln()
    };
    let slope = (loss(1e-3) - loss(-1e-3)) / 2e-3;
    assert!((slope / length - 1.0).abs() < 0.05, "{slope} against {length}");
}

#[test]
fn steps_bring_a_new_net_nearer_to_what_self_play_teaches() {
    let (game, mut chance) = (&built_ins::<BaltimoreClipper>(&[]).unwrap()[0], Seeded::new(3));
    let mut fitter = Fitter::new(random_net(&mut chance));
    let play = |_| self_play::play(game, game.varied_opening(&mut chance), &fitter.net, None, 0.9, &mut chance);
    let lessons: Vec<_> = (0..2).flat_map(play).collect();
    let batch: Vec<_> = lessons.iter().take(16).collect();
    let errors: Vec<_> = (0..60).map(|_| fitter.step(&batch, 0.01)).collect();
    assert!(errors[59] < errors[0] / 2.0, "{errors:?}");
}

#[test]
fn the_net_that_has_sparred_expects_more_against_a_weaker_player() {
    let (game, mut chance) = (&built_ins::<Empires>(&["trade-war".to_owned()]).unwrap()[0], Seeded::new(4));
    let (net, start) = (game.trained().unwrap().net, game.start(&mut chance, &mut Silent));
    let mut opening_of_a_game = |partner| {
        let lessons = self_play::play(game, start.clone(), net, partner, 0.9, &mut chance);
        lessons.into_iter().last().unwrap().features
    };
    let between_equals = opening_of_a_game(None);
    let partner = Partner { side: Side(1 - between_equals.side().0), iterations: 20 };
    let (usual, sparring) = (net.value(&between_equals), net.value(&opening_of_a_game(Some(partner))));
    assert!(sparring > usual + 0.05, "{sparring} against {usual}");
}
