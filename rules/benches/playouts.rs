//! Random games on each built-in scenario, in actions a second. Every action is drawn from a fresh list of all the
//! legal ones, and then checked and applied.

use std::hint::black_box;
use std::time::Duration;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use privateer_rules::{Level, TITLES};

const GAMES: u64 = 20;

fn random_playouts(criterion: &mut Criterion) {
    for title in TITLES {
        let mut group = criterion.benchmark_group(title.id);
        group.warm_up_time(Duration::from_secs(1)).measurement_time(Duration::from_secs(3)).sample_size(20);
        for built_in in title.scenarios {
            let scenario = title.load(built_in.text).expect("a built-in scenario is valid");
            let players = vec![Level::Random; scenario.lineup().sides.len()];
            let play = || (0..GAMES).map(|seed| scenario.play_out(&players, black_box(seed)).actions).sum::<u64>();
            group.throughput(Throughput::Elements(play()));
            group.bench_function(built_in.id, |bencher| bencher.iter(play));
        }
        group.finish();
    }
}

criterion_group!(benches, random_playouts);
criterion_main!(benches);
