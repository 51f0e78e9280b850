//! Fair choices and shuffles from the caller's generator.
//!
//! Which numbers are drawn, and what is made of them, is a promise to users: a change here changes
//! every seeded game. All of it is 64-bit arithmetic, so the platform makes no difference.

use rand_core::Rng;

/// The most items that can be shuffled.
pub(crate) const MAX_ITEMS: usize = 64;

/// How many steps of a shuffle share one random word. With at most 64 items they have at most
/// 2^48 outcomes between them, so fewer than one word in 2^16 is unfair.
const STEPS_PER_WORD: usize = 8;

/// How many unfair words are drawn again. The limit lets a stuck generator finish; a working one
/// reaches it less than once in 2^128 draws.
const MAX_RETRIES: usize = 8;

/// A random fraction of 2^64, from which choices are read as digits (Lemire's method).
struct Word(u64);

impl Word {
    /// A word whose digits are exactly uniform, as long as their bounds multiply to `outcomes`.
    #[inline]
    fn draw<R: Rng + ?Sized>(outcomes: u64, rng: &mut R) -> Self {
        let mut word = rng.next_u64();
        // The surplus is less than `outcomes`, so most words pass without the division.
        if word.wrapping_mul(outcomes) < outcomes {
            word = Self::redraw_if_unfair(word, outcomes, rng);
        }
        Self(word)
    }

    #[cold]
    fn redraw_if_unfair<R: Rng + ?Sized>(mut word: u64, outcomes: u64, rng: &mut R) -> u64 {
        let surplus = outcomes.wrapping_neg() % outcomes;
        for _ in 0..MAX_RETRIES {
            if word.wrapping_mul(outcomes) >= surplus {
                break;
            }
            word = rng.next_u64();
        }
        word
    }

    /// The next choice, in `0..bound`.
    #[inline]
    fn digit(&mut self, bound: usize) -> usize {
        let product = u128::from(self.0) * bound as u128;
        self.0 = product as u64;
        (product >> 64) as usize
    }

    /// That many steps of a shuffle. Each fills the last open slot with an item that is left.
    #[inline(always)]
    fn shuffle_steps<T>(mut self, steps: usize, items: &mut [T]) {
        for step in 0..steps {
            let left = items.len() - step;
            items.swap(left - 1, self.digit(left));
        }
    }
}

/// A uniform number in `0..bound`, which must not be empty.
#[inline]
pub(crate) fn below<R: Rng + ?Sized>(bound: usize, rng: &mut R) -> usize {
    Word::draw(bound as u64, rng).digit(bound)
}

/// The Fisher–Yates shuffle, for at most [`MAX_ITEMS`].
#[inline]
pub(crate) fn shuffle<T, R: Rng + ?Sized>(items: &mut [T], rng: &mut R) {
    /// For each number of items left, how many outcomes the next word's steps have.
    const OUTCOMES: &[u64; MAX_ITEMS + 1] = &{
        let mut outcomes = [1; MAX_ITEMS + 1];
        let mut left = 1;
        while left < outcomes.len() {
            let dropped = left.saturating_sub(STEPS_PER_WORD + 1) + 1;
            outcomes[left] = outcomes[left - 1] * left as u64 / dropped as u64;
            left += 1;
        }
        outcomes
    };

    let mut left = items.len();
    while left > STEPS_PER_WORD {
        Word::draw(OUTCOMES[left], rng).shuffle_steps(STEPS_PER_WORD, &mut items[..left]);
        left -= STEPS_PER_WORD;
    }
    if left > 1 {
        Word::draw(OUTCOMES[left], rng).shuffle_steps(left - 1, &mut items[..left]);
    }
}
