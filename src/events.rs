//! The events of one turn, in each viewer's version.

use core::{fmt, iter::FusedIterator};

use crate::{
    action::Action,
    board::Board,
    card::CardCode,
    event::Event,
    outcome::Outcome,
    player::{Player, Viewer},
};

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
#[derive(Clone)]
pub struct Events {
    pub(crate) player: Player,
    pub(crate) action: Action,
    /// The board that the action was taken on.
    pub(crate) board: Board,
    pub(crate) ending: Ending,
}

/// What followed the card and the move.
#[derive(Clone, Copy)]
pub(crate) enum Ending {
    Draw { reshuffled: Option<u8>, drawn: CardCode, next: Player, turn: u32 },
    Finish(Outcome),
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
        EventsIter { shows_card: viewer.into() == self.player.into(), ..self.into_iter() }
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
        EventsIter { events: self, shows_card: false, step: Step::Card }
    }
}

impl IntoIterator for &Events {
    type Item = Event;
    type IntoIter = EventsIter;

    #[inline]
    fn into_iter(self) -> EventsIter {
        self.clone().into_iter()
    }
}

/// The iterator over [`Events`].
#[derive(Clone, Debug)]
#[must_use]
pub struct EventsIter {
    events: Events,
    shows_card: bool,
    step: Step,
}

/// The parts of a turn, not all of which happen in each.
#[derive(Clone, Copy, Debug)]
enum Step {
    Card,
    Move,
    Reshuffle,
    Draw,
    Last,
    Done,
}

impl Iterator for EventsIter {
    type Item = Event;

    #[inline(always)]
    fn next(&mut self) -> Option<Event> {
        let Events { player, action, board, ending } = self.events;
        let after_move = match ending {
            Ending::Draw { reshuffled: Some(_), .. } => Step::Reshuffle,
            Ending::Draw { reshuffled: None, .. } => Step::Draw,
            Ending::Finish(_) => Step::Last,
        };
        let (event, next) = match (self.step, action, ending) {
            (Step::Card, Action::Play { card, turtle }, _) => {
                (Event::CardPlayed { player, card, turtle }, Step::Move)
            }
            (Step::Card, Action::Discard { card }, _) => {
                (Event::CardDiscarded { player, card }, after_move)
            }
            (Step::Move, Action::Play { card, turtle }, _) => {
                (board.move_event(turtle, board.destination(turtle, card.steps())), after_move)
            }
            (Step::Reshuffle, _, Ending::Draw { reshuffled: Some(cards), .. }) => {
                (Event::Reshuffled { cards }, Step::Draw)
            }
            (Step::Draw, _, Ending::Draw { drawn, .. }) => {
                let card = self.shows_card.then(|| drawn.card());
                (Event::CardDrawn { player, card }, Step::Last)
            }
            (Step::Last, _, Ending::Draw { next, turn, .. }) => {
                (Event::TurnStarted { player: next, turn }, Step::Done)
            }
            (Step::Last, _, Ending::Finish(outcome)) => {
                (Event::RaceFinished { outcome }, Step::Done)
            }
            _ => return None,
        };
        self.step = next;
        Some(event)
    }
}

impl FusedIterator for EventsIter {}
