//! One viewer's share of a game.

use core::fmt;

use crate::{
    action::{Action, ActionError},
    actions::{self, Actions},
    board::Board,
    card::Card,
    game::{Game, hand_sizes},
    hand::Hand,
    list::List,
    outcome::Outcome,
    pile::MAX_PILE,
    player::{MAX_PLAYERS, NoSuchPlayer, Player, Viewer},
    rules::Rules,
    setup::HAND_SIZE,
    turtle::Turtle,
};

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
    /// Who is to move or, once the race is over, who moved last.
    pub(crate) mover: Player,
    board: Board,
    identities: List<Option<Turtle>, MAX_PLAYERS>,
    hand: List<Card, HAND_SIZE>,
    draw_pile_size: u8,
    discards: List<Card, MAX_PILE>,
    legal_actions: Actions,
}

impl Game {
    /// What a [`Player`] or a [`Viewer::Spectator`] may know.
    ///
    /// # Errors
    ///
    /// If the game has no such seat.
    #[inline(always)]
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
        // Copying these first lets the other work overlap with it.
        let discards = self.piles.discards();
        let me = viewer.player();
        let revealed = self.rules.open_identities || self.current_player().is_none();
        let identities = match me {
            _ if revealed => self.identities.iter().copied().map(Some).collect(),
            Some(me) => List::new(only_own(me, self.identities[me.index()]), self.players()),
            None => List::new([None; MAX_PLAYERS], self.players()),
        };
        let hand = me.map(|me| self.hands[me.index()]).unwrap_or_default();
        let to_move = me == Some(self.mover);
        Observation {
            rules: self.rules,
            viewer,
            turn: self.turn,
            mover: self.mover,
            board: self.board,
            identities,
            hand: hand.cards(),
            draw_pile_size: self.piles.draw_pile().len() as u8,
            discards,
            legal_actions: if to_move { self.legal_actions() } else { Actions::NONE },
        }
    }
}

/// The identities that a player knows while the others' are secret.
#[inline]
const fn only_own(me: Player, turtle: Turtle) -> [Option<Turtle>; MAX_PLAYERS] {
    const BY_TURTLE_AND_SEAT: &[[[Option<Turtle>; MAX_PLAYERS]; MAX_PLAYERS]; 5] = &{
        let mut table = [[[None; MAX_PLAYERS]; MAX_PLAYERS]; 5];
        let mut n = 0;
        while n < 5 * MAX_PLAYERS {
            let (turtle, seat) = (n % 5, n / 5);
            table[turtle][seat][seat] = Some(Turtle::ALL[turtle]);
            n += 1;
        }
        table
    };
    BY_TURTLE_AND_SEAT[turtle.index()][me.index()]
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
        hand_sizes(&self.board, self.mover, self.identities.len())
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
            .then(|| Outcome::new(&self.board, self.rules.stack_winner, revealed()))
    }

    /// What [`Game::apply`] would say if the viewer tried this action.
    ///
    /// # Errors
    ///
    /// The error that `apply` would return. It is never a spectator's turn.
    pub fn check(&self, action: Action) -> Result<(), ActionError> {
        match self.current_player() {
            None => Err(ActionError::GameOver),
            Some(mover) if self.viewer != mover.into() => Err(ActionError::NotYourTurn),
            Some(_) if self.legal_actions.contains(action) => Ok(()),
            Some(_) => Err(actions::refusal(Hand::new(&self.hand), action)),
        }
    }
}
