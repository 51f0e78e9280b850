//! Stochastic gradient descent on the model's log loss.

use turtle_race::rand_core::Rng;

use crate::{
    Network,
    features::Features,
    network::{FIRST_CLUE_ROW, OUTPUT_ROW, ROWS, Row, STEP_UNIT, WIDTH, chance, exp},
    random::fraction,
    reputation::{Chances, Clues},
};

/// The learning rates at the start. They fall evenly to 0.
const FEATURE_RATE: f32 = 0.012;
const OUTPUT_RATE: f32 = 0.001;
const CLUE_RATE: f32 = 0.005;
/// Features are stored no finer than this. It costs no strength, and the file compresses better.
const FEATURE_STEP: u8 = 64;

pub struct Learner {
    pub network: Network,
    /// The part of the learning rates that is left.
    heat: f32,
}

impl Learner {
    /// With small random weights, and clues that say nothing.
    pub fn new(rng: &mut impl Rng) -> Self {
        let mut rows = vec![[0.0; WIDTH]; ROWS];
        rows[..OUTPUT_ROW].as_flattened_mut().fill_with(|| 0.2 * (fraction(rng) as f32 - 0.5));
        rows[OUTPUT_ROW] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.3 } else { -0.3 });
        Self { network: Network::new(rows), heat: 1.0 }
    }

    pub fn cool(&mut self, progress: f32) {
        self.heat = 1.0 - progress;
    }

    /// Moves the chance of winning that the network gives these features towards `target`.
    pub fn learn_value(&mut self, features: &Features, target: f32) {
        let hidden = self.network.hidden(features);
        let error = self.heat * (target - chance(self.network.odds(&hidden)));
        let rows = &mut self.network.rows;
        let step: Row = std::array::from_fn(|unit| {
            FEATURE_RATE * error * rows[OUTPUT_ROW][unit] * 2.0 * hidden[unit]
        });
        add(&mut rows[OUTPUT_ROW], &hidden.map(|unit| unit * unit), OUTPUT_RATE * error);
        features.rows.iter().for_each(|&row| add(&mut rows[usize::from(row)], &step, 1.0));
        features.amounts.iter().for_each(|&(row, amount)| add(&mut rows[row], &step, amount));
    }

    /// Moves the reputation that these clues led to towards the turtle that the mover does own.
    pub fn learn_clues(&mut self, clues: Clues, reputation: &Chances, own: usize) {
        let logs = self.network.rows[FIRST_CLUE_ROW..].as_flattened_mut();
        for (turtle, clue) in clues.into_iter().enumerate() {
            logs[clue] += CLUE_RATE * self.heat * (f32::from(turtle == own) - reputation[turtle]);
            self.network.likelihoods[clue] = exp(logs[clue]);
        }
    }

    /// What [`Network::load`] reads.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for (number, row) in self.network.rows.iter().enumerate() {
            let finest = if number < OUTPUT_ROW { FEATURE_STEP } else { 1 };
            let largest = row.iter().fold(0.0, |largest, weight| weight.abs().max(largest));
            let step = ((largest / f32::from(i8::MAX) / STEP_UNIT).ceil() as u8).max(finest);
            bytes.push(step);
            bytes.extend(row.map(|w| (w / (f32::from(step) * STEP_UNIT)).round() as i8 as u8));
        }
        bytes
    }
}

fn add(row: &mut Row, step: &Row, times: f32) {
    row.iter_mut().zip(step).for_each(|(weight, step)| *weight += times * step);
}
