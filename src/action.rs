//! What a player asks to do, and why it may be refused.

use core::fmt;

use thiserror::Error;

use crate::{card::Card, turtle::Turtle};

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
        while pair < Card::ALL.len() * Turtle::ALL.len() {
            let card = Card::ALL[pair / Turtle::ALL.len()];
            let turtle = Turtle::ALL[pair % Turtle::ALL.len()];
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

    /// This action's place in [`Action::ALL`], such as a learned policy needs for its outputs.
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
        match *self {
            Self::Play { card, turtle } if card.turtle() == Some(turtle) => write!(f, "{card}"),
            Self::Play { card, turtle } => write!(f, "{card} {turtle}"),
            Self::Discard { card } => write!(f, "discard {card}"),
        }
    }
}

/// Why an action is refused. The first reason that applies is given, in the order below, and it
/// tells the player nothing that their own view does not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Error)]
#[non_exhaustive]
pub enum ActionError {
    /// A turtle has finished.
    #[error("the race is over")]
    GameOver,
    /// The game has no such seat.
    #[error("there is no such seat in this game")]
    NoSuchPlayer,
    /// Another player is to move.
    #[error("it is not your turn")]
    NotYourTurn,
    /// The player does not hold the card.
    #[error("that card is not in your hand")]
    CardNotInHand,
    /// A coloured card was played on another turtle.
    #[error("a coloured card moves only the turtle of its colour")]
    WrongTurtle,
    /// A `last` card was played on a turtle that is ahead of another.
    #[error("a last card moves only a turtle on the rearmost occupied space")]
    NotLast,
    /// A backward card was played on a turtle on the start.
    #[error("a turtle on the start cannot move back")]
    OnStart,
    /// A card was discarded while one could be played.
    #[error("you may discard only when none of your cards can be played")]
    MustPlay,
}

impl ActionError {
    /// A name for programs, such as `not_your_turn`, which never changes. It is also the error's
    /// JSON form.
    #[must_use]
    pub const fn code(self) -> &'static str {
        match self {
            Self::GameOver => "game_over",
            Self::NoSuchPlayer => "no_such_player",
            Self::NotYourTurn => "not_your_turn",
            Self::CardNotInHand => "card_not_in_hand",
            Self::WrongTurtle => "wrong_turtle",
            Self::NotLast => "not_last",
            Self::OnStart => "on_start",
            Self::MustPlay => "must_play",
        }
    }
}
