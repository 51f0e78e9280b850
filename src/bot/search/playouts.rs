//! Playing each candidate move out, and keeping score.

use alloc::vec::Vec;

use rand_core::Rng;

use super::{
    belief::Belief,
    model::{
        math::chance,
        random::{jittered, shuffle, splitmix},
        weights::Model,
        world::{World, kept},
    },
    settings::{BATCH, CONFIDENCE, HORIZON, PRIOR_PLAYOUTS, TOLERANCE},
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

/// The legal actions of the player to move, with the best in front and the rest in random order.
pub(super) fn candidates(belief: &Belief, rng: &mut impl Rng) -> Vec<Candidate> {
    let world = belief.imagine(rng);
    let Some((mover, hand)) = world.mover(&belief.model) else { return Vec::new() };
    let mut candidates = Vec::new();
    for action in world.game.legal_actions() {
        let odds = jittered(mover.odds(action, &kept(&hand, action.card())), rng);
        candidates.push(Candidate { action, prior: chance(odds).into(), results: Vec::new() });
    }
    shuffle(&mut candidates, rng);
    put_best_first(&mut candidates);
    candidates
}

/// Plays the moves out and drops the beaten, until one is left or the budget of playouts is spent.
pub(super) fn narrow_down(
    candidates: &mut Vec<Candidate>,
    belief: &Belief,
    mut budget: u32,
    rng: &mut impl Rng,
) {
    while candidates.len() > 1 {
        let moves = candidates.len() as u32;
        let worlds = BATCH.min(budget / moves);
        if worlds == 0 {
            break;
        }
        for _ in 0..worlds {
            play_out(candidates, &belief.model, &belief.imagine(rng), rng);
        }
        drop_the_beaten(candidates);
        budget -= worlds * moves;
    }
}

/// Plays each move out in one world. All meet the same luck, so that few worlds tell them apart.
pub(super) fn play_out(
    candidates: &mut [Candidate],
    model: &Model,
    world: &World,
    rng: &mut impl Rng,
) {
    let luck = rng.next_u64();
    for Candidate { action, results, .. } in candidates {
        results.push(playout(model, world.clone(), *action, &mut splitmix(luck)));
    }
}

fn put_best_first(candidates: &mut [Candidate]) {
    for other in 1..candidates.len() {
        if candidates[other].estimate() > candidates[0].estimate() {
            candidates.swap(0, other);
        }
    }
}

/// Puts the best move first, and drops each that is unlikely to beat it by enough to matter.
fn drop_the_beaten(candidates: &mut Vec<Candidate>) {
    put_best_first(candidates);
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
fn playout(model: &Model, mut world: World, first: Action, rng: &mut impl Rng) -> f64 {
    let Some((searcher, _)) = world.mover(model) else { return 0.0 };
    world.apply(&searcher, first, rng);
    let mut turns = 1;
    while let Some((mover, hand)) = world.mover(model) {
        if turns >= HORIZON && mover.player == searcher.player {
            let (_, odds) = world.best_action(&mover, &hand, rng);
            return chance(odds).into();
        }
        let action = world.choose(&mover, &hand, rng);
        world.apply(&mover, action, rng);
        turns += 1;
    }
    world.game.outcome().map_or(0.0, |outcome| outcome.share(searcher.player))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Player, Rules, bot::search::settings::STYLE_PRIORS};

    fn candidate(number: usize, prior: f64, results: [f64; 2]) -> Candidate {
        Candidate { action: Action::ALL[number], prior, results: results.repeat(50) }
    }

    #[test]
    fn an_estimate_lies_between_the_prior_and_the_results() {
        let expected = (100.0 * 0.75 + PRIOR_PLAYOUTS * 0.25) / (100.0 + PRIOR_PLAYOUTS);
        assert_eq!(candidate(0, 0.25, [1.0, 0.5]).estimate(), expected);
    }

    #[test]
    fn only_a_move_that_is_behind_by_more_than_the_noise_is_dropped() {
        let steadily_behind = candidate(0, 0.5, [0.85, 0.05]);
        let behind_by_luck = candidate(1, 0.5, [0.05, 0.85]);
        let best = candidate(2, 0.5, [0.9, 0.1]);
        let mut candidates = alloc::vec![steadily_behind, behind_by_luck, best];
        drop_the_beaten(&mut candidates);
        assert!(candidates.iter().map(|each| each.action).eq([Action::ALL[2], Action::ALL[1]]));
    }

    #[test]
    fn the_budget_is_spent_and_not_overspent() {
        let rng = &mut splitmix(1);
        let view = Game::new(Rules::default(), 2, rng).unwrap().observe(Player(0)).unwrap();
        let belief = Belief::new(&view, &[], STYLE_PRIORS, rng);
        let mut moves = candidates(&belief, rng);
        moves.truncate(2);
        // The two best openings are too close for so few worlds to part them.
        narrow_down(&mut moves, &belief, 4 * BATCH + 7, rng);
        assert!(moves.iter().map(|each| each.results.len() as u32).eq([2 * BATCH + 3; 2]));
    }

    #[test]
    fn the_standard_error_is_never_taken_to_be_zero() {
        assert_eq!(standard_error(&[0.75; 100]), 0.005);
        assert!((standard_error(&[0.0, 1.0].repeat(50)) - 0.0502).abs() < 0.0001);
    }
}
