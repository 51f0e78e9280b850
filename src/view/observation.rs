//! One viewer's share of a game.

use crate::{
    game::hand_sizes,
    packed::Hand,
    pieces::{
        Action, Card, List, Player, Rules, Turtle, Viewer,
        limits::{HAND_SIZE, MAX_PILE, MAX_PLAYERS},
    },
    table::{ActionError, Actions, Board, Outcome, refusal},
};

/// What one seat, or a spectator, knows of a game. It holds that seat's own hand and turtle, so
/// send it to that viewer alone. It has no room for another hand or for the order of the draw pile.
///
/// ```
/// use turtle_race::{Game, Player, Rules, Viewer};
///
/// let game = Game::new(Rules::default(), 3, &mut rand::rng())?;
///
/// let mine = game.observe(Player(0))?;
/// assert!(matches!(mine.identities(), [Some(_), None, None]));
/// assert_eq!(mine.hand().len(), 5);
///
/// let public = game.observe(Viewer::Spectator)?;
/// assert_eq!(public.identities(), [None; 3]);
/// assert!(public.hand().is_empty() && public.legal_actions().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Observation {
    pub(super) rules: Rules,
    pub(super) viewer: Viewer,
    pub(super) turn: u32,
    /// Who is to move or, once the race is over, who moved last.
    pub(super) mover: Player,
    pub(super) board: Board,
    pub(super) identities: List<Option<Turtle>, MAX_PLAYERS>,
    pub(super) hand: List<Card, HAND_SIZE>,
    pub(super) draw_pile_size: u8,
    pub(super) discards: List<Card, MAX_PILE>,
    pub(super) legal_actions: Actions,
}

impl Observation {
    /// The rules of the game.
    #[inline]
    #[must_use]
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whose view this is.
    #[inline]
    #[must_use]
    pub const fn viewer(&self) -> Viewer {
        self.viewer
    }

    /// The number of seats.
    ///
    /// ```
    /// use turtle_race::{Game, Rules, Viewer};
    ///
    /// let game = Game::new(Rules::default(), 4, &mut rand::rng())?;
    /// assert_eq!(game.observe(Viewer::Spectator)?.players(), 4);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn players(&self) -> usize {
        self.identities.len()
    }

    /// How many turns have been played.
    #[inline]
    #[must_use]
    pub const fn turn(&self) -> u32 {
        self.turn
    }

    /// Who is to move, or `None` once the race is over.
    #[inline]
    #[must_use]
    pub const fn current_player(&self) -> Option<Player> {
        if self.board.is_finished() { None } else { Some(self.mover) }
    }

    /// Where the turtles stand.
    #[inline]
    #[must_use]
    pub const fn board(&self) -> &Board {
        &self.board
    }

    /// Each seat's turtle, where the viewer knows it: their own, and everyone's after the finish
    /// or under [`Rules::open_identities`].
    #[inline]
    #[must_use]
    pub fn identities(&self) -> &[Option<Turtle>] {
        &self.identities
    }

    /// The viewer's turtle, or `None` for a spectator.
    ///
    /// ```
    /// use turtle_race::{Game, Player, Rules, Viewer};
    ///
    /// let game = Game::new(Rules::default(), 2, &mut rand::rng())?;
    /// assert_eq!(game.observe(Player(1))?.own_turtle(), Some(game.position().seats[1].turtle));
    /// assert_eq!(game.observe(Viewer::Spectator)?.own_turtle(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    #[must_use]
    pub fn own_turtle(&self) -> Option<Turtle> {
        self.identities[self.viewer.player()?.index()]
    }

    /// The viewer's cards, sorted. A spectator has none.
    #[inline]
    #[must_use]
    pub fn hand(&self) -> &[Card] {
        &self.hand
    }

    /// How many cards each seat holds.
    #[inline]
    #[must_use]
    pub fn hand_sizes(&self) -> &[usize] {
        hand_sizes(&self.board, self.mover, self.players())
    }

    /// How many cards are left to draw.
    #[inline]
    #[must_use]
    pub const fn draw_pile_size(&self) -> usize {
        self.draw_pile_size as usize
    }

    /// The cards played or discarded since the last shuffle, the oldest first.
    #[inline]
    #[must_use]
    pub fn discards(&self) -> &[Card] {
        &self.discards
    }

    /// What the viewer may do: nothing, unless it is their turn.
    #[inline]
    #[must_use]
    pub const fn legal_actions(&self) -> Actions {
        self.legal_actions
    }

    /// Who won, once the race is over.
    #[inline]
    #[must_use]
    pub fn outcome(&self) -> Option<Outcome> {
        let revealed = || self.identities.iter().flatten().copied().collect();
        (self.board.is_finished())
            .then(|| Outcome::new(&self.board, self.rules.stack_winner, revealed(), self.turn))
    }

    /// What [`Game::apply`](crate::Game::apply) would say if the viewer tried this action.
    ///
    /// # Errors
    ///
    /// The error that `apply` would return. It is never a spectator's turn.
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        match self.current_player() {
            None => Err(ActionError::GameOver),
            Some(mover) if self.viewer != mover.into() => Err(ActionError::NotYourTurn),
            Some(_) if self.legal_actions.contains(action) => Ok(()),
            Some(_) => Err(refusal(Hand::new(&self.hand), action)),
        }
    }
}
