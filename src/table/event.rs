//! One thing that happened.

use core::fmt;

use super::{Outcome, Stack};
use crate::pieces::{Action, Card, Player, Turtle, padded};

/// One thing that happened in a turn. A turn emits its events in the order of these variants; the
/// deal emits none.
///
/// A loaded event is checked for its shape only, and may be nonsense such as a move to space 200.
/// [`Observation::advance`](crate::Observation::advance) checks it against a view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Event {
    /// A card was played. `TurtlesMoved` follows.
    CardPlayed {
        /// Who played it.
        player: Player,
        /// The card.
        card: Card,
        /// The turtle that it was played on.
        turtle: Turtle,
    },
    /// A player with no playable card gave one up.
    CardDiscarded {
        /// Who discarded it.
        player: Player,
        /// The card.
        card: Card,
    },
    /// A turtle moved, with all that stood on it.
    TurtlesMoved {
        /// The turtle that was played on, and then its riders.
        turtles: Stack,
        /// The space that they left.
        from: u8,
        /// The space that they reached.
        to: u8,
        /// The turtle that they landed on: `None` on an empty space or the start.
        onto: Option<Turtle>,
    },
    /// The draw pile was empty, so the discards were shuffled into a new one.
    Reshuffled {
        /// The size of the new pile, before the draw.
        cards: u8,
    },
    /// A player drew back to five cards.
    CardDrawn {
        /// Who drew.
        player: Player,
        /// `None`, except in that player's own version: see
        /// [`Events::seen_by`](crate::Events::seen_by).
        card: Option<Card>,
    },
    /// The next player is to move.
    TurnStarted {
        /// Who is to move.
        player: Player,
        /// How many turns have been played.
        turn: u32,
    },
    /// A turtle finished. This comes straight after `TurtlesMoved`, and nothing follows it.
    RaceFinished {
        /// Who won, and who owned which turtle.
        outcome: Outcome,
    },
}

impl Event {
    /// Who did what, if this event begins a turn.
    pub(crate) const fn action(&self) -> Option<(Player, Action)> {
        match *self {
            Self::CardPlayed { player, card, turtle } => {
                Some((player, Action::Play { card, turtle }))
            }
            Self::CardDiscarded { player, card } => Some((player, Action::Discard { card })),
            _ => None,
        }
    }
}

/// One line of plain English, such as `seat 0 plays any+ blue`.
impl fmt::Display for Event {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        padded(f, |out| match *self {
            Self::CardPlayed { player, card, turtle } => {
                write!(out, "{player} plays {}", Action::Play { card, turtle })
            }
            Self::CardDiscarded { player, card } => write!(out, "{player} discards {card}"),
            Self::TurtlesMoved { turtles, from, to, onto } => {
                let verb = if turtles.len() == 1 { "moves" } else { "move" };
                write!(out, "{turtles} {verb} from {from} to {to}")?;
                onto.map_or(Ok(()), |turtle| write!(out, ", onto {turtle}"))
            }
            Self::Reshuffled { cards } => write!(out, "{cards} discards are reshuffled"),
            Self::CardDrawn { player, card: Some(card) } => write!(out, "{player} draws {card}"),
            Self::CardDrawn { player, card: None } => write!(out, "{player} draws a card"),
            Self::TurnStarted { player, turn } => write!(out, "turn {turn}: {player} is to move"),
            Self::RaceFinished { outcome } => {
                out.write_str("the race is over")?;
                for winner in outcome.winners() {
                    write!(out, "; {winner} wins")?;
                    if let Some(turtle) = outcome.identity(winner) {
                        write!(out, " with {turtle}")?;
                    }
                }
                Ok(())
            }
        })
    }
}
