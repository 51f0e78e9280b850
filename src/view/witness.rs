//! Following one turn. No rule is written again here: the view is filled out to a game that holds
//! the cards that were seen, and the engine plays the turn on that.

use super::{Observation, ViewError, fill_identities};
use crate::{
    game::{Events, Game},
    pieces::{
        Action, Card, List, Player, Turtle,
        limits::{HAND_SIZE, MAX_PLAYERS},
    },
    table::{ActionError, Event},
};

/// What a viewer saw in a turn, besides the action.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Shown<'a> {
    /// The turn was somebody else's, and revealed no turtle.
    Nothing,
    /// The turn was the viewer's, and they drew this card.
    Drawn(Card),
    /// The turn ended the race, and these are the seats' turtles, in seat order.
    Identities(&'a [Turtle]),
}

impl Observation {
    /// Follows the current player's turn at a table that no [`Game`] runs, such as a real one, and
    /// gives the events that a host would have sent this viewer.
    ///
    /// If you do not know what the turn shows, try [`Shown::Nothing`]: the error asks for it.
    ///
    /// ```
    /// use turtle_race::{Card, Observation, Player, Rules, Shown, Turtle, ViewError};
    ///
    /// let hand = [Card::AnyForward; 5];
    /// let mut view = Observation::opening(Rules::default(), Player(1), &[None, Some(Turtle::Red)], &hand)?;
    /// let error = view.witness("any+ blue".parse()?, Shown::Nothing).err();
    /// assert_eq!(error.unwrap().to_string(), "all five any+ have been seen");
    /// assert_eq!(view.witness("blue+".parse()?, Shown::Nothing)?.count(), 4);
    ///
    /// let mine = "any+ red".parse()?;
    /// assert_eq!(view.witness(mine, Shown::Nothing).err(), Some(ViewError::MissingDraw));
    /// for event in view.witness(mine, Shown::Drawn(Card::LastForward))? {
    ///     println!("{event}");
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the view proves the turn impossible, or if `shown` is not what the turn shows. The view
    /// is then untouched.
    pub fn witness(
        &mut self,
        action: Action,
        shown: Shown<'_>,
    ) -> Result<impl Iterator<Item = Event> + use<>, ViewError> {
        let (game, events) = self.play_out(action, shown)?;
        *self = game.view(self.viewer);
        Ok(events.seen_by(self.viewer))
    }

    /// Some game that fits the view and the turn, after that turn.
    fn play_out(&self, action: Action, shown: Shown<'_>) -> Result<(Game, Events), ViewError> {
        let mover = self.current_player().ok_or(ViewError::Illegal(ActionError::GameOver))?;
        let is_own = self.viewer == mover.into();
        let mut unseen = self.unseen();
        if !is_own {
            self.deal_to_mover(action, &mut unseen)?;
        }
        let play = |identities, unseen: &[Card], drawn: Option<Card>| {
            let mut game = self.lay_out(identities, unseen);
            let put_first = |pile: &mut [Card]| _ = drawn.map(|card| bring_to_front(card, pile));
            match game.apply_with(mover, action, put_first) {
                Ok(events) => Ok((game, events)),
                Err(ActionError::MustPlay) if !is_own => Err(ViewError::NotStuck(mover)),
                Err(reason) => Err(ViewError::Illegal(reason)),
            }
        };
        // A first try tells whether the action is legal, and whether it ends the race.
        let any_identities = fill_identities(&self.identities, Turtle::ALL).collect();
        let (game, events) = play(any_identities, &unseen, None)?;

        match (shown, game.board().is_finished()) {
            (Shown::Nothing, false) if is_own => Err(ViewError::MissingDraw),
            (Shown::Nothing, true) if self.identities.contains(&None) => {
                Err(ViewError::MissingReveal)
            }
            (Shown::Nothing, _) => Ok((game, events)),
            (Shown::Drawn(card), false) if is_own => {
                self.put_on_the_pile(card, action, &mut unseen)?;
                play(any_identities, &unseen, Some(card))
            }
            (Shown::Drawn(_), _) => Err(ViewError::NeedlessDraw),
            (Shown::Identities(turtles), true) => play(self.check_reveal(turtles)?, &unseen, None),
            (Shown::Identities(_), false) => Err(ViewError::EarlyReveal),
        }
    }

    /// Orders the unseen cards so that another player, who is to move, can take this action if any
    /// hand can.
    fn deal_to_mover(&self, action: Action, unseen: &mut [Card]) -> Result<(), ViewError> {
        if let Action::Discard { .. } = action {
            // They hold as many unplayable cards as there are. (A sort adds 26 KB to WebAssembly.)
            let mut held = 0;
            for index in 0..unseen.len() {
                if !self.board.can_play(unseen[index]) {
                    unseen.swap(held, index);
                    held += 1;
                }
            }
        }
        bring_to_front(action.card(), unseen).ok_or_else(|| self.all_seen(action.card()))?;
        // The hand is now in front, and `lay_out` looks for it behind those of the earlier seats.
        let earlier = (0..self.mover.0).filter(|&seat| self.viewer != Player(seat).into());
        unseen.rotate_right(self.draw_pile_size() + earlier.count() * HAND_SIZE);
        Ok(())
    }

    /// Orders the unseen cards so that the viewer draws this one, unless a reshuffle is to give it.
    fn put_on_the_pile(
        &self,
        card: Card,
        action: Action,
        unseen: &mut [Card],
    ) -> Result<(), ViewError> {
        if self.draw_pile_size > 0 {
            return bring_to_front(card, unseen).ok_or_else(|| self.all_seen(card));
        }
        let is_reshuffled = card == action.card() || self.discards.contains(&card);
        if is_reshuffled { Ok(()) } else { Err(ViewError::NotReshuffled(card)) }
    }

    /// These turtles for the seats, in seat order, unless the view rules them out.
    pub(super) fn check_reveal(
        &self,
        turtles: &[Turtle],
    ) -> Result<List<Turtle, MAX_PLAYERS>, ViewError> {
        let (found, expected) = (turtles.len(), self.players());
        if found != expected {
            return Err(ViewError::RevealSize { found, expected });
        }
        for ((player, &shown), known) in (0..).map(Player).zip(turtles).zip(self.identities()) {
            if let Some(known) = known.filter(|&known| known != shown) {
                return Err(ViewError::WrongIdentity { player, known, shown });
            }
        }
        match Turtle::first_repeated(turtles.iter().copied()) {
            Some(turtle) => Err(ViewError::SharedIdentity(turtle)),
            None => Ok(List::copied(turtles)),
        }
    }

    fn all_seen(&self, card: Card) -> ViewError {
        ViewError::AllSeen { card, copies: self.rules.deck.copies(card) }
    }
}

/// Puts a copy of the card first, if there is one.
fn bring_to_front(card: Card, cards: &mut [Card]) -> Option<()> {
    cards.iter().position(|&other| other == card).map(|index| cards[..=index].rotate_right(1))
}
