//! The events of one turn, in each viewer's version.

use core::{fmt, iter::FusedIterator};

use crate::{
    pieces::{Card, List, Player, StackWinner, Turtle, Viewer, limits::MAX_PLAYERS},
    table::{Board, Event, Move, Outcome},
};

/// A card, a move, a reshuffle, a draw and the start of the next turn.
const MOST_IN_A_TURN: usize = 5;

/// What happened in one turn.
///
/// Iterating, and `Debug`, give what everyone may see. Only [`seen_by`](Self::seen_by) shows the
/// drawn card, and because that card is in here, this type cannot be serialised, compared or
/// hashed. Events are made as they are read, so ignoring them costs nothing.
///
/// ```
/// use turtle_race::{Event, Game, Player, Rules};
///
/// let mut rng = rand::rng();
/// let mut game = Game::new(Rules::default(), 2, &mut rng)?;
/// let action = game.legal_actions().choose(&mut rng).expect("the current player can act");
/// let events = game.apply(Player(0), action, &mut rng)?;
///
/// let shows_card = |event| matches!(event, Event::CardDrawn { card: Some(_), .. });
/// assert!(events.seen_by(Player(0)).any(shows_card));
/// assert!(!events.seen_by(Player(1)).any(shows_card));
/// assert!(!events.iter().any(shows_card));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// To send events, collect a viewer's version. The whole cannot be sent by mistake:
///
/// ```compile_fail,E0277
/// fn send(events: turtle_race::Events) {
///     serde_json::to_string(&events).unwrap();
/// }
/// ```
#[derive(Clone)]
pub struct Events {
    pub(super) player: Player,
    pub(super) card: Card,
    /// The turtle that the card was played on, and its move; `None` for a discard.
    pub(super) play: Option<(Turtle, Move)>,
    pub(super) ending: Ending,
}

/// What followed the card and the move.
#[derive(Clone, Copy)]
pub(super) enum Ending {
    Draw {
        reshuffled: Option<u8>,
        drawn: Card,
        next: Player,
        turn: u32,
    },
    Finish {
        board: Board,
        stack_winner: StackWinner,
        identities: List<Turtle, MAX_PLAYERS>,
        turn: u32,
    },
}

impl Events {
    /// The events as everyone may see them.
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = Event> + use<> {
        self.into_iter()
    }

    /// One viewer's version: the public events, with the drawn card if that viewer drew it.
    #[inline]
    pub fn seen_by<V: Into<Viewer>>(&self, viewer: V) -> impl Iterator<Item = Event> + use<V> {
        self.list(viewer.into())
    }

    #[inline(always)]
    fn list(&self, viewer: Viewer) -> EventsIter {
        let Self { player, card, play, ending } = *self;
        let [third, fourth, fifth] = match ending {
            Ending::Finish { board, stack_winner, identities, turn } => {
                let outcome = Outcome::new(&board, stack_winner, identities, turn);
                [Some(Event::RaceFinished { outcome }), None, None]
            }
            Ending::Draw { reshuffled, drawn, next, turn } => {
                let card = (viewer == player.into()).then_some(drawn);
                let drawn = Some(Event::CardDrawn { player, card });
                let started = Some(Event::TurnStarted { player: next, turn });
                match reshuffled {
                    Some(cards) => [Some(Event::Reshuffled { cards }), drawn, started],
                    None => [drawn, started, None],
                }
            }
        };
        EventsIter(match play {
            Some((turtle, moved)) => {
                let played = Event::CardPlayed { player, card, turtle };
                [Some(played), Some(moved.event()), third, fourth, fifth]
            }
            None => [Some(Event::CardDiscarded { player, card }), third, fourth, fifth, None],
        })
    }
}

impl fmt::Debug for Events {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self).finish()
    }
}

impl IntoIterator for Events {
    type Item = Event;
    type IntoIter = EventsIter;

    #[inline]
    fn into_iter(self) -> EventsIter {
        self.list(Viewer::Spectator)
    }
}

impl IntoIterator for &Events {
    type Item = Event;
    type IntoIter = EventsIter;

    #[inline]
    fn into_iter(self) -> EventsIter {
        self.list(Viewer::Spectator)
    }
}

/// The iterator over [`Events`]. It is `pub` as `IntoIterator` demands, but not exported.
#[derive(Clone, Debug)]
#[must_use]
pub struct EventsIter([Option<Event>; MOST_IN_A_TURN]);

impl Iterator for EventsIter {
    type Item = Event;

    // Shifting the queue lets the compiler unroll the caller's loop and keep the events in
    // registers, which stepping an index does not.
    #[inline]
    fn next(&mut self) -> Option<Event> {
        let [first, second, third, fourth, fifth] = self.0;
        self.0 = [second, third, fourth, fifth, None];
        first
    }
}

impl FusedIterator for EventsIter {}
