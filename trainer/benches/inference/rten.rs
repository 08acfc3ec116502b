//! The same net on the matrix kernels of the RTen inference engine, with none of the cost of running a graph.

use privateer_rules::learning::{
    FIRST_WIDTH, Features, Layers, Net, POOLS, ROW_INPUTS, ROW_WIDTH, SECOND_WIDTH, WHOLE_INPUTS, sigmoid,
};
use rten_gemm::{GemmExecutor, GemmInputA, GemmInputB, GemmOptions, PackedBMatrix};
use rten_tensor::Matrix;

/// A position's features with their zeros written out, as an engine needs them.
pub struct Dense {
    rows: [Vec<f32>; POOLS],
    whole: Vec<f32>,
    prior: f32,
}

pub struct RtenNet<'a> {
    layers: Layers<&'a [f32]>,
    gemm: GemmExecutor,
    pools: Vec<PackedBMatrix<f32>>,
    units: Vec<f32>,
}

impl Dense {
    pub fn of(features: &Features) -> Self {
        let mut dense = Self { rows: Default::default(), whole: vec![0.0; WHOLE_INPUTS], prior: features.prior() };
        for (pool, inputs) in features.rows() {
            let mut row = [0.0; ROW_INPUTS];
            inputs.iter().for_each(|input| row[usize::from(input.index) % ROW_INPUTS] = input.value);
            dense.rows[pool].extend(row);
        }
        features.whole_inputs().iter().for_each(|input| dense.whole[usize::from(input.index)] = input.value);
        dense
    }
}

fn matrix(numbers: &[f32], columns: usize) -> Matrix<'_, f32> {
    Matrix::from_data([numbers.len() / columns, columns], numbers)
}

impl<'a> RtenNet<'a> {
    pub fn of(net: &'a Net) -> Self {
        let (layers, gemm) = (Layers::of(net.weights()), GemmExecutor::new());
        let pools = layers.rows.chunks(ROW_INPUTS * ROW_WIDTH).map(|pool| gemm.prepack_b(matrix(pool, ROW_WIDTH)));
        Self { pools: pools.collect(), layers, gemm, units: Vec::new() }
    }

    pub fn value(&mut self, dense: &Dense) -> f32 {
        let mut pooled = [0.0; POOLS * ROW_WIDTH];
        for (pool, rows) in dense.rows.iter().enumerate().filter(|(_, rows)| !rows.is_empty()) {
            self.units.resize(rows.len() / ROW_INPUTS * ROW_WIDTH, 0.0);
            let (rows, weights) =
                (GemmInputA::Unpacked(matrix(rows, ROW_INPUTS)), GemmInputB::Packed(&self.pools[pool]));
            self.gemm.gemm(&mut self.units, rows, weights, GemmOptions::default()).unwrap();
            for row in self.units.chunks(ROW_WIDTH) {
                pooled[pool * ROW_WIDTH..].iter_mut().zip(row).for_each(|(sum, unit)| *sum += unit.max(0.0));
            }
        }
        let mut first = [0.0; FIRST_WIDTH];
        self.add_product(&mut first, &dense.whole, self.layers.whole);
        self.add_product(&mut first, &pooled, self.layers.pooled);
        let mut second: [f32; SECOND_WIDTH] = self.layers.second_bias.try_into().unwrap();
        self.add_product(&mut second, &first.map(|unit| unit.max(0.0)), self.layers.second);
        let correction: f32 = second.iter().zip(self.layers.output).map(|(unit, weight)| unit.max(0.0) * weight).sum();
        sigmoid(dense.prior + correction)
    }

    /// The weights are left unpacked, as RTen has a kernel of its own for a single row.
    fn add_product(&self, sums: &mut [f32], row: &[f32], weights: &[f32]) {
        let (row, weights) = (matrix(row, row.len()), matrix(weights, sums.len()));
        let options = GemmOptions { beta: 1.0, ..Default::default() };
        self.gemm.gemm(sums, GemmInputA::Unpacked(row), GemmInputB::Unpacked(weights), options).unwrap();
    }
}
