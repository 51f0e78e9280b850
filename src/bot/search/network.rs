//! The learned model: a value network with one hidden layer, and the weights of the clues.

use alloc::vec::Vec;

use super::{
    features::{self, Features},
    reputation::CLUES,
};
use crate::{Rules, StackWinner};

/// The number of hidden units.
pub(super) const WIDTH: usize = 32;
pub(super) type Row = [f32; WIDTH];

/// A model's rows are those of the features, then the output's, then the clues' log-likelihoods.
pub(super) const OUTPUT_ROW: usize = features::ROWS;
pub(super) const FIRST_CLUE_ROW: usize = OUTPUT_ROW + 1;
pub(super) const ROWS: usize = FIRST_CLUE_ROW + CLUES.div_ceil(WIDTH);

/// A stored row is a step, counted in `STEP_UNIT`, then each weight as a signed number of steps.
pub(super) const ROW_BYTES: usize = 1 + WIDTH;
pub(super) const STEP_UNIT: f32 = 1.0 / 4096.0;

/// There is a model for each stack rule, for two players and for more.
pub(super) fn model_number(rules: &Rules, players: usize) -> usize {
    2 * usize::from(rules.stack_winner == StackWinner::Bottom) + usize::from(players > 2)
}

#[derive(Clone)]
pub(super) struct Network {
    pub(super) rows: Vec<Row>,
    /// For each clue, how much likelier it makes its turtle to be the mover's.
    pub(super) likelihoods: [f32; CLUES],
}

impl Network {
    /// One of the models in a file of weights.
    pub(super) fn load(file: &[u8], number: usize) -> Self {
        let row = |bytes: &[u8]| {
            let (step, mut row) = (f32::from(bytes[0]) * STEP_UNIT, [0.0; WIDTH]);
            for (weight, &steps) in row.iter_mut().zip(&bytes[1..]) {
                *weight = step * f32::from(steps as i8);
            }
            row
        };
        Self::new(file.chunks_exact(ROW_BYTES).skip(number * ROWS).take(ROWS).map(row).collect())
    }

    pub(super) fn new(rows: Vec<Row>) -> Self {
        let logs = rows[FIRST_CLUE_ROW..].as_flattened();
        Self { likelihoods: core::array::from_fn(|clue| exp(logs[clue])), rows }
    }

    /// The hidden units, rectified. The output squares them.
    // Inlined, it makes a search in WebAssembly much slower.
    #[cfg_attr(target_arch = "wasm32", inline(never))]
    #[cfg_attr(not(target_arch = "wasm32"), inline)]
    pub(super) fn hidden(&self, features: &Features) -> Row {
        let mut sums = [0.0; WIDTH];
        for (row, amount) in features.amounts {
            let row = &self.rows[row];
            (0..WIDTH).for_each(|unit| sums[unit] += amount * row[unit]);
        }
        for &row in &features.rows {
            // Most of the time goes here, and a build without optimisation is slow at iterators.
            let (row, mut unit) = (&self.rows[usize::from(row)], 0);
            while unit < WIDTH {
                sums[unit] += row[unit];
                unit += 1;
            }
        }
        sums.map(|sum| if sum > 0.0 { sum } else { 0.0 })
    }

    /// The odds of winning: 1 for an even chance.
    #[inline]
    pub(super) fn odds(&self, hidden: &Row) -> f32 {
        // Four sums, because a compiler may not reorder one long sum to use vectors.
        let mut sums = [0.0; 4];
        for (units, weights) in hidden.chunks_exact(4).zip(self.rows[OUTPUT_ROW].chunks_exact(4)) {
            for lane in 0..4 {
                sums[lane] += units[lane] * units[lane] * weights[lane];
            }
        }
        exp(sums.iter().sum())
    }
}

/// Close to e^x, for x up to 8 either way. The real one needs `std`, and differs between platforms.
#[inline]
pub(super) fn exp(x: f32) -> f32 {
    (0..6).fold(1.0 + x.clamp(-8.0, 8.0) / 64.0, |power, _| power * power)
}

/// The chance that these odds stand for.
pub(super) fn chance(odds: f32) -> f32 {
    odds / (1.0 + odds)
}
