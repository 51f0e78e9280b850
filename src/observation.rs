//! One viewer's share of a game.

use core::fmt;

use crate::{
    action::{Action, ActionError},
    actions::{self, Actions},
    board::Board,
    card::Card,
    game::{Game, hand_size},
    list::List,
    outcome::Outcome,
    player::{MAX_PLAYERS, MIN_PLAYERS, NoSuchPlayer, Player, Viewer},
    rules::Rules,
    setup::{HAND_SIZE, MAX_CARDS},
    turtle::Turtle,
};

/// All the cards but those in two hands, one of which has just played its last move.
const MAX_DISCARDS: usize = MAX_CARDS - MIN_PLAYERS * HAND_SIZE + 1;

/// What one seat, or a spectator, knows of a game. It is safe to send to that viewer: it has no
/// room for another hand or for the order of the draw pile.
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
    rules: Rules,
    viewer: Viewer,
    turn: u32,
    current_player: Option<Player>,
    board: Board,
    identities: List<Option<Turtle>, MAX_PLAYERS>,
    hand: List<Card, HAND_SIZE>,
    hand_sizes: List<usize, MAX_PLAYERS>,
    draw_pile_size: u8,
    discards: List<Card, MAX_DISCARDS>,
    legal_actions: Actions,
    outcome: Option<Outcome>,
}

impl Game {
    /// What a [`Player`] or a [`Viewer::Spectator`] may know.
    ///
    /// # Errors
    ///
    /// If the game has no such seat.
    #[inline]
    pub fn observe(&self, viewer: impl Into<Viewer>) -> Result<Observation, NoSuchPlayer> {
        let viewer = viewer.into();
        if let Viewer::Player(player) = viewer {
            player.check(self.players())?;
        }
        Ok(self.view(viewer))
    }

    /// The observation of a viewer who exists.
    #[inline(always)]
    fn view(&self, viewer: Viewer) -> Observation {
        let me = viewer.player();
        let seats = || (0..).map(Player).zip(self.identities.iter());
        let revealed = self.rules.open_identities || self.board.is_finished();
        let hand = me.map(|me| self.hands[me.index()]).unwrap_or_default();
        let to_move = me == Some(self.mover);
        Observation {
            rules: self.rules,
            viewer,
            turn: self.turn,
            current_player: self.current_player(),
            board: self.board,
            identities: seats()
                .map(|(player, &turtle)| (revealed || Some(player) == me).then_some(turtle))
                .collect(),
            hand: hand.cards().collect(),
            hand_sizes: seats().map(|(p, _)| hand_size(&self.board, self.mover, p)).collect(),
            draw_pile_size: self.piles.draw_pile().len() as u8,
            discards: self.piles.discards().iter().map(|code| code.card()).collect(),
            legal_actions: if to_move { self.legal_actions() } else { Actions::default() },
            outcome: self.outcome(),
        }
    }
}

/// Shows the spectator's view, so that a game is safe to log.
impl fmt::Debug for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Game")
            .field("public", &self.view(Viewer::Spectator))
            .finish_non_exhaustive()
    }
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
        self.current_player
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
        &self.hand_sizes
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
    pub const fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    /// What [`Game::apply`] would say if the viewer tried this action.
    ///
    /// # Errors
    ///
    /// The error that `apply` would return. It is never a spectator's turn.
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        match self.current_player {
            None => Err(ActionError::GameOver),
            Some(mover) if self.viewer != mover.into() => Err(ActionError::NotYourTurn),
            Some(_) if self.legal_actions.contains(action) => Ok(()),
            Some(_) => Err(actions::refusal(self.hand.iter().map(|c| c.code()).collect(), action)),
        }
    }
}
