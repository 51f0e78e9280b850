//! The whole table.

use crate::{
    packed::Hand,
    pieces::{
        List, Player, Rules, Turtle,
        limits::{HAND_SIZE, MAX_PLAYERS},
    },
    table::{Actions, Board, Outcome, Piles},
};

/// The whole table, as plain data: the board, the hands, the piles and who owns which turtle.
///
/// Three methods run a game: [`new`](Self::new) deals it, [`apply`](Self::apply) plays a turn, and
/// [`observe`](Self::observe) gives what one player may know.
///
/// A game holds every secret, and so does its serialised form. Keep it on the host, and send each
/// player only their observation and [their version of the events](crate::Events::seen_by). `Debug`
/// shows only what is public.
///
/// ```
/// use turtle_race::{ActionError, Game, Player, Rules};
///
/// let mut rng = rand::rng();
/// let mut game = Game::new(Rules::default(), 4, &mut rng)?;
/// let view = game.observe(Player(0))?;
/// let action = view.legal_actions().choose(&mut rng).expect("seat 0 moves first");
///
/// assert_eq!(game.apply(Player(1), action, &mut rng).err(), Some(ActionError::NotYourTurn));
/// game.apply(Player(0), action, &mut rng)?;
/// assert_eq!((game.turn(), game.current_player()), (1, Some(Player(1))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Game {
    pub(crate) rules: Rules,
    pub(crate) turn: u32,
    /// Who is to move or, once the race is over, who moved last.
    pub(crate) mover: Player,
    pub(crate) board: Board,
    /// One turtle for each seat, so its length is the number of players.
    pub(crate) identities: List<Turtle, MAX_PLAYERS>,
    /// Empty past the last seat.
    pub(crate) hands: [Hand; MAX_PLAYERS],
    pub(crate) piles: Piles,
    /// The mover's legal actions, worked out once for both choosing and checking. There are none
    /// exactly when the race is over.
    pub(super) legal: Actions,
}

impl Game {
    /// From parts that are known to be consistent.
    #[inline]
    pub(crate) fn assemble(
        rules: Rules,
        turn: u32,
        mover: Player,
        board: Board,
        identities: List<Turtle, MAX_PLAYERS>,
        hands: [Hand; MAX_PLAYERS],
        piles: Piles,
    ) -> Self {
        let legal = if board.is_finished() {
            Actions::NONE
        } else {
            Actions::legal(hands[mover.index()], &board)
        };
        Self { rules, turn, mover, board, identities, hands, piles, legal }
    }

    /// Who is to move, or `None` once the race is over.
    #[inline]
    #[must_use]
    pub const fn current_player(&self) -> Option<Player> {
        if self.legal.is_empty() { None } else { Some(self.mover) }
    }

    /// What the current player may do: never nothing, until the race is over. This gives away
    /// their hand, so it is for their eyes only.
    #[inline]
    #[must_use]
    pub const fn legal_actions(&self) -> Actions {
        self.legal
    }

    /// Who won, once the race is over.
    #[inline]
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        (self.board.is_finished())
            .then(|| Outcome::new(&self.board, self.rules.stack_winner, self.identities, self.turn))
    }

    /// The rules that this game is played under.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of seats.
    #[inline]
    #[must_use]
    pub const fn players(&self) -> usize {
        self.identities.len()
    }

    /// How many turns have been played. The count stops at `u32::MAX`.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> u32 {
        self.turn
    }

    /// Where the turtles stand.
    #[inline]
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }
}

/// How many cards each of that many seats holds. No card is drawn after the move that ends the race.
#[inline]
pub(crate) fn hand_sizes(board: &Board, mover: Player, players: usize) -> &'static [usize] {
    /// A row for each seat that may be a card short, and then one of full hands.
    const SIZES: &[[usize; MAX_PLAYERS]; MAX_PLAYERS + 1] = &{
        let (mut sizes, mut seat) = ([[HAND_SIZE; MAX_PLAYERS]; MAX_PLAYERS + 1], 0);
        while seat < MAX_PLAYERS {
            sizes[seat][seat] -= 1;
            seat += 1;
        }
        sizes
    };
    &SIZES[if board.is_finished() { mover.index() } else { MAX_PLAYERS }][..players]
}
