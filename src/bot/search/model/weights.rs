//! All that is learned for one kind of table, and how it is stored.
//!
//! `weights.bin` holds one model after another. A model is a list of rows: the network's inputs,
//! its output, the logarithms of the clues' likelihoods, and last the corrections. A row is one
//! byte for the size of a step, counted in [`STEP_UNIT`], and then each weight as a signed byte of
//! steps.

use alloc::vec::Vec;
use core::array;

use super::{
    clues::{CLUES, Likelihoods},
    correction::Corrections,
    features,
    math::exp,
    network::{Network, Row, WIDTH},
};
use crate::{Rules, StackWinner};

/// Written by `examples/fit`.
pub const STORED: &[u8] = include_bytes!("weights.bin");

pub const STEP_UNIT: f32 = 1.0 / 4096.0;
pub const CLUE_ROWS: usize = CLUES.div_ceil(WIDTH);
pub const ROW_BYTES: usize = 1 + WIDTH;
pub const MODEL_BYTES: usize = (features::ROWS + 1 + CLUE_ROWS + 1) * ROW_BYTES;

pub struct Model {
    pub network: Network,
    pub likelihoods: Likelihoods,
    pub corrections: Corrections,
}

/// There is a model for each stack rule, for two players and for more.
pub fn model_number(rules: &Rules, players: usize) -> usize {
    match (rules.stack_winner, players) {
        (StackWinner::Top, ..=2) => 0,
        (StackWinner::Top, _) => 1,
        (StackWinner::Bottom, ..=2) => 2,
        (StackWinner::Bottom, _) => 3,
    }
}

impl Model {
    /// One of the models in a file of weights.
    pub fn load(file: &[u8], number: usize) -> Self {
        let bytes = &file[number * MODEL_BYTES..][..MODEL_BYTES];
        let rows: Vec<Row> = bytes.chunks_exact(ROW_BYTES).map(read_row).collect();
        let (inputs, rest) = rows.split_at(features::ROWS);
        let (output, rest) = rest.split_at(1);
        let (clues, corrections) = rest.split_at(CLUE_ROWS);
        Self {
            network: Network { inputs: inputs.to_vec(), output: output[0] },
            likelihoods: array::from_fn(|clue| exp(clues.as_flattened()[clue])),
            corrections: array::from_fn(|situation| corrections[0][situation]),
        }
    }
}

fn read_row(bytes: &[u8]) -> Row {
    let step = f32::from(bytes[0]) * STEP_UNIT;
    array::from_fn(|unit| step * f32::from(bytes[1 + unit] as i8))
}
