//! The net, and the file that holds its weights.
//!
//! Each row of features feeds a few rectified units, which are summed by pool. The pools and the row for the whole feed
//! two more layers and one output, to which the log-odds of the hand-written evaluation are added.

use aligned_vec::{AVec, CACHELINE_ALIGN};
use half::f16;
use pulp::{Arch, Simd, WithSimd};

use super::features::{Features, Input, POOLS, ROW_INPUTS, WHOLE_INPUTS};

pub const ROW_WIDTH: usize = 32;
pub const FIRST_WIDTH: usize = 64;
pub const SECOND_WIDTH: usize = 32;
const POOLED: usize = POOLS * ROW_WIDTH;

const SIZES: [usize; 6] = [
    POOLS * ROW_INPUTS * ROW_WIDTH,
    WHOLE_INPUTS * FIRST_WIDTH,
    POOLED * FIRST_WIDTH,
    FIRST_WIDTH * SECOND_WIDTH,
    SECOND_WIDTH,
    SECOND_WIDTH,
];
pub const WEIGHTS: usize = SIZES[0] + SIZES[1] + SIZES[2] + SIZES[3] + SIZES[4] + SIZES[5];

/// A file is these bytes, the version of the features as 4 bytes, and the weights as `f16`, all little-endian.
const MAGIC: &[u8; 4] = b"PNET";

#[derive(Clone, Debug)]
pub struct Net {
    weights: AVec<f32>,
    arch: Arch,
}

/// The parts of a list of [`WEIGHTS`] numbers. Each matrix has a line for each of its inputs.
pub struct Layers<T> {
    pub rows: T,
    pub whole: T,
    pub pooled: T,
    pub second: T,
    pub second_bias: T,
    pub output: T,
}

/// What each layer gave for one position.
#[derive(Clone, Debug)]
pub struct Activations {
    pub pooled: [f32; POOLED],
    pub first: [f32; FIRST_WIDTH],
    pub second: [f32; SECOND_WIDTH],
    /// The log-odds for the features' side.
    pub output: f32,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum WrongWeights {
    #[error("This is not a file of weights for a net of this shape.")]
    Shape,
    #[error("These weights fit version {found} of the features, and the game has version {wanted}. Train it again.")]
    Version { found: u32, wanted: u32 },
}

impl<T> Layers<T> {
    #[inline(always)]
    fn split(mut rest: T, split_at: impl Fn(T, usize) -> (T, T)) -> Self {
        let (rows, whole, pooled, second, second_bias);
        (rows, rest) = split_at(rest, SIZES[0]);
        (whole, rest) = split_at(rest, SIZES[1]);
        (pooled, rest) = split_at(rest, SIZES[2]);
        (second, rest) = split_at(rest, SIZES[3]);
        (second_bias, rest) = split_at(rest, SIZES[4]);
        Self { rows, whole, pooled, second, second_bias, output: rest }
    }
}

impl<'a> Layers<&'a [f32]> {
    #[inline(always)]
    pub fn of(weights: &'a [f32]) -> Self {
        Self::split(weights, <[f32]>::split_at)
    }

    /// A thing's units, before they are pooled.
    #[inline(always)]
    pub fn row_units(&self, inputs: &[Input]) -> [f32; ROW_WIDTH] {
        rectified(sparse_sum(self.rows, inputs))
    }
}

impl<'a> Layers<&'a mut [f32]> {
    pub fn of_mut(weights: &'a mut [f32]) -> Self {
        Self::split(weights, <[f32]>::split_at_mut)
    }
}

impl Net {
    /// A net that leaves the hand-written evaluation as it is.
    pub fn blank() -> Self {
        Self::of(std::iter::repeat_n(0.0, WEIGHTS))
    }

    fn of(weights: impl Iterator<Item = f32>) -> Self {
        Self { weights: AVec::from_iter(CACHELINE_ALIGN, weights), arch: Arch::new() }
    }

