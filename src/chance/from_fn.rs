//! Using a generator that is not of this crate's `rand_core`.

use core::convert::Infallible;

use rand_core::{Rng, TryRng, utils};

/// Makes a generator of any source of random words, all of whose 64 bits must be random.
///
/// Use it for a generator from rand 0.8, rand 0.9 or fastrand. If you pass one of those directly,
/// the compiler says only that "the trait `DerefMut` is not implemented" for it.
///
/// ```
/// use turtle_race::{Game, Rules, rng_from_fn};
///
/// let mut theirs = fastrand::Rng::with_seed(7);
/// let mut rng = rng_from_fn(|| theirs.u64(..)); // For rand: `|| theirs.next_u64()`.
/// let game = Game::new(Rules::default(), 2, &mut rng)?;
/// # Ok::<(), turtle_race::SetupError>(())
/// ```
pub fn rng_from_fn(next: impl FnMut() -> u64) -> impl Rng {
    FromFn(next)
}

struct FromFn<F>(F);

impl<F: FnMut() -> u64> TryRng for FromFn<F> {
    type Error = Infallible;

    // The high half, which is the better one in simple generators.
    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.0() >> u32::BITS) as u32)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(self.0())
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        utils::fill_bytes_via_next_word(bytes, || self.try_next_u64())
    }
}
