//! A game as unchecked data, and the one checked way back.

use alloc::vec::Vec;

use super::{Game, hand_sizes};
use crate::{
    packed::Hand,
    pieces::{Card, Deck, Player, Rules, SetupError, Turtle, limits::MAX_PLAYERS},
    table::{Board, Piles},
};

/// A game with every field public and nothing checked, for saves, puzzles and tests.
/// `Game::try_from` checks it. It holds every secret, and its `Debug` shows them.
///
/// ```
/// use turtle_race::{Game, Rules, SetupError, Turtle};
///
/// let game = Game::new(Rules::default(), 2, &mut rand::rng())?;
/// let mut position = game.position();
/// position.board[4].push(Turtle::Red);
/// assert_eq!(Game::try_from(position.clone()), Err(SetupError::DoubledTurtle(Turtle::Red)));
///
/// position.board[0].retain(|&turtle| turtle != Turtle::Red);
/// assert_eq!(Game::try_from(position)?.board().space_of(Turtle::Red), 4);
/// # Ok::<(), SetupError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    /// The rules.
    pub rules: Rules,
    /// How many turns have been played. It is not tied to `current_player`.
    pub turn: u32,
    /// Who is to move. In a finished game it is whoever moved last, and they hold four cards.
    pub current_player: Player,
    /// A list for each space, bottom first. The start may be in any order.
    pub board: Vec<Vec<Turtle>>,
    /// The players, in seat order.
    pub seats: Vec<Seat>,
    /// The face-down cards, the next one first.
    pub draw_pile: Vec<Card>,
    /// The face-up cards, the oldest first.
    pub discards: Vec<Card>,
}

/// One player's secrets, in a [`Position`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Seat {
    /// The turtle that they own.
    pub turtle: Turtle,
    /// Their cards, in any order.
    pub hand: Vec<Card>,
}

impl Game {
    /// The game as plain fields, secrets included. Hands and the start space come sorted.
    #[must_use]
    pub fn position(&self) -> Position {
        let seat = |(&turtle, hand): (&Turtle, Hand)| Seat { turtle, hand: hand.cards().to_vec() };
        Position {
            rules: self.rules,
            turn: self.turn,
            current_player: self.mover,
            board: self.board.stacks().map(|stack| stack.to_vec()).collect(),
            seats: self.identities.iter().zip(self.hands).map(seat).collect(),
            draw_pile: self.piles.draw_pile().into(),
            discards: self.piles.discards().to_vec(),
        }
    }
}

/// Accepts every consistent position, even one that no play could reach.
impl TryFrom<Position> for Game {
    type Error = SetupError;

    fn try_from(position: Position) -> Result<Self, SetupError> {
        let Position { rules, turn, current_player, board, seats, draw_pile, discards } = position;
        rules.check(seats.len())?;
        let mover = current_player.check(seats.len()).map_err(SetupError::CurrentPlayer)?;

        let (found, expected) = (board.len(), rules.spaces.into());
        if found != expected {
            return Err(SetupError::BoardLength { found, expected });
        }
        let board = Board::from_stacks(&board)?;

        let turtles = || seats.iter().map(|seat| seat.turtle);
        if let Some(turtle) = Turtle::first_repeated(turtles()) {
            return Err(SetupError::SharedIdentity(turtle));
        }

        let mut hands = [Hand::default(); MAX_PLAYERS];
        for (player, seat) in (0..).map(Player).zip(&seats) {
            let (found, expected) =
                (seat.hand.len(), hand_sizes(&board, mover, seats.len())[player.index()]);
            if found != expected {
                return Err(SetupError::HandSize { player, found, expected });
            }
            hands[player.index()] = Hand::new(&seat.hand);
        }

        let held = seats.iter().flat_map(|seat| &seat.hand);
        check_cards(&rules.deck, held.chain(&draw_pile).chain(&discards))?;
        let piles = Piles::new(&discards, &draw_pile);

        Ok(Self::assemble(rules, turn, mover, board, turtles().collect(), hands, piles))
    }
}

fn check_cards<'a>(deck: &Deck, cards: impl Iterator<Item = &'a Card>) -> Result<(), SetupError> {
    let mut counts = [0; Card::ALL.len()];
    cards.for_each(|card| counts[card.index()] += 1);
    for (card, found) in Card::ALL.into_iter().zip(counts) {
        let expected = deck.copies(card);
        if found != expected {
            return Err(SetupError::CardCount { card, found, expected });
        }
    }
    Ok(())
}
