//! Stochastic gradient descent on the model's log loss.

use std::array;

use rand_core::Rng;
use turtle_race::Turtle;

use crate::file;
use crate::model::{
    Chances,
    clues::{CLUES, Clues},
    correction::Corrections,
    features::{self, Features},
    math::{chance, exp},
    network::{Network, Row, WIDTH},
    random::fraction,
    weights::{CLUE_ROWS, Model},
};

/// The learning rates at the start. They fall evenly to 0.
const INPUT_RATE: f32 = 0.012;
const OUTPUT_RATE: f32 = 0.001;
const CLUE_RATE: f32 = 0.005;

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
        let network = Network { inputs, output };
        let model =
            Model { network, corrections: Corrections::default(), likelihoods: [1.0; CLUES] };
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
    pub fn learn_clues(&mut self, clues: Clues, reputation: &Chances, own: Turtle) {
        let logarithms = self.clues.as_flattened_mut();
        for (turtle, clue) in clues.into_iter().enumerate() {
            let error = f32::from(turtle == own.index()) - reputation[turtle];
            logarithms[clue] += CLUE_RATE * self.heat * error;
            self.model.likelihoods[clue] = exp(logarithms[clue]);
        }
    }

    /// What [`Model::load`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        file::model_bytes(&self.model, &self.clues)
    }
}

fn add(row: &mut Row, step: &Row, times: f32) {
    for (weight, step) in row.iter_mut().zip(step) {
        *weight += times * step;
    }
}
