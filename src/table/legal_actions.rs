//! Which actions are legal.

use core::{fmt, iter::FusedIterator};

use rand_core::Rng;

use super::{Board, Move};
use crate::{
    chance,
    packed::{ActionSet, Hand, InOrder, TurtleSet},
    pieces::{Action, Card, Kind, limits::HAND_SIZE},
};

/// A set of legal actions: at most 21, either all plays or all discards.
///
/// ```
/// use turtle_race::{Game, Rules};
///
/// let mut rng = rand::rng();
/// let actions = Game::new(Rules::default(), 2, &mut rng)?.legal_actions();
/// let action = actions.choose(&mut rng).expect("the current player can act");
/// assert!(actions.contains(action));
/// assert_eq!(actions.iter().len(), actions.len());
/// # Ok::<(), turtle_race::SetupError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Actions(ActionSet);

impl Actions {
    pub(crate) const NONE: Self = Self(ActionSet::NONE);

    /// What the holder of this hand may do on a board where the race is still on.
    #[inline]
    pub(crate) fn legal(hand: Hand, board: &Board) -> Self {
        let plays = ActionSet::plays_of(hand).and(board.playable());
        // Only a player who can play nothing discards.
        if plays.is_empty() { Self::discards(hand) } else { Self(plays) }
    }

    #[cold]
    fn discards(hand: Hand) -> Self {
        Self(hand.cards().iter().map(|&card| Action::Discard { card }).collect())
    }

    /// The set of these actions, unless they need more than one hand or mix plays with discards.
    pub(crate) fn from_list(list: &[Action]) -> Option<Self> {
        let set = Self(list.iter().copied().collect());
        let cards = Card::ALL.into_iter().filter(|&card| list.iter().any(|a| a.card() == card));
        let fits = |&action: &Action| {
            set.contains(action) && set.0.has_discards() == matches!(action, Action::Discard { .. })
        };
        (cards.count() <= HAND_SIZE && list.iter().all(fits)).then_some(set)
    }

    /// How many actions there are.
    #[inline]
    #[must_use]
    pub const fn len(&self) -> usize {
        self.0.len()
    }

    /// Whether there are none.
    #[inline]
    #[must_use]
    pub const fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// Whether this action is one of them.
    #[inline]
    #[must_use]
    pub fn contains(&self, action: Action) -> bool {
        self.0.contains(action)
    }

    /// Each action once, ordered by card and then by turtle.
    #[inline]
    #[must_use]
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Action> + Clone + use<> {
        self.into_iter()
    }

    /// One of the actions, each as likely as any other, or `None` if there are none. Holding two
    /// copies of a card does not make it likelier.
    #[inline(always)]
    pub fn choose<R: Rng + ?Sized>(&self, rng: &mut R) -> Option<Action> {
        if self.is_empty() {
            None
        } else if self.0.has_discards() {
            self.choose_discard(rng)
        } else {
            Some(self.0.pick_play(|plays| chance::below(plays, rng)))
        }
    }

    #[cold]
    fn choose_discard<R: Rng + ?Sized>(self, rng: &mut R) -> Option<Action> {
        self.iter().nth(chance::below(self.len(), rng))
    }
}

impl Board {
    /// The board as an action would leave it, whoever holds the card. A discard changes nothing.
    ///
    /// `None` if the race is over, or if the card cannot move that turtle.
    #[inline]
    #[must_use]
    pub fn after(&self, action: Action) -> Option<Self> {
        match action {
            _ if self.is_finished() => None,
            Action::Discard { .. } => Some(*self),
            Action::Play { card, turtle } => {
                let allowed = self.playable().contains(action);
                allowed.then(|| Move::new(*self, turtle, card.steps()).result())
            }
        }
    }

    /// Whether a card can move any turtle here.
    pub(crate) fn can_play(&self, card: Card) -> bool {
        !ActionSet::plays_of(Hand::new(&[card])).and(self.playable()).is_empty()
    }

    /// Every card, with every turtle that it can move here.
    #[inline]
    fn playable(&self) -> ActionSet {
        ActionSet::NONE
            .with_plays(&[Kind::Forward, Kind::ForwardTwo, Kind::AnyForward], TurtleSet::ALL)
            .with_plays(&[Kind::Back, Kind::AnyBack], self.off_the_start())
            .with_plays(&[Kind::LastForward, Kind::LastForwardTwo], self.0.rearmost())
    }
}

impl fmt::Debug for Actions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self).finish()
    }
}

impl IntoIterator for Actions {
    type Item = Action;
    type IntoIter = ActionsIter;

    #[inline]
    fn into_iter(self) -> ActionsIter {
        ActionsIter(self.0.in_order())
    }
}

impl IntoIterator for &Actions {
    type Item = Action;
    type IntoIter = ActionsIter;

    #[inline]
    fn into_iter(self) -> ActionsIter {
        (*self).into_iter()
    }
}

/// The iterator over [`Actions`]. It is `pub` as `IntoIterator` demands, but not exported.
#[derive(Clone)]
#[must_use]
pub struct ActionsIter(InOrder);

impl fmt::Debug for ActionsIter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.clone()).finish()
    }
}

impl Iterator for ActionsIter {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        self.0.next()
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for ActionsIter {}
impl FusedIterator for ActionsIter {}
