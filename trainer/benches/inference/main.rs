//! What it costs to judge one position, beside a plain scalar loop and an inference crate on the same net.

#[path = "../../tests/common/mod.rs"]
mod common;
mod rten;

use std::hint::black_box;
use std::time::{Duration, Instant};

use privateer_rules::baltimore_clipper::BaltimoreClipper;
use privateer_rules::dice::Seeded;
use privateer_rules::empires::Empires;
use privateer_rules::land_on_fire::LandOnFire;
use privateer_rules::learning::{Features, Model};
use privateer_rules::pirates::Pirates;
use privateer_rules::privateers_war::PrivateersWar;
use privateer_trainer::boards::{Trainable, built_ins};

use crate::rten::{Dense, RtenNet};

const GAMES: usize = 3;
const RUNS: usize = 30;

/// The time for each item in the quickest of many runs, which leaves out whatever else the machine was doing.
fn time<T, R>(items: &[T], mut work: impl FnMut(&T) -> R) -> Duration {
    let run = |_| {
        let began = Instant::now();
        items.iter().for_each(|item| drop(black_box(work(black_box(item)))));
        began.elapsed()
    };
    (0..RUNS).map(run).min().unwrap() / items.len() as u32
}

fn measure<G: Trainable>() {
    let (game, mut chance) = (&built_ins::<G>(&[]).unwrap()[0], Seeded::new(0));
    let play = |_| common::positions(game, game.varied_opening(&mut chance), &mut chance);
    let positions: Vec<_> = (0..GAMES).flat_map(play).collect();
    let features: Vec<_> = positions.iter().map(|at| common::features(game, at)).collect();
    let (net, mut room) = (game.trained().unwrap().net, Features::default());
    let model = game.model();
    let states: Vec<_> = positions.iter().map(|at| common::state(model, game, at)).collect();
    let describing = time(&states, |at| model.features(at, &mut room));
    let (fast, scalar) = (time(&features, |it| net.value(it)), time(&features, |it| common::scalar_value(net, it)));
    let (mut other, dense) = (RtenNet::of(net), features.iter().map(Dense::of).collect::<Vec<_>>());
    assert!(dense.iter().zip(&features).all(|(dense, sparse)| (other.value(dense) - net.value(sparse)).abs() < 1e-4));
    let rten = time(&dense, |it| other.value(it));
    println!("{}: features {describing:.1?}, net {fast:.1?}, scalar loop {scalar:.1?}, RTen {rten:.1?}", G::TITLE.id);
}

fn main() {
    measure::<PrivateersWar>();
    measure::<Pirates>();
    measure::<BaltimoreClipper>();
    measure::<LandOnFire>();
    measure::<Empires>();
}
