//! Learns all of `Search`'s weights from nothing, by self-play, and writes them to a file.
//!
//! It takes two runs, because the second plays with a library that has the weights of the first.
//! The same commands give the same file, byte for byte. See "The weights" in `docs/bots.md`.

// The model is private to the library, but uses its public API alone, so it compiles here as it is.
// The model that learns is thus the very one that plays.
#[path = "../../../src/bot/search/model/mod.rs"]
mod model;

mod corrections;
mod file;
mod learner;
mod self_play;
mod tables;
#[cfg(test)]
mod tests;

extern crate alloc;

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use rayon::prelude::*;
// The model names these as `crate::…`.
use turtle_race::{
    Action, Board, Card, Deck, Game, Observation, Player, Rules, StackWinner, Turtle, rng_from_fn,
};

use learner::Learner;
use model::{random::splitmix, weights::STORED};

/// One for each `model_number`.
const MODELS: usize = 4;

/// Learns the weights of the Search bot by self-play.
#[derive(Parser)]
#[command(name = "fit")]
struct Options {
    /// Where to write them. The library reads src/bot/search/model/weights.bin
    file: PathBuf,
    /// The second run: keep the networks, and learn the corrections of their ratings
    #[arg(long)]
    correct: bool,
    /// How many games to play [default: 2000000 for each of the four models, or 3200 in all to correct]
    #[arg(long, value_name = "N")]
    games: Option<u32>,
}

fn main() -> Result<()> {
    let Options { file, correct, games } = Options::parse();
    let cannot_write = || format!("cannot write {}", file.display());
    // Find that out before the work, but keep the old weights until the new ones are ready.
    fs::File::options().append(true).create(!correct).open(&file).with_context(cannot_write)?;

    let numbers = (0..MODELS).into_par_iter();
    let models: Vec<_> = if correct {
        ensure!(
            fs::read(&file)? == STORED,
            "this program was built with other weights than {}: copy that to \
             src/bot/search/model/weights.bin, and start again with `cargo run`",
            file.display()
        );
        numbers.map(|number| correct_model(number, games.unwrap_or(3_200))).collect()
    } else {
        numbers.map(|number| learn_model(number, games.unwrap_or(2_000_000))).collect()
    };
    fs::write(&file, models.concat()).with_context(cannot_write)
}

/// A new model, as it is stored.
fn learn_model(number: usize, games: u32) -> Vec<u8> {
    let rng = &mut splitmix(number as u64);
    let mut learner = Learner::new(rng);
    for game in 0..games {
        learner.cool(game as f32 / games as f32);
        self_play::learn_from_a_game(&mut learner, number, rng);
    }
    learner.to_bytes()
}

/// One of the library's models with better corrections, as it is stored.
fn correct_model(number: usize, games: u32) -> Vec<u8> {
    file::stored_model_with(number, &corrections::learn(number, games))
}
