//! Stochastic gradient descent on the model's log loss.

use std::array;

use rand_core::Rng;

use crate::model::{
    Chances,
    clues::{CLUES, Clues},
    features::{self, Features},
    math::{chance, exp},
    network::{Network, Row, WIDTH},
    random::fraction,
    weights::{CLUE_ROWS, Model, STEP_UNIT},
};

/// The learning rates at the start. They fall evenly to 0.
const INPUT_RATE: f32 = 0.012;
const OUTPUT_RATE: f32 = 0.001;
const CLUE_RATE: f32 = 0.005;
/// Inputs are stored no finer than this. It costs no strength, and the file compresses better.
const INPUT_STEP: u8 = 64;

pub struct Learner {
    pub model: Model,
    /// The logarithms of the model's likelihoods.
    clues: [Row; CLUE_ROWS],
    /// The part of the learning rates that is left.
    heat: f32,
}

impl Learner {
    /// With small random weights, and clues that say nothing.
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut inputs = vec![[0.0; WIDTH]; features::ROWS];
        inputs.as_flattened_mut().fill_with(|| 0.2 * (fraction(rng) as f32 - 0.5));
        let output = array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
        let model = Model { network: Network { inputs, output }, likelihoods: [1.0; CLUES] };
        Self { model, clues: [[0.0; WIDTH]; CLUE_ROWS], heat: 1.0 }
    }

    pub fn cool(&mut self, progress: f32) {
        self.heat = 1.0 - progress;
    }

    /// Moves the chance of winning that the network gives these features towards `target`.
    pub fn learn_value(&mut self, features: &Features, target: f32) {
        let network = &mut self.model.network;
        let hidden = network.hidden(features);
        let error = self.heat * (target - chance(network.odds_from(&hidden)));
        let step: Row =
            array::from_fn(|unit| INPUT_RATE * error * network.output[unit] * 2.0 * hidden[unit]);
        add(&mut network.output, &hidden.map(|unit| unit * unit), OUTPUT_RATE * error);
        for row in features.rows {
            add(&mut network.inputs[row], &step, 1.0);
        }
        for (row, amount) in features.amounts {
            add(&mut network.inputs[row], &step, amount);
        }
    }

    /// Moves the reputation that these clues led to towards the turtle that the mover does own.
    pub fn learn_clues(&mut self, clues: Clues, reputation: &Chances, own: usize) {
        let logarithms = self.clues.as_flattened_mut();
        for (turtle, clue) in clues.into_iter().enumerate() {
            let error = f32::from(turtle == own) - reputation[turtle];
            logarithms[clue] += CLUE_RATE * self.heat * error;
            self.model.likelihoods[clue] = exp(logarithms[clue]);
        }
    }

    /// What [`Model::load`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for row in &self.model.network.inputs {
            write_row(&mut bytes, row, INPUT_STEP);
        }
        write_row(&mut bytes, &self.model.network.output, 1);
        for row in &self.clues {
            write_row(&mut bytes, row, 1);
        }
        bytes
    }
}

fn add(row: &mut Row, step: &Row, times: f32) {
    for (weight, step) in row.iter_mut().zip(step) {
        *weight += times * step;
    }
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
