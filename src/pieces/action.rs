//! What a player asks to do.

use core::fmt;

use super::{Card, Turtle, limits::TURTLES, padded};

/// What a player does with their turn. Whether they may is for
/// [`Game::apply`](crate::Game::apply) to say.
///
/// Its text is `red+`, `any+ blue`, `last++ green` or `discard red-`.
///
/// ```
/// use turtle_race::{Action, Card, Turtle};
///
/// let action = Action::Play { card: Card::AnyForward, turtle: Turtle::Blue };
/// assert_eq!(action.to_string(), "any+ blue");
/// assert_eq!("Any + Blue".parse(), Ok(action));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Action {
    /// Play a card and move a turtle.
    Play {
        /// A card from the player's hand.
        card: Card,
        /// The turtle pictured on the card, or the player's choice for a wild card.
        turtle: Turtle,
    },
    /// Give up a card. Only a player with no playable card may.
    Discard {
        /// A card from the player's hand.
        card: Card,
    },
}

impl Action {
    /// Every action that can ever be legal, sorted: 35 plays, then the discards of the six backward
    /// cards. Any other card can always be played, and so is never discarded.
    pub const ALL: [Self; 41] = {
        let (mut all, mut len) = ([Self::Discard { card: Card::AnyBack }; 41], 0);
        let mut pair = 0;
        while pair < Card::ALL.len() * TURTLES {
            let card = Card::ALL[pair / TURTLES];
            let turtle = Turtle::ALL[pair % TURTLES];
            if card.suits(turtle) {
                all[len] = Self::Play { card, turtle };
                len += 1;
            }
            pair += 1;
        }
        let mut cards = Card::ALL.as_slice();
        while let &[card, ref rest @ ..] = cards {
            if card.steps() < 0 {
                all[len] = Self::Discard { card };
                len += 1;
            }
            cards = rest;
        }
        assert!(len == all.len());
        all
    };

    /// This action's index in [`Action::ALL`], such as a learned policy needs for its outputs.
    /// `None` if it can never be legal.
    ///
    /// ```
    /// use turtle_race::Action;
    ///
    /// assert_eq!("red++".parse::<Action>()?.index(), Some(1));
    /// assert_eq!("red+ blue".parse::<Action>()?.index(), None);
    /// # Ok::<(), turtle_race::ParseError>(())
    /// ```
    #[must_use]
    pub fn index(self) -> Option<usize> {
        Self::ALL.binary_search(&self).ok()
    }

    /// The card that leaves the player's hand.
    #[inline]
    #[must_use]
    pub const fn card(self) -> Card {
        match self {
            Self::Play { card, .. } | Self::Discard { card } => card,
        }
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |out| match *self {
            Self::Play { card, turtle } if card.turtle() == Some(turtle) => write!(out, "{card}"),
            Self::Play { card, turtle } => write!(out, "{card} {turtle}"),
            Self::Discard { card } => write!(out, "discard {card}"),
        })
    }
}
