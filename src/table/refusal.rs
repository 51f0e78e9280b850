//! Why an action is refused.

use thiserror::Error;

use crate::{
    packed::Hand,
    pieces::{Action, Card},
};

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

/// Why an action is not among the legal ones of the player to move, who holds this hand.
#[cold]
pub(crate) fn refusal(hand: Hand, action: Action) -> ActionError {
    match action {
        _ if !hand.contains(action.card()) => ActionError::CardNotInHand,
        Action::Discard { .. } => ActionError::MustPlay,
        Action::Play { card, turtle } if !card.suits(turtle) => ActionError::WrongTurtle,
        Action::Play { card: Card::Back(_) | Card::AnyBack, .. } => ActionError::OnStart,
        Action::Play { .. } => ActionError::NotLast,
    }
}
