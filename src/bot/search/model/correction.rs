//! How far playouts flatter the player who runs them.
//!
//! In a playout the first move has been searched, and the replies have not. So its player seems
//! better off than they are among equals, the more so the nearer the finish.

use super::{layout::Layout, math::exp};
use crate::Observation;

/// The first round, and four distances from the finish.
const STAGES: usize = 5;
/// Each stage with two to five players.
pub const SITUATIONS: usize = 4 * STAGES;

/// For each [`situation`], what to add to the logarithm of the odds that playouts give.
pub type Corrections = [f32; SITUATIONS];

/// A number for the size of the table and the stage of the race, before the move that is rated.
pub fn situation(view: &Observation) -> usize {
    let stage = match Layout::new(view.board()).least_to_go() {
        ..=2 => 0,
        3..=5 => 1,
        // Far from the finish, it matters whether everybody has shown something yet.
        _ if (view.turn() as usize) < view.players() => 4,
        6..=7 => 2,
        8.. => 3,
    };
    (view.players() - 2) * STAGES + stage
}

/// A share of the win after a correction. Shares of 0 and 1 stay as they are.
pub fn corrected(share: f64, correction: f32) -> f64 {
    let winning = share * f64::from(exp(correction));
    winning / (winning + (1.0 - share))
}
