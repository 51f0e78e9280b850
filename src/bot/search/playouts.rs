//! Playing each candidate move out, and keeping score.

use alloc::vec::Vec;

use rand_core::Rng;

use super::{
    belief::Belief,
    model::{
        math::chance,
        random::splitmix,
        weights::Model,
        world::{World, kept},
    },
    settings::{CONFIDENCE, HORIZON, PRIOR_PLAYOUTS, TOLERANCE},
};
use crate::Action;

/// A move, and its player's share of the win.
pub(super) struct Candidate {
    pub(super) action: Action,
    /// By the network alone.
    prior: f64,
    /// In each world so far.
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
    let Some((mover, hand)) = world.mover(&belief.model) else { return Vec::new() };
    let mut candidates = Vec::new();
    for action in world.game.legal_actions() {
        let prior = chance(mover.odds(action, &kept(&hand, action.card()))).into();
        candidates.push(Candidate { action, prior, results: Vec::new() });
    }
    sort_best_first(&mut candidates);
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
        let world = belief.imagine(rng);
        let luck = rng.next_u64();
        for Candidate { action, results, .. } in &mut *candidates {
            results.push(playout(
                &belief.model,
                world.clone(),
                *action,
                discount,
                &mut splitmix(luck),
            ));
        }
    }
    sort_best_first(candidates);
}

fn sort_best_first(candidates: &mut [Candidate]) {
    candidates.sort_by(|a, b| b.estimate().total_cmp(&a.estimate()));
}

/// Drops each move that is unlikely to beat the first by enough to matter.
pub(super) fn drop_the_beaten(candidates: &mut Vec<Candidate>) {
    let best = candidates.remove(0);
    candidates.retain(|other| {
        let differences: Vec<_> =
            best.results.iter().zip(&other.results).map(|(a, b)| a - b).collect();
        best.estimate() - other.estimate() + TOLERANCE < CONFIDENCE * standard_error(&differences)
    });
    candidates.insert(0, best);
}

pub(super) fn mean(shares: &[f64]) -> f64 {
    shares.iter().sum::<f64>() / shares.len() as f64
}

/// The standard error of the mean of some shares.
pub(super) fn standard_error(shares: &[f64]) -> f64 {
    let mean = mean(shares);
    let squares: f64 = shares.iter().map(|share| (share - mean) * (share - mean)).sum();
    // One more share, half a win away, allows for a rare upset that has not come up yet.
    square_root(squares + 0.25) / shares.len() as f64
}

/// To five decimal places. The usual one needs `std`.
fn square_root(x: f64) -> f64 {
    ((x * 1e10) as u64).isqrt() as f64 / 1e5
}

/// The mover's share of the win if the race ends within the horizon, or else their chance by then.
fn playout(
    model: &Model,
    mut world: World,
    first: Action,
    discount: f32,
    rng: &mut impl Rng,
) -> f64 {
    let Some((searcher, _)) = world.mover(model) else { return 0.0 };
    world.apply(&searcher, first, rng);
    let mut turns = 1;
    while let Some((mover, hand)) = world.mover(model) {
        if turns >= HORIZON && mover.player == searcher.player {
            let (_, odds) = world.best_action(&mover, &hand);
            return chance(discount * odds).into();
        }
        let action = world.choose(&mover, &hand, rng);
        world.apply(&mover, action, rng);
        turns += 1;
    }
    world.game.outcome().map_or(0.0, |outcome| outcome.share(searcher.player))
}
