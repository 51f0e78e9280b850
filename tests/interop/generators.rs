//! Older generators of rand deal games through `rng_from_fn`, as `docs/frontends.md` advises.

use turtle_race::{Game, Rules, rand_core::Rng, rng_from_fn};

fn assert_deals_vary(mut rng: impl Rng) {
    let mut deal = || Game::new(Rules::default(), 2, &mut rng).unwrap();
    assert_ne!(deal(), deal());
}

#[test]
fn rand_0_8() {
    use rand_0_8::RngCore;
    let mut theirs = rand_0_8::thread_rng();
    assert_deals_vary(rng_from_fn(|| theirs.next_u64()));
}

#[test]
fn rand_0_9() {
    use rand_0_9::RngCore;
    let mut theirs = rand_0_9::rng();
    assert_deals_vary(rng_from_fn(|| theirs.next_u64()));
}
