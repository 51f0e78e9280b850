//! A game with its history.

use alloc::{vec, vec::Vec};
use core::{
    fmt,
    hash::{Hash, Hasher},
};

use rand_core::Rng;
use thiserror::Error;

use super::{Events, Game};
use crate::{
    chance,
    pieces::{Action, Card, Player, Viewer},
    table::{ActionError, Event},
};

/// A game with every turn since some starting point. It replays without a generator, because each
/// reshuffle is written down.
///
/// Like a [`Game`] it holds every secret and stays on the host, and its `Debug` shows only what is
/// public.
///
/// ```
/// use turtle_race::{Game, Player, Record, Rules};
///
/// let mut rng = rand::rng();
/// let mut record = Record::new(Game::new(Rules::default(), 2, &mut rng)?);
/// for player in [Player(0), Player(1), Player(0)] {
///     let action = record.game().legal_actions().choose(&mut rng).expect("the race is on");
///     record.apply(player, action, &mut rng)?;
/// }
///
/// // Seat 1's log, from turn 1 on.
/// for event in record.events_since(1).flat_map(|events| events.seen_by(Player(1))) {
///     println!("{event}");
/// }
///
/// let saved = serde_json::to_string(&record)?;
/// assert_eq!(serde_json::from_str::<Record>(&saved)?, record);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Record {
    /// The start, and then the game after each turn: one more than `turns` and `events`.
    games: Vec<Game>,
    turns: Vec<Turn>,
    events: Vec<Events>,
}

/// One stored turn of a [`Record`]. A reshuffle is a secret, and `Debug` shows it.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// [`Game::turn`] before this turn.
    pub number: u32,
    /// Who acted.
    pub player: Player,
    /// What they did.
    pub action: Action,
    /// If the draw pile ran out: the whole new pile, next card first, before this turn's draw.
    pub reshuffle: Option<Vec<Card>>,
}

/// Why a stored [`Turn`] does not fit a [`Record`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum RecordError {
    /// The turn repeats an earlier one, or skips ahead.
    #[error("turn {number} is out of sequence: turn {expected} comes next")]
    OutOfSequence {
        /// The turn's number.
        number: u32,
        /// The number that was due.
        expected: u32,
    },
    /// The rules do not allow the turn.
    #[error("turn {number} is illegal ({player}, {action}): {reason}")]
    Illegal {
        /// The turn's number.
        number: u32,
        /// Who acted.
        player: Player,
        /// What they tried.
        action: Action,
        /// Why it is refused.
        reason: ActionError,
    },
    /// The turn draws from an empty pile, but has no reshuffle.
    #[error("turn {number} draws from an empty pile, but has no reshuffle")]
    MissingReshuffle {
        /// The turn's number.
        number: u32,
    },
    /// The turn has a reshuffle that was not due.
    #[error("turn {number} has a reshuffle, but does not draw from an empty pile")]
    NeedlessReshuffle {
        /// The turn's number.
        number: u32,
    },
    /// The reshuffled pile is not made of the discards.
    #[error("the reshuffle in turn {number} has {found} of {card}, but the discards {expected}")]
    WrongReshuffle {
        /// The turn's number.
        number: u32,
        /// The first card whose count is wrong.
        card: Card,
        /// How many copies the reshuffle has.
        found: usize,
        /// How many the discards have.
        expected: usize,
    },
}

impl Record {
    /// A history that begins with this game, which may be in mid-race.
    #[must_use]
    pub fn new(start: Game) -> Self {
        Self { games: vec![start], turns: Vec::new(), events: Vec::new() }
    }

    /// Plays a turn as [`Game::apply`] does, and writes it down.
    ///
    /// # Errors
    ///
    /// If the action is not legal for that player now. Nothing has then changed.
    pub fn apply<R: Rng + ?Sized>(
        &mut self,
        player: Player,
        action: Action,
        rng: &mut R,
    ) -> Result<Events, ActionError> {
        let (mut game, mut reshuffle) = (self.game().clone(), None);
        let number = game.turn();
        let events = game.apply_with(player, action, |cards| {
            chance::shuffle(cards, rng);
            reshuffle = Some(cards.to_vec());
        })?;
        Ok(self.append(game, Turn { number, player, action, reshuffle }, events))
    }

