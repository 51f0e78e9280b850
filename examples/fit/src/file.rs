//! Writing weights in the form that `model/weights.rs` describes.

use crate::model::{
    correction::Corrections,
    network::{Row, WIDTH},
    weights::{MODEL_BYTES, Model, ROW_BYTES, STEP_UNIT, STORED},
};

/// Inputs are stored no finer than this. It costs no strength, and the file compresses better.
const INPUT_STEP: u8 = 64;

/// `clues` has the logarithms of the model's likelihoods.
pub fn model_bytes(model: &Model, clues: &[Row]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for row in &model.network.inputs {
        write_row(&mut bytes, row, INPUT_STEP);
    }
    write_row(&mut bytes, &model.network.output, 1);
    for row in clues {
        write_row(&mut bytes, row, 1);
    }
    write_corrections(&mut bytes, &model.corrections);
    bytes
}

/// One of the library's models, with other corrections.
pub fn stored_model_with(number: usize, corrections: &Corrections) -> Vec<u8> {
    let mut bytes = STORED[number * MODEL_BYTES..][..MODEL_BYTES - ROW_BYTES].to_vec();
    write_corrections(&mut bytes, corrections);
    bytes
}

fn write_corrections(bytes: &mut Vec<u8>, corrections: &Corrections) {
    let mut row = [0.0; WIDTH];
    row[..corrections.len()].copy_from_slice(corrections);
    write_row(bytes, &row, 1);
}

fn write_row(bytes: &mut Vec<u8>, row: &Row, finest_step: u8) {
    let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
    let step = ((largest / f32::from(i8::MAX) / STEP_UNIT).ceil() as u8).max(finest_step);
    bytes.push(step);
    for weight in row {
        let steps = (weight / (f32::from(step) * STEP_UNIT)).round() as i8;
        bytes.push(steps as u8);
    }
}
