//! The generators that a seed stands for. What a seed deals must never change.

use rand::{Rng, RngExt, SeedableRng, rngs::ChaCha12Rng};

/// Numbered, independent generators from one key. The table's and the bots' are kept apart, so that
/// a bot can neither foresee a shuffle nor change it by thinking longer.
#[derive(Clone, Copy)]
pub struct Luck {
    table: [u8; 32],
    bots: [u8; 32],
}

impl Luck {
    pub fn from_seed(seed: u64) -> Self {
        Self::from_rng(&mut ChaCha12Rng::seed_from_u64(seed))
    }

    /// Between people, pass a generator that the system has seeded.
    pub fn from_rng(rng: &mut impl Rng) -> Self {
        Self { table: rng.random(), bots: rng.random() }
    }

    /// The generator of a game's deal, where `table` is numbered by turns.
    pub fn deal(&self) -> ChaCha12Rng {
        self.table(u64::MAX)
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
