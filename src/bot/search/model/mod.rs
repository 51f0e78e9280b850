//! What is learned: the chance of winning after a move, and what a move gives away.
//!
//! `examples/fit` compiles this folder as it is, so the model that learns is the one that plays.
//! It may therefore use only the crate's public API. Each file imports only from those listed
//! before it.
//!
//! | File | Its job |
//! | --- | --- |
//! | `math`, `random` | Arithmetic and draws that are the same on every platform |
//! | `grid` | Numbering the combinations of a few parts |
//! | `layout` | A board, described without colours |
//! | `supply` | The cards that can still be played |
//! | `style` | The ways in which a player may play |
//! | `clues`, `reputation` | What a play says about its player's turtle, and what onlookers conclude |
//! | `outlook`, `features` | What a seat knows of its rivals, and all that the network is told |
//! | `network` | The value network, which turns features into odds of winning |
//! | `correction` | How far playouts flatter the player who runs them |
//! | `weights` | The network, the clues' likelihoods and the corrections, and how they are stored |
//! | `mover` | A player who weighs up actions |
//! | `world` | A game in which every seat follows the playout policy |
//!
//! # Adding a feature
//!
//! A feature is a few small numbers, called parts, that together choose one row of the network.
//!
//! 1. In `features.rs`, add a [`Grid`](grid::Grid) after the last one, with the number of values
//!    that each part can take, and let `ROWS` end with it.
//! 2. Give `Scene` a method that returns its row, push that in `Features::new`, and count it in
//!    `ACTIVE`. A part may use only what the mover could know. Facts of the board belong in
//!    `Layout`, those of the cards in `Supply`, and those of the rivals in `Outlook`.
//! 3. Learn the weights again, as `docs/bots.md` says. `--games 200000` is enough for a first look.

pub mod clues;
pub mod correction;
pub mod features;
mod grid;
pub mod layout;
pub mod math;
pub mod mover;
pub mod network;
mod outlook;
pub mod random;
pub mod reputation;
pub mod style;
pub mod supply;
pub mod weights;
pub mod world;

use crate::Turtle;

/// The number of turtles, and so the most seats that a table can have.
pub const TURTLES: usize = Turtle::ALL.len();
/// The cards in a hand while the race is on.
pub const HAND: usize = 5;

/// A chance for each turtle, by [`Turtle::index`].
pub type Chances = [f32; TURTLES];
