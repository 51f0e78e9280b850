//! Random draws that come out the same on every platform.

use rand_core::Rng;

use crate::rng_from_fn;

/// SplitMix64: cheap to start again, which gives every candidate move the same luck.
pub fn splitmix(mut state: u64) -> impl Rng {
    rng_from_fn(move || {
        state = state.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (state ^ (state >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ (mixed >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        mixed ^ (mixed >> 31)
    })
}

/// A number in `0..bound`, even enough for guessing.
pub fn below(bound: usize, rng: &mut impl Rng) -> usize {
    (((rng.next_u64() >> 32) * bound as u64) >> 32) as usize
}

/// A number in `0.0..1.0`.
pub fn fraction(rng: &mut impl Rng) -> f64 {
    f64::from(rng.next_u64() as u32) / (1_u64 << 32) as f64
}

/// Odds that are off by up to half a thousandth, so that the generator settles a tie between moves.
///
/// Two moves that differ only in colour have the same odds but for rounding, and rounding follows
/// the order of the colours. This is far more than rounding, and far less than the model's error.
pub fn jittered(odds: f32, rng: &mut impl Rng) -> f32 {
    odds * (1.0 + (fraction(rng) as f32 - 0.5) / 1_000.0)
}

/// The index of one of these weights, drawn in proportion to them.
pub fn weighted(weights: impl Iterator<Item = f64> + Clone, rng: &mut impl Rng) -> usize {
    let mut mark = fraction(rng) * weights.clone().sum::<f64>();
    for (index, weight) in weights.enumerate() {
        mark -= weight;
        if mark < 0.0 {
            return index;
        }
    }
    0
}

pub fn shuffle<T>(items: &mut [T], rng: &mut impl Rng) {
    for last in (1..items.len()).rev() {
        items.swap(last, below(last + 1, rng));
    }
}
