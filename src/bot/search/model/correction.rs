//! How far playouts flatter the player who runs them.
//!
//! In a playout the first move has been searched, and the replies have not. So its player seems
//! better off than they are among equals, the more so the nearer the finish.

use super::{layout::Layout, math::exp};
use crate::Board;

pub const STAGES: usize = 4;

/// For each [`stage`], what to add to the logarithm of the odds that playouts give.
pub type Corrections = [f32; STAGES];

/// How near the finish the foremost turtle is, before the move that is rated.
pub fn stage(board: &Board) -> usize {
    let layout = Layout::new(board);
    match layout.to_go(layout.order[0]) {
        ..=2 => 0,
        3..=5 => 1,
        6..=7 => 2,
        8.. => 3,
    }
}

/// A share of the win after a correction. Shares of 0 and 1 stay as they are.
pub fn corrected(share: f64, correction: f32) -> f64 {
    let winning = share * f64::from(exp(correction));
    winning / (winning + (1.0 - share))
}
