//! Positions to try a net on, and a plain way to work out its value.

use privateer_rules::dice::Seeded;
use privateer_rules::learning::{
    FIRST_WIDTH, Features, Input, Layers, Model, Net, POOLS, ROW_WIDTH, SECOND_WIDTH, sigmoid,
};
use privateer_rules::{Level, Silent, Strategy};

/// The positions of one game between `easy` players.
pub fn positions<G: Strategy>(game: &G, mut at: G::Position, chance: &mut Seeded) -> Vec<G::Position> {
    let mut positions = Vec::new();
    while let Some(seat) = game.status(&at).waiting().first() {
        positions.push(at.clone());
        let action = Level::Easy.choose(game, &at, seat, chance.seed()).unwrap();
        game.apply(&mut at, seat, action, chance, &mut Silent).unwrap();
    }
    positions
}

/// How the first awaited seat sees a position.
pub fn state<G: Strategy, M: Model<Game = G>>(model: M, game: &G, at: &G::Position) -> M::State {
    model.enter(at, game.status(at).waiting().first().unwrap())
}

pub fn features<G: Strategy>(game: &G, at: &G::Position) -> Features {
    let (model, mut features) = (game.model(), Features::default());
    model.features(&state(model, game, at), &mut features);
    features
}

/// One sum for each unit, as a textbook has it. The features are still read as a sparse list.
pub fn scalar_value(net: &Net, features: &Features) -> f32 {
    let layers = Layers::of(net.weights());
    let sparse = |matrix: &[f32], width: usize, unit: usize, inputs: &[Input]| -> f32 {
        inputs.iter().map(|input| matrix[usize::from(input.index) * width + unit] * input.value).sum()
    };
    let dense = |matrix: &[f32], width: usize, unit: usize, inputs: &[f32]| -> f32 {
        inputs.iter().enumerate().map(|(index, input)| matrix[index * width + unit] * input).sum()
    };
    let mut pooled = [0.0; POOLS * ROW_WIDTH];
    for (pool, inputs) in features.rows() {
        for unit in 0..ROW_WIDTH {
            pooled[pool * ROW_WIDTH + unit] += sparse(layers.rows, ROW_WIDTH, unit, inputs).max(0.0);
        }
    }
    let first: [f32; FIRST_WIDTH] = std::array::from_fn(|unit| {
        let whole = sparse(layers.whole, FIRST_WIDTH, unit, features.whole_inputs());
        (whole + dense(layers.pooled, FIRST_WIDTH, unit, &pooled)).max(0.0)
    });
    let second: [f32; SECOND_WIDTH] = std::array::from_fn(|unit| {
        (layers.second_bias[unit] + dense(layers.second, SECOND_WIDTH, unit, &first)).max(0.0)
    });
    sigmoid(features.prior() + dense(layers.output, 1, 0, &second))
}
