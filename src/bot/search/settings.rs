//! The settings of the search. They were chosen, not learned, and the weights do not depend on them.

use super::model::style::Style;

/// A playout stops at the searcher's first move after this many turns, and takes its value.
pub(super) const HORIZON: usize = 4;
/// How many playouts the network's own opinion of a move counts for.
pub(super) const PRIOR_PLAYOUTS: f64 = 24.0;
/// How many worlds are played out between two looks at which moves can be dropped.
pub(super) const BATCH: u32 = 24;
/// A move is dropped once it is this many standard errors short of beating the best by `TOLERANCE`.
pub(super) const CONFIDENCE: f64 = 2.5;
pub(super) const TOLERANCE: f64 = 0.002;
/// An analysis plays every action out in one world for this much of the budget, but in no fewer
/// than `FEWEST_WORLDS`, or their spread would say little about the noise.
pub(super) const BUDGET_PER_WORLD: u32 = 6;
pub(super) const FEWEST_WORLDS: u32 = 32;
/// The chance of each style, from random to expert, before any move is seen.
pub(super) type Priors = [f64; Style::COUNT];
pub(super) const STYLE_PRIORS: Priors = [0.25, 0.2, 0.15, 0.4];
/// The share of anyone's moves that are random, as a slip or a bluff. So none rules a turtle out.
pub(super) const LAPSE_RATE: f32 = 0.05;
/// How many turns back a search looks, which bounds its time in a long game.
pub(super) const TURNS_RECALLED: usize = 100;
