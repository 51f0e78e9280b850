//! What a game is set up from: its rules, who sits where, and the generators.

use std::{fmt, path::Path, str::FromStr};

use anyhow::{Context, Result};
use rand::{RngExt, SeedableRng, rngs::ChaCha12Rng};
use turtle_race::{
    Rules,
    bot::{Bot, Greedy, Random, Search},
};

use super::files;

/// Valid rules do not promise that a race ends, so a game without people stops after this.
pub const MAX_TURNS: u32 = 2_000;

/// The meaning of `--rules`.
pub fn rules(name: &Path) -> Result<Rules> {
    match name.to_str() {
        Some(word) if word.eq_ignore_ascii_case("default") => Ok(Rules::default()),
        Some(word) if word.eq_ignore_ascii_case("published") => Ok(Rules::published()),
        _ => files::load(name).context("--rules takes default, published or a JSON file"),
    }
}

/// The meaning of `--seed`.
pub fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// The start of the message for flags that make no game.
pub fn cannot_deal(rules: Option<&Path>) -> String {
    format!(
        "cannot deal to these --seats under the rules {:?}",
        rules.unwrap_or("default".as_ref())
    )
}

/// Who plays a seat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Occupant {
    Human,
    Random,
    Greedy,
    /// With a number of playouts, if not the default.
    Search(Option<u32>),
}

impl Occupant {
    pub fn bot(self) -> Option<Box<dyn Bot>> {
        Some(match self {
            Self::Human => return None,
            Self::Random => Box::new(Random),
            Self::Greedy => Box::new(Greedy),
            Self::Search(budget) => {
                Box::new(budget.map_or(Search::default(), Search::with_playouts))
            }
        })
    }
}

/// These seats as `--seats` takes them.
pub fn flag_value(seats: &[Occupant]) -> String {
    seats.iter().map(Occupant::to_string).collect::<Vec<_>>().join(",")
}

impl FromStr for Occupant {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.trim().to_lowercase().as_str() {
            "human" => Ok(Self::Human),
            "random" => Ok(Self::Random),
            "greedy" => Ok(Self::Greedy),
            "search" => Ok(Self::Search(None)),
            other => match other.strip_prefix("search:").map(str::parse) {
                Some(Ok(playouts)) => Ok(Self::Search(Some(playouts))),
                _ => Err("a seat is human, random, greedy, search or search:PLAYOUTS"),
            },
        }
    }
}

impl fmt::Display for Occupant {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => f.write_str("human"),
            Self::Random => f.write_str("random"),
            Self::Greedy => f.write_str("greedy"),
            Self::Search(None) => f.write_str("search"),
            Self::Search(Some(playouts)) => write!(f, "search:{playouts}"),
        }
    }
}

/// Numbered, independent generators from one key. The table's and the bots' are kept apart, so that
/// a bot can neither foresee a shuffle nor change it by thinking longer.
#[derive(Clone, Copy)]
pub struct Luck {
    table: [u8; 32],
    bots: [u8; 32],
}

impl Luck {
    /// Without a seed, the system provides one too long to be guessed.
    pub fn new(seed: Option<u64>) -> Self {
        let mut rng = seed.map_or_else(rand::make_rng, ChaCha12Rng::seed_from_u64);
        Self { table: rng.random(), bots: rng.random() }
    }

    pub fn table(&self, number: u64) -> ChaCha12Rng {
        stream(self.table, number)
    }

    pub fn bots(&self, number: u64) -> ChaCha12Rng {
        stream(self.bots, number)
    }
}

fn stream(key: [u8; 32], number: u64) -> ChaCha12Rng {
    let mut rng = ChaCha12Rng::from_seed(key);
    rng.set_stream(number);
    rng
}
