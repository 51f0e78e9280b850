//! The options that a game is played under.

use core::iter;

use super::{
    Card, SetupError,
    limits::{HAND_SIZE, MAX_CARDS, MAX_PLAYERS, MAX_SPACES, MIN_PLAYERS, MIN_SPACES, TURTLES},
};

/// The options of one game. They are [checked](Self::check) when a game is dealt or loaded.
///
/// Before you play games unattended, read about [endless races](crate::manual::rules#endless-races).
///
/// ```
/// use turtle_race::{Rules, StackWinner};
///
/// let mut rules = Rules::default();
/// rules.stack_winner = StackWinner::Bottom;
/// assert_eq!(rules, Rules::published());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct Rules {
    /// The length of the track, start and finish included: 3 to 32, by default 10.
    pub spaces: u8,
    /// Which end of a stack ranks first: by default the top.
    pub stack_winner: StackWinner,
    /// Whether every player's turtle is public from the start, as in the published variant for
    /// young children: by default not.
    pub open_identities: bool,
    /// The movement cards.
    pub deck: Deck,
}

impl Rules {
    /// The published game, in which the *bottom* turtle of a stack wins. It differs from the
    /// default rules in nothing else.
    #[inline]
    #[must_use]
    pub const fn published() -> Self {
        Self {
            spaces: 10,
            stack_winner: StackWinner::Bottom,
            open_identities: false,
            deck: Deck::STANDARD,
        }
    }

    /// Whether that many players can play under these rules, without dealing a game.
    ///
    /// ```
    /// use turtle_race::{Rules, SetupError};
    ///
    /// assert_eq!(Rules::default().check(5), Ok(()));
    /// assert_eq!(Rules::default().check(6), Err(SetupError::PlayerCount { players: 6 }));
    /// ```
    ///
    /// # Errors
    ///
    /// The error that [`Game::new`](crate::Game::new) would return.
    #[inline]
    pub fn check(&self, players: usize) -> Result<(), SetupError> {
        check_spaces(self.spaces.into())?;
        let (forward, backward) = (self.deck.forward_cards(), self.deck.backward_cards());
        let cards = forward + backward;
        if !(MIN_PLAYERS..=MAX_PLAYERS).contains(&players) {
            Err(SetupError::PlayerCount { players })
        } else if cards > MAX_CARDS {
            Err(SetupError::DeckTooLarge { cards })
        } else if cards <= players * HAND_SIZE {
            Err(SetupError::DeckTooSmall { cards, players })
        } else if forward <= backward {
            Err(SetupError::TooFewForwardCards { forward, backward })
        } else {
            Ok(())
        }
    }
}

#[inline]
pub(crate) fn check_spaces(spaces: usize) -> Result<(), SetupError> {
    match spaces {
        MIN_SPACES..=MAX_SPACES => Ok(()),
        _ => Err(SetupError::TrackLength { spaces }),
    }
}

/// Ten spaces, 52 cards, secret identities, and the *top* turtle of a stack wins.
impl Default for Rules {
    #[inline]
    fn default() -> Self {
        Self { stack_winner: StackWinner::Top, ..Self::published() }
    }
}

/// Which end of a stack ranks first, on the finish and on every other space but the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum StackWinner {
    /// The default rule.
    Top,
    /// The published rule.
    Bottom,
}

/// How many there are of each card.
///
/// A game needs at most 64 cards, more than the hands take, and more forward cards than backward.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Deck {
    /// `+` cards for each turtle: by default 5.
    pub forward: u8,
    /// `++` cards for each turtle: by default 1.
    pub forward_two: u8,
    /// `-` cards for each turtle: by default 2.
    pub back: u8,
    /// `any+` cards: by default 5.
    pub any_forward: u8,
    /// `any-` cards: by default 2.
    pub any_back: u8,
    /// `last+` cards: by default 3.
    pub last_forward: u8,
    /// `last++` cards: by default 2.
    pub last_forward_two: u8,
}

impl Deck {
    pub(crate) const STANDARD: Self = Self {
        forward: 5,
        forward_two: 1,
        back: 2,
        any_forward: 5,
        any_back: 2,
        last_forward: 3,
        last_forward_two: 2,
    };

    /// Every card of the deck, copies included, in the order of [`Card::ALL`].
    ///
    /// ```
    /// assert_eq!(turtle_race::Deck::default().cards().count(), 52);
    /// ```
    pub fn cards(&self) -> impl Iterator<Item = Card> + use<> {
        let deck = *self;
        Card::ALL.into_iter().flat_map(move |card| iter::repeat_n(card, deck.copies(card)))
    }

    #[inline]
    pub(crate) const fn copies(&self, card: Card) -> usize {
        (match card {
            Card::Forward(_) => self.forward,
            Card::ForwardTwo(_) => self.forward_two,
            Card::Back(_) => self.back,
            Card::AnyForward => self.any_forward,
            Card::AnyBack => self.any_back,
            Card::LastForward => self.last_forward,
            Card::LastForwardTwo => self.last_forward_two,
        }) as usize
    }

    #[inline]
    const fn forward_cards(&self) -> usize {
        TURTLES * (self.forward as usize + self.forward_two as usize)
            + self.any_forward as usize
            + self.last_forward as usize
            + self.last_forward_two as usize
    }

    #[inline]
    const fn backward_cards(&self) -> usize {
        TURTLES * self.back as usize + self.any_back as usize
    }
}

/// The 52 cards of the published game.
impl Default for Deck {
    fn default() -> Self {
        Self::STANDARD
    }
}
