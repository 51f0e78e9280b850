//! Learns all of `Search`'s weights from nothing, by self-play, and writes them to a file.
//!
//! One number of games gives one file, byte for byte. See "The weights" in `docs/bots.md`.

// The model is private to the library, but uses its public API alone, so it compiles here as it is.
// The model that learns is thus the very one that plays.
#[path = "../../../src/bot/search/model/mod.rs"]
mod model;

mod learner;
mod self_play;

extern crate alloc;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result};
use clap::Parser;
use learner::Learner;
use model::random;
use rayon::prelude::*;
use turtle_race::{
    Action, Board, Card, Game, Observation, Player, Rules, StackWinner, Turtle, rng_from_fn,
};

/// One for each `model_number`.
const MODELS: usize = 4;

/// Learns the weights of the Search bot by self-play.
#[derive(Parser)]
#[command(name = "fit")]
struct Options {
    /// Where to write them. The library reads src/bot/search/model/weights.bin
    file: PathBuf,
    /// How many games each of the four models learns from
    #[arg(long, value_name = "N", default_value_t = 1_500_000)]
    games: u32,
}

fn main() -> Result<()> {
    let Options { file, games } = Options::parse();
    let cannot_write = || format!("cannot write {}", file.display());
    // Find that out before the work, but keep the old weights until the new ones are ready.
    fs::File::options().append(true).create(true).open(&file).with_context(cannot_write)?;
    let models: Vec<_> = (0..MODELS).into_par_iter().map(|number| fit(number, games)).collect();
    fs::write(&file, models.concat()).with_context(cannot_write)
}

/// One model, as it is stored.
fn fit(number: usize, games: u32) -> Vec<u8> {
    let rng = &mut random::splitmix(number as u64);
    let mut learner = Learner::new(rng);
    for game in 0..games {
        learner.cool(game as f32 / games as f32);
        self_play::learn_from_a_game(&mut learner, number, rng);
    }
    learner.to_bytes()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The whole run is too long for a test, but any change to the model or to its training shows
    /// in a short one. After such a change, make `weights.bin` again and note the new sum here.
    #[test]
    fn training_is_what_made_the_stored_weights() {
        let bytes = (0..MODELS).flat_map(|number| fit(number, 100));
        let sum = bytes.fold(0_u32, |sum, byte| sum.wrapping_mul(31).wrapping_add(byte.into()));
        assert_eq!(sum, 1_629_520_263);
    }
}