    /// Reads a file, which must have been trained on this version of the features.
    pub fn from_bytes(file: &[u8], wanted: u32) -> Result<Self, WrongWeights> {
        let (version, weights) =
            file.strip_prefix(MAGIC).and_then(<[u8]>::split_first_chunk).ok_or(WrongWeights::Shape)?;
        match (u32::from_le_bytes(*version), weights.as_chunks()) {
            (found, _) if found != wanted => Err(WrongWeights::Version { found, wanted }),
            (_, (weights, [])) if weights.len() == WEIGHTS => {
                Ok(Self::of(weights.iter().map(|&bytes| f16::from_le_bytes(bytes).to_f32())))
            }
            _ => Err(WrongWeights::Shape),
        }
    }

    /// Reads one of the files in `weights/`, which the tests hold to their games' features.
    pub(crate) fn built_in(file: &[u8], feature_version: u32) -> Self {
        Self::from_bytes(file, feature_version).expect("the built-in weights fit the features")
    }

    pub fn to_bytes(&self, feature_version: u32) -> Vec<u8> {
        let weights = self.weights.iter().flat_map(|&weight| f16::from_f32(weight).to_le_bytes());
        [*MAGIC, feature_version.to_le_bytes()].into_iter().flatten().chain(weights).collect()
    }

    pub fn weights(&self) -> &[f32] {
        &self.weights
    }

    pub fn weights_mut(&mut self) -> &mut [f32] {
        &mut self.weights
    }

    /// The expected score of the features' side, where a draw is a half.
    pub fn value(&self, features: &Features) -> f32 {
        sigmoid(self.forward(features).output)
    }

    pub fn forward(&self, features: &Features) -> Activations {
        self.arch.dispatch(Forward(&self.weights, features))
    }
}

pub fn sigmoid(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// All that this calls is inlined, so that it is compiled once for each set of vector instructions. Each unit's sum is
/// made in the same order in all of them, so every processor gives the same value.
struct Forward<'a>(&'a [f32], &'a Features);

impl WithSimd for Forward<'_> {
    type Output = Activations;

    #[inline(always)]
    fn with_simd<S: Simd>(self, _: S) -> Activations {
        let (layers, features) = (Layers::of(self.0), self.1);
        let mut pooled = [0.0; POOLED];
        for (pool, inputs) in features.rows() {
            add_scaled(&mut pooled.as_chunks_mut().0[pool], &layers.row_units(inputs), 1.0);
        }
        let first = rectified(dense_sum(sparse_sum(layers.whole, features.whole_inputs()), layers.pooled, &pooled));
        let second = rectified(dense_sum(layers.second_bias.as_chunks().0[0], layers.second, &first));
        let correction: f32 = second.iter().zip(layers.output).map(|(unit, weight)| unit * weight).sum();
        Activations { pooled, first, second, output: features.prior() + correction }
    }
}

#[inline(always)]
pub fn add_scaled<const WIDTH: usize>(sums: &mut [f32; WIDTH], line: &[f32; WIDTH], factor: f32) {
    for unit in 0..WIDTH {
        sums[unit] += line[unit] * factor;
    }
}

#[inline(always)]
fn sparse_sum<const WIDTH: usize>(matrix: &[f32], inputs: &[Input]) -> [f32; WIDTH] {
    let (lines, mut sums) = (matrix.as_chunks().0, [0.0; WIDTH]);
    for input in inputs {
        add_scaled(&mut sums, &lines[usize::from(input.index)], input.value);
    }
    sums
}

/// Most rectified units are 0, so those that are not are listed first, without a branch.
#[inline(always)]
fn dense_sum<const WIDTH: usize, const INPUTS: usize>(
    mut sums: [f32; WIDTH],
    matrix: &[f32],
    inputs: &[f32; INPUTS],
) -> [f32; WIDTH] {
    let (lines, mut active, mut count) = (matrix.as_chunks().0, [0_u8; INPUTS], 0);
    for (index, &input) in inputs.iter().enumerate() {
        active[count % INPUTS] = index as u8;
        count += usize::from(input > 0.0);
    }
    for &index in &active[..count] {
        add_scaled(&mut sums, &lines[usize::from(index)], inputs[usize::from(index)]);
    }
    sums
}

#[inline(always)]
fn rectified<const WIDTH: usize>(mut sums: [f32; WIDTH]) -> [f32; WIDTH] {
    for sum in &mut sums {
        *sum = if *sum > 0.0 { *sum } else { 0.0 };
    }
    sums
}
