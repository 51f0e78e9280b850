//! Playing each candidate move out, and keeping score.

use alloc::vec::Vec;

use rand_core::Rng;

use super::{
    belief::Belief,
    network::chance,
    numbers::{CONFIDENCE, HORIZON, PRIOR_PLAYOUTS, TOLERANCE},
    policy::{self, World},
    random::splitmix,
};
use crate::{Action, Player};

/// A move, and its player's share of the win: by the network alone, and in each world so far.
pub(super) struct Candidate {
    pub(super) action: Action,
    prior: f64,
    pub(super) results: Vec<f64>,
}

impl Candidate {
    /// The mean result, drawn towards the prior while the playouts are few.
    fn estimate(&self) -> f64 {
        let sum = self.results.iter().sum::<f64>() + PRIOR_PLAYOUTS * self.prior;
        sum / (self.results.len() as f64 + PRIOR_PLAYOUTS)
    }
}

/// The legal actions of the player to move, best first.
pub(super) fn candidates(belief: &Belief, rng: &mut impl Rng) -> Vec<Candidate> {
    let world = belief.imagine(rng);
    let Some((mover, hand)) = world.mover(&belief.network) else { return Vec::new() };
    let candidate = |action: Action| {
        let prior = chance(mover.odds(action, &policy::kept(&hand, action.card()))).into();
        Candidate { action, prior, results: Vec::new() }
    };
    let mut candidates: Vec<_> = world.game.legal_actions().iter().map(candidate).collect();
    best_first(&mut candidates, Candidate::estimate);
    candidates
}

/// All moves meet the same worlds with the same luck, so that few playouts tell them apart. The
/// odds of a race that is not over by the horizon are multiplied by `discount`.
pub(super) fn play_out(
    candidates: &mut [Candidate],
    belief: &Belief,
    worlds: u32,
    discount: f32,
    rng: &mut impl Rng,
) {
    for _ in 0..worlds {
        let (world, luck) = (belief.imagine(rng), rng.next_u64());
        for Candidate { action, results, .. } in &mut *candidates {
            results.push(playout(belief, world.clone(), *action, discount, &mut splitmix(luck)));
        }
    }
    best_first(candidates, Candidate::estimate);
}

/// An insertion sort: the lists are short, and the standard sort adds 6 KB to a WebAssembly build.
pub(super) fn best_first<T, K: PartialOrd>(items: &mut [T], key: impl Fn(&T) -> K) {
    for next in 1..items.len() {
        let place = items[..next].partition_point(|item| key(item) >= key(&items[next]));
        (place..next).for_each(|other| items.swap(other, next));
    }
}

/// Drops each move that is unlikely to beat the first by enough to matter.
pub(super) fn drop_the_beaten(candidates: &mut Vec<Candidate>) {
    let best = candidates.remove(0);
    candidates.retain(|other| {
        let (_, error) =
            mean_and_error(best.results.iter().zip(&other.results).map(|(a, b)| a - b));
        best.estimate() - other.estimate() + TOLERANCE < CONFIDENCE * error
    });
    candidates.insert(0, best);
}

/// The mean of some shares, and its standard error.
pub(super) fn mean_and_error(shares: impl ExactSizeIterator<Item = f64> + Clone) -> (f64, f64) {
    let count = shares.len() as f64;
    let mean = shares.clone().sum::<f64>() / count;
    // One more, half a win away, allows for a rare upset that has not come up yet.
    let squares = shares.map(|share| (share - mean) * (share - mean)).sum::<f64>() + 0.25;
    // A square root of a float needs `std`.
    (mean, ((squares * 1e10) as u64).isqrt() as f64 / 1e5 / count)
}

/// The mover's share of the win if the race ends within the horizon, or else their chance by then.
fn playout(
    belief: &Belief,
    mut world: World,
    first: Action,
    discount: f32,
    rng: &mut impl Rng,
) -> f64 {
    let (me, mut turns) = (world.game.current_player().unwrap_or(Player(0)), 0);
    while let Some((mover, hand)) = world.mover(&belief.network) {
        let (action, odds) =
            if turns == 0 { (first, 0.0) } else { world.choose(&mover, &hand, rng) };
        if turns >= HORIZON && mover.player == me {
            return chance(discount * odds).into();
        }
        world.apply(&mover, action, rng);
        turns += 1;
    }
    world.game.outcome().map_or(0.0, |outcome| outcome.share(me))
}
