//! What a game is set up from: its rules, and who sits where.

use std::{fmt, path::Path, str::FromStr};

use anyhow::{Context, Result};
use turtle_race::{
    Rules,
    bot::{Bot, Greedy, Random, Search},
};

use crate::{files, json};

/// A game without people stops after this: see "Endless races" in `docs/rules.md`.
pub const MAX_TURNS: u32 = 2_000;

/// The meaning of `--rules`.
pub fn rules(name: &Path) -> Result<Rules> {
    match name.to_str() {
        Some(word) if word.eq_ignore_ascii_case("default") => Ok(Rules::default()),
        Some(word) if word.eq_ignore_ascii_case("published") => Ok(Rules::published()),
        _ => files::load(name, files::RULES_LIMIT, json::rules)
            .context("--rules takes default, published or a JSON file"),
    }
}

/// The meaning of `--seed`.
pub fn seed(text: &str) -> Result<u64, String> {
    text.trim().parse().map_err(|_| format!("a seed is a whole number from 0 to {}", u64::MAX))
}

/// The start of the message for flags that make no game.
pub fn cannot_deal(rules: Option<&Path>) -> String {
    format!(
        "cannot deal to these --seats under the rules {}",
        files::quoted(rules.unwrap_or("default".as_ref()))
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