    /// Plays a stored turn, such as a line of a journal.
    ///
    /// # Errors
    ///
    /// If the turn is out of sequence, illegal or wrongly reshuffled. Nothing has then changed.
    pub fn push(&mut self, turn: Turn) -> Result<Events, RecordError> {
        let Turn { number, player, action, ref reshuffle } = turn;
        let mut game = self.game().clone();
        if number != game.turn() {
            return Err(RecordError::OutOfSequence { number, expected: game.turn() });
        }
        // This stands unless the turn comes to a reshuffle.
        let mut verdict = match reshuffle {
            Some(_) => Err(RecordError::NeedlessReshuffle { number }),
            None => Ok(()),
        };
        let events = game
            .apply_with(player, action, |cards| verdict = turn.restore_order(cards))
            .map_err(|reason| RecordError::Illegal { number, player, action, reason })?;
        verdict?;
        Ok(self.append(game, turn, events))
    }

    fn append(&mut self, game: Game, turn: Turn, events: Events) -> Events {
        self.games.push(game);
        self.turns.push(turn);
        self.events.push(events.clone());
        events
    }

    /// Takes back the last turn, if there is one, in constant time.
    ///
    /// **The player has seen the card that they drew**, and everyone has seen the card that was
    /// played, or every identity if the race ended. Undoing does not make them forget, so offer it
    /// only where that harms nobody.
    pub fn undo(&mut self) -> Option<Turn> {
        let turn = self.turns.pop()?;
        self.games.pop();
        self.events.pop();
        Some(turn)
    }

    /// The game that the record begins with.
    #[must_use]
    pub fn start(&self) -> &Game {
        &self.games[0]
    }

    /// The game as it is now.
    #[must_use]
    pub fn game(&self) -> &Game {
        &self.games[self.turns.len()]
    }

    /// Every turn since the start, the oldest first.
    #[must_use]
    pub fn turns(&self) -> &[Turn] {
        &self.turns
    }

    /// The game whose [`Game::turn`] is `turn`, in constant time, or `None` if that lies before
    /// the start or in the future.
    #[must_use]
    pub fn at(&self, turn: u32) -> Option<&Game> {
        self.games.get(turn.checked_sub(self.start().turn())? as usize)
    }

    /// The events of each turn since the start.
    pub fn events(&self) -> impl Iterator<Item = Events> {
        self.events_since(0)
    }

    /// A viewer's version of all events before that turn: with [`at`](Self::at)`(turn)`, what they
    /// knew then. A turn in the future gives all that there are.
    #[must_use]
    pub fn history(&self, viewer: impl Into<Viewer>, turn: u32) -> Vec<Event> {
        let (viewer, turns) = (viewer.into(), turn.saturating_sub(self.start().turn()) as usize);
        self.events.iter().take(turns).flat_map(|events| events.seen_by(viewer)).collect()
    }

    /// The events of each turn from this one on. Of the turns before the start the record knows
    /// nothing.
    ///
    /// Events alone serve only while the host never goes back: after an undo, or a restart from an
    /// older save, a turn's number stands for another position. So
    /// [send the view with every message](crate::manual::frontends#following-a-game).
    pub fn events_since(&self, turn: u32) -> impl Iterator<Item = Events> {
        self.events.iter().skip(turn.saturating_sub(self.start().turn()) as usize).cloned()
    }
}

impl Turn {
    /// Puts the discards in the order of this turn's reshuffle.
    fn restore_order(&self, discards: &mut [Card]) -> Result<(), RecordError> {
        let number = self.number;
        let order = self.reshuffle.as_ref().ok_or(RecordError::MissingReshuffle { number })?;
        for card in Card::ALL {
            let found = order.iter().filter(|&&other| other == card).count();
            let expected = discards.iter().filter(|&&other| other == card).count();
            if found != expected {
                return Err(RecordError::WrongReshuffle { number, card, found, expected });
            }
        }
        discards.copy_from_slice(order);
        Ok(())
    }
}

// The start and the turns determine the rest.
impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        (self.start(), &self.turns) == (other.start(), &other.turns)
    }
}

impl Eq for Record {}

impl Hash for Record {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.start(), &self.turns).hash(state);
    }
}

/// Shows only what is public, so that a record is safe to log.
impl fmt::Debug for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Record")
            .field("start", self.start())
            .field("events", &self.events)
            .finish_non_exhaustive()
    }
}
