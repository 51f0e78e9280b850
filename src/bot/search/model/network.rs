//! The value network, which has one hidden layer.

use alloc::vec::Vec;

use super::{features::Features, math::exp};

/// The number of hidden units.
pub const WIDTH: usize = 32;

/// A number for each hidden unit.
pub type Row = [f32; WIDTH];

pub struct Network {
    /// What each feature adds to the hidden units.
    pub inputs: Vec<Row>,
    /// What the square of each hidden unit adds to the logarithm of the odds.
    pub output: Row,
}

impl Network {
    /// The odds of winning: 1 for an even chance.
    #[inline]
    pub fn odds(&self, features: &Features) -> f32 {
        self.odds_from(&self.hidden(features))
    }

    /// The hidden units: the sum of the features' rows, or 0 where that is negative.
    // Inlined, it makes a search in WebAssembly much slower.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub fn hidden(&self, features: &Features) -> Row {
        let mut sums = [0.0; WIDTH];
        for (row, amount) in features.amounts {
            for (sum, weight) in sums.iter_mut().zip(&self.inputs[row]) {
                *sum += amount * weight;
            }
        }
        for &row in &features.rows {
            for (sum, weight) in sums.iter_mut().zip(&self.inputs[row]) {
                *sum += weight;
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    #[inline]
    pub fn odds_from(&self, hidden: &Row) -> f32 {
        // Four sums, because a compiler may not reorder one long sum to use vectors.
        let mut sums = [0.0; 4];
        for (units, weights) in hidden.chunks_exact(4).zip(self.output.chunks_exact(4)) {
            for lane in 0..4 {
                sums[lane] += units[lane] * units[lane] * weights[lane];
            }
        }
        exp(sums.iter().sum())
    }
}
