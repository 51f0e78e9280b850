//! Following a host's events.

use core::cmp::Ordering;

use super::{Observation, Shown, ViewError};
use crate::table::{ActionError, Event};

impl Observation {
    /// Follows any number of whole turns, in this viewer's version of their events, which
    /// [`Events::seen_by`](crate::Events::seen_by) gives. The view is then equal to the one that
    /// the host would make, legal actions included.
    ///
    /// Events alone serve only while the host never goes back. After an undo, or a restart from an
    /// older save, the turns of another line of play may fit this view too. So
    /// [send the view with every message](crate::manual::frontends#following-a-game). Nor can this
    /// detect a plausible lie, such as another unseen card in place of the drawn one.
    ///
    /// ```
    /// use turtle_race::{Game, Player, Rules, ViewError};
    ///
    /// let mut rng = rand::rng();
    /// let mut game = Game::new(Rules::default(), 2, &mut rng)?;
    /// let mut view = game.observe(Player(1))?;
    ///
    /// let action = game.legal_actions().choose(&mut rng).expect("the current player can act");
    /// let events: Vec<_> = game.apply(Player(0), action, &mut rng)?.seen_by(Player(1)).collect();
    /// view.advance(&events)?;
    /// assert_eq!(view, game.observe(Player(1))?);
    /// assert_eq!(view.advance(&events), Err(ViewError::RepeatedTurn(0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If an event is lost, repeated, out of order or altered, so that no game that fits the view
    /// gives them. The view is then untouched, even by the turns before the bad one.
    pub fn advance(&mut self, events: &[Event]) -> Result<(), ViewError> {
        let mut view = self.clone();
        for turn in events.split_inclusive(ends_a_turn) {
            view.follow(turn)?;
        }
        *self = view;
        Ok(())
    }

    /// Witnesses what these events say was done, and compares them with those that that gives.
    fn follow(&mut self, events: &[Event]) -> Result<(), ViewError> {
        let turn = self.turn;
        if self.board.is_finished() {
            return Err(match number_of(events) {
                Some(number) if number < turn => ViewError::RepeatedTurn(number),
                _ => ViewError::Illegal(ActionError::GameOver),
            });
        }
        let Some((player, action)) = events.first().and_then(Event::action) else {
            return Err(ViewError::PartialTurn(turn));
        };
        if events[1..].iter().any(|event| event.action().is_some()) {
            return Err(ViewError::PartialTurn(turn));
        }
        let next = turn.saturating_add(1);
        let identities;
        let shown = match events {
            [.., Event::RaceFinished { outcome }] => {
                // In a finish that was stored without its number, only the player can show a gap.
                if outcome.turns().is_some_and(|turns| turns != next) || player != self.mover {
                    return Err(ViewError::MissingTurn(turn));
                }
                identities = outcome.identities();
                Shown::Identities(&identities)
            }
            [.., Event::TurnStarted { turn: started, .. }] => match started.cmp(&next) {
                Ordering::Less => return Err(ViewError::RepeatedTurn(started.saturating_sub(1))),
                Ordering::Greater => return Err(ViewError::MissingTurn(turn)),
                Ordering::Equal => events.iter().find_map(drawn).unwrap_or(Shown::Nothing),
            },
            _ => return Err(ViewError::PartialTurn(turn)),
        };

        // Both lists end with their one event that ends a turn, so they differ if their lengths do.
        match events.iter().zip(self.witness(action, shown)?).find(|(found, due)| *found != due) {
            Some((&found, expected)) => Err(ViewError::WrongEvent { turn, found, expected }),
            None => Ok(()),
        }
    }
}

const fn ends_a_turn(event: &Event) -> bool {
    matches!(event, Event::TurnStarted { .. } | Event::RaceFinished { .. })
}

/// The number of the turn that these events make up, if they are a whole one and give it.
fn number_of(events: &[Event]) -> Option<u32> {
    events.first()?.action()?;
    let played = match events.last()? {
        Event::TurnStarted { turn, .. } => *turn,
        Event::RaceFinished { outcome } => outcome.turns()?,
        _ => return None,
    };
    played.checked_sub(1)
}

fn drawn(event: &Event) -> Option<Shown<'static>> {
    if let Event::CardDrawn { card, .. } = event { card.map(Shown::Drawn) } else { None }
}
