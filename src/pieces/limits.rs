//! How many there are of each thing. Whatever rests on one of these numbers asserts it, so a change
//! that does not fit does not compile.

use super::Turtle;

pub(crate) const TURTLES: usize = Turtle::ALL.len();
pub(crate) const MIN_PLAYERS: usize = 2;
/// Every player needs a turtle of their own.
pub(crate) const MAX_PLAYERS: usize = TURTLES;
pub(crate) const HAND_SIZE: usize = 5;
pub(crate) const MAX_CARDS: usize = 64;
/// The most cards outside the hands: the largest deck, less two hands, of which one has just played
/// the last card of the race.
pub(crate) const MAX_PILE: usize = MAX_CARDS - MIN_PLAYERS * HAND_SIZE + 1;
pub(crate) const MIN_SPACES: usize = 3;
pub(crate) const MAX_SPACES: usize = 32;
