//! Moving a net's weights towards its targets, with Adam.

use privateer_rules::dice::Seeded;
use privateer_rules::learning::{
    FIRST_WIDTH, Input, Layers, Net, POOLS, ROW_WIDTH, SECOND_WIDTH, WEIGHTS, add_scaled, sigmoid,
};

use crate::self_play::Lesson;

/// How much of its running mean each of these keeps at a step: the gradient, its square, and the weights.
const MOMENTUM: f32 = 0.9;
const SQUARE_MOMENTUM: f32 = 0.995;
const AVERAGING: f32 = 0.998;
/// Keeps a rare input from taking a great step, and its running means from becoming subnormal, which is slow.
const LEAST_GRADIENT: f32 = 1e-6;
const TINY: f32 = 1e-18;
/// How much of each weight is shed at a step, for each unit of the learning rate. Weights that no target needs fade
/// away, where they would blur the small differences between one order and another.
pub const USUAL_DECAY: f32 = 0.1;
/// The steps over which the learning rate rises from 0, while the running means settle.
const WARM_UP: f32 = 200.0;

pub struct Fitter {
    pub net: Net,
    /// The running mean of the weights, which plays better than the latest.
    pub averaged: Net,
    pub decay: f32,
    gradient: Vec<f32>,
    mean: Vec<f32>,
    square: Vec<f32>,
    steps: u32,
}

/// A net of small random weights. Its output layer is 0, so it starts by playing as the hand-written evaluation does.
pub fn random_net(chance: &mut Seeded) -> Net {
    let mut net = Net::blank();
    let layers = Layers::of_mut(net.weights_mut());
    for (layer, most) in [(layers.rows, 0.036), (layers.whole, 0.03), (layers.pooled, 0.03), (layers.second, 0.25)] {
        layer.fill_with(|| most * (chance.below(2001) as f32 / 1000.0 - 1.0));
    }
    net
}

/// It plays much as they do only if they were all trained from the same net.
pub fn mean_net(nets: &[Net]) -> Net {
    let mut mean = Net::blank();
    for (index, weight) in mean.weights_mut().iter_mut().enumerate() {
        *weight = nets.iter().map(|net| net.weights()[index]).sum::<f32>() / nets.len() as f32;
    }
    mean
}

impl Fitter {
    pub fn new(net: Net) -> Self {
        let zeros = || vec![0.0; WEIGHTS];
        Self {
            averaged: net.clone(),
            net,
            decay: USUAL_DECAY,
            gradient: zeros(),
            mean: zeros(),
            square: zeros(),
            steps: 0,
        }
    }

    /// Takes one step on a batch, and gives its mean squared error before the step.
    pub fn step(&mut self, batch: &[&Lesson], rate: f32) -> f32 {
        let errors = batch.iter().map(|lesson| add_gradient(&self.net, lesson, &mut self.gradient).powi(2));
        let error = errors.sum::<f32>() / batch.len() as f32;
        self.steps += 1;
        let (rate, share) = (rate * (self.steps as f32 / WARM_UP).min(1.0), 1.0 / batch.len() as f32);
        let unbias = 1.0 / (1.0 - SQUARE_MOMENTUM.powf(self.steps as f32));
        let (weights, averaged) = (&mut self.net.weights_mut()[..WEIGHTS], &mut self.averaged.weights_mut()[..WEIGHTS]);
        let (gradient, mean, square) =
            (&mut self.gradient[..WEIGHTS], &mut self.mean[..WEIGHTS], &mut self.square[..WEIGHTS]);
        let keep = 1.0 - rate * self.decay;
        for index in 0..WEIGHTS {
            let slope = std::mem::take(&mut gradient[index]) * share;
            mean[index] = MOMENTUM * mean[index] + (1.0 - MOMENTUM) * slope + TINY;
            square[index] = SQUARE_MOMENTUM * square[index] + (1.0 - SQUARE_MOMENTUM) * slope * slope + TINY;
            weights[index] =
                keep * weights[index] + TINY - rate * mean[index] / ((square[index] * unbias).sqrt() + LEAST_GRADIENT);
            averaged[index] += (1.0 - AVERAGING) * (weights[index] - averaged[index]);
        }
        error
    }
}

/// Adds the gradient of one lesson's cross-entropy, and gives the net's error on it.
pub fn add_gradient(net: &Net, lesson: &Lesson, gradient: &mut [f32]) -> f32 {
    let (weights, gradient) = (Layers::of(net.weights()), Layers::of_mut(gradient));
    let units = net.forward(&lesson.features);
    let error = sigmoid(units.output) - lesson.target;

    let mut second = [0.0; SECOND_WIDTH];
    for (unit, slope) in second.iter_mut().enumerate() {
        gradient.output[unit] += error * units.second[unit];
        *slope = if units.second[unit] > 0.0 { error * weights.output[unit] } else { 0.0 };
        gradient.second_bias[unit] += *slope;
    }
    let first: [f32; FIRST_WIDTH] = back_through_dense(&units.first, weights.second, gradient.second, &second);
    let pooled = back_through_dense(&units.pooled, weights.pooled, gradient.pooled, &first);
    back_through_sparse(lesson.features.whole_inputs(), gradient.whole, &first);
    let pools: &[[f32; ROW_WIDTH]] = &pooled.as_chunks().0[..POOLS];
    for (pool, inputs) in lesson.features.rows() {
        let row = weights.row_units(inputs);
        let slopes: [f32; ROW_WIDTH] =
            std::array::from_fn(|unit| if row[unit] > 0.0 { pools[pool][unit] } else { 0.0 });
        back_through_sparse(inputs, gradient.rows, &slopes);
    }
    error
}

/// Adds a layer's gradient, and gives the slope at each of its rectified inputs.
fn back_through_dense<const INPUTS: usize, const WIDTH: usize>(
    inputs: &[f32; INPUTS],
    matrix: &[f32],
    gradient: &mut [f32],
    slopes: &[f32; WIDTH],
) -> [f32; INPUTS] {
    let (lines, gradient) = (matrix.as_chunks::<WIDTH>().0, gradient.as_chunks_mut().0);
    std::array::from_fn(|index| {
        if inputs[index] <= 0.0 {
            return 0.0;
        }
        add_scaled(&mut gradient[index], slopes, inputs[index]);
        // Eight sums side by side, as the compiler may not reorder one.
        let mut sums = [0.0; 8];
        for (weights, slopes) in lines[index].as_chunks::<8>().0.iter().zip(slopes.as_chunks::<8>().0) {
            (0..8).for_each(|lane| sums[lane] += weights[lane] * slopes[lane]);
        }
        sums.iter().sum()
    })
}

fn back_through_sparse<const WIDTH: usize>(inputs: &[Input], gradient: &mut [f32], slopes: &[f32; WIDTH]) {
    let lines = gradient.as_chunks_mut().0;
    inputs.iter().for_each(|input| add_scaled(&mut lines[usize::from(input.index)], slopes, input.value));
}
