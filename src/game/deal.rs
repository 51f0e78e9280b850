//! The start of a game.

use rand_core::Rng;

use super::Game;
use crate::{
    chance,
    pieces::{List, Player, Rules, SetupError, Turtle},
    table::{Board, Piles},
};

impl Game {
    /// Shuffles and deals a game in which seat 0 moves first.
    ///
    /// Whoever can guess the generator's state knows every secret. Between people, use one that
    /// the system seeds, such as `rand::rng()`. If the compiler refuses your generator, see
    /// [`rng_from_fn`](crate::rng_from_fn).
    ///
    /// # Errors
    ///
    /// If there are not 2 to 5 players, or the [`Rules`] are out of range.
    #[inline]
    pub fn new<R: Rng + ?Sized>(
        rules: Rules,
        players: usize,
        rng: &mut R,
    ) -> Result<Self, SetupError> {
        rules.check(players)?;

        let mut turtles = Turtle::ALL;
        chance::shuffle(&mut turtles, rng);
        let identities = List::prefix(turtles, players);

        let (hands, piles) = Piles::deal(&rules.deck, players, rng);
        let board = Board::new(rules.spaces);
        Ok(Self::assemble(rules, 0, Player(0), board, identities, hands, piles))
    }
}
