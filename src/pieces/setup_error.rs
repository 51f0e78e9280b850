//! Why a game cannot be set up.

use thiserror::Error;

use super::{
    Card, NoSuchPlayer, Player, Turtle,
    limits::{MAX_CARDS, MAX_PLAYERS, MAX_SPACES, MIN_PLAYERS, MIN_SPACES},
};

/// Why rules or a [`Position`](crate::Position) make no game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum SetupError {
    /// There are too few players, or too many.
    #[error("a game takes {MIN_PLAYERS} to {MAX_PLAYERS} players, not {players}")]
    PlayerCount {
        /// How many were asked for.
        players: usize,
    },
    /// The track is too short, or too long.
    #[error("a track has {MIN_SPACES} to {MAX_SPACES} spaces, not {spaces}")]
    TrackLength {
        /// How many were asked for.
        spaces: usize,
    },
    /// The deck has more than 64 cards.
    #[error("a deck has at most {MAX_CARDS} cards, not {cards}")]
    DeckTooLarge {
        /// The size of the deck.
        cards: usize,
    },
    /// The deal would leave nothing to draw.
    #[error("a deck of {cards} cards leaves none to draw after dealing {players} hands of five")]
    DeckTooSmall {
        /// The size of the deck.
        cards: usize,
        /// The number of hands.
        players: usize,
    },
    /// The deck does not favour moving forward.
    #[error("a deck needs more forward cards than backward, not {forward} and {backward}")]
    TooFewForwardCards {
        /// The number of `+` and `++` cards.
        forward: usize,
        /// The number of `-` cards.
        backward: usize,
    },
    /// The board is not as long as the rules say.
    #[error("the board has {found} spaces, but the rules say {expected}")]
    BoardLength {
        /// The length of the board.
        found: usize,
        /// The length in the rules.
        expected: usize,
    },
    /// This turtle is not on the board.
    #[error("the {0} turtle is missing from the board")]
    MissingTurtle(Turtle),
    /// This turtle is on the board more than once.
    #[error("the {0} turtle is on the board twice")]
    DoubledTurtle(Turtle),
    /// Two seats own this turtle.
    #[error("two seats share an identity: the {0} turtle")]
    SharedIdentity(Turtle),
    /// A hand does not have five cards, or four after its player's move has ended the race.
    #[error("the hand of {player} has {found} cards instead of {expected}")]
    HandSize {
        /// Whose hand it is.
        player: Player,
        /// How many cards it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// The hands and piles do not add up to the deck.
    #[error("the cards do not add up to the deck: {found} of {card} instead of {expected}")]
    CardCount {
        /// The first card whose count is wrong.
        card: Card,
        /// How many copies are in the hands and piles.
        found: usize,
        /// How many the deck has.
        expected: usize,
    },
    /// The current player has no seat.
    #[error("the current player is out of range: {0}")]
    CurrentPlayer(NoSuchPlayer),
}
