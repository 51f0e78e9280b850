//! Why a view cannot be made, or cannot follow a turn.

use alloc::{format, string::String};

use thiserror::Error;

use super::Difference;
use crate::{
    pieces::{Card, NoSuchPlayer, Player, SetupError, Turtle},
    table::{ActionError, Event},
};

/// Why [`opening`](crate::Observation::opening), [`witness`](crate::Observation::witness) or
/// [`advance`](crate::Observation::advance) refuses. It tells nothing beyond the view and the input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum ViewError {
    /// The rules make no game for that many seats.
    #[error(transparent)]
    Setup(SetupError),
    /// The viewer has no seat.
    #[error(transparent)]
    NoSuchPlayer(NoSuchPlayer),
    /// The opening hand does not have five cards, or none for a spectator.
    #[error("the hand has {found} cards instead of {expected}")]
    HandSize {
        /// How many cards it has.
        found: usize,
        /// How many it should have.
        expected: usize,
    },
    /// The viewer knows this seat's turtle at the deal, but it is not given.
    #[error("the turtle of {0} is not given: which is it?")]
    MissingIdentity(Player),
    /// This seat's turtle is given at the deal, but is a secret from the viewer.
    #[error("the turtle of {0} is a secret until the finish: leave it out")]
    SecretIdentity(Player),
    /// This turtle is given for two seats.
    #[error("two seats cannot both own the {0} turtle")]
    SharedIdentity(Turtle),
    /// The race is over, or the rules do not allow the action.
    #[error(transparent)]
    Illegal(ActionError),
    /// A card was dealt, played or drawn of which no copy is left unseen.
    #[error("{}", all_seen(*card, *copies))]
    AllSeen {
        /// The card.
        card: Card,
        /// How many copies the deck has.
        copies: usize,
    },
    /// This player discarded, but too few unplayable cards are unseen to fill their hand.
    #[error("{0} cannot discard: they must hold a card that can be played")]
    NotStuck(Player),
    /// The viewer drew this card from a reshuffled pile, which cannot hold it.
    #[error("{0} cannot be drawn: the new pile is made of the discards, and they have none")]
    NotReshuffled(Card),
    /// The viewer drew a card, which is not given. The public events leave it out, so a host must
    /// send each viewer [`Events::seen_by`](crate::Events::seen_by).
    #[error(
        "you drew a card: which? `advance` needs the seat's own events, as its `history` has them, \
         not the public ones, and `witness` needs `Shown::Drawn`"
    )]
    MissingDraw,
    /// A drawn card is given, but the turn was somebody else's or ended the race.
    #[error("you draw no card in this turn")]
    NeedlessDraw,
    /// The turn ends the race, but the seats' turtles are not given.
    #[error("that ends the race: who owns which turtle?")]
    MissingReveal,
    /// The seats' turtles are given, but the race goes on.
    #[error("nobody shows their turtle yet: the race is not over")]
    EarlyReveal,
    /// The turtles that are shown at the finish are not one for each seat.
    #[error("each of the {expected} seats shows one turtle, but {found} are given")]
    RevealSize {
        /// How many turtles are given.
        found: usize,
        /// How many seats there are.
        expected: usize,
    },
    /// A seat shows another turtle than the viewer knows it to own.
    #[error("{player} owns the {known} turtle, not the {shown} one")]
    WrongIdentity {
        /// The seat.
        player: Player,
        /// Its turtle.
        known: Turtle,
        /// The turtle that is given for it.
        shown: Turtle,
    },
    /// The events skip the turn with this number.
    #[error("turn {0} is missing")]
    MissingTurn(u32),
    /// The events repeat the turn with this number, which the view has followed already.
    #[error("turn {0} has been followed already")]
    RepeatedTurn(u32),
    /// The events of the turn with this number lack its beginning or its end.
    #[error("turn {0} is not whole: it must run from a card to the next turn or the finish")]
    PartialTurn(u32),
    /// An event is not the one that the turn gives this viewer at that point.
    #[error("turn {turn} has {}", mismatch(found, expected))]
    WrongEvent {
        /// The turn's number.
        turn: u32,
        /// The event that was given.
        found: Event,
        /// The event that was due.
        expected: Event,
    },
}

fn mismatch(found: &Event, expected: &Event) -> String {
    // The text of a finish names only the winners, so two that differ may read the same.
    let difference = match (found, expected) {
        (Event::RaceFinished { outcome }, Event::RaceFinished { outcome: due }) => {
            Difference::between(outcome, due)
        }
        _ => None,
    };
    match difference {
        Some(Difference { part, found, expected }) => {
            format!("an outcome with the {part} \"{found}\" where \"{expected}\" is due")
        }
        None => format!("\"{found}\" where \"{expected}\" is due"),
    }
}

fn all_seen(card: Card, copies: usize) -> String {
    const FROM_THREE: [&str; 7] = ["three", "four", "five", "six", "seven", "eight", "nine"];
    match copies {
        0 => format!("the deck has no {card}"),
        1 => format!("the only {card} has been seen"),
        2 => format!("both {card} have been seen"),
        3..=9 => format!("all {} {card} have been seen", FROM_THREE[copies - 3]),
        _ => format!("all {copies} {card} have been seen"),
    }
}
