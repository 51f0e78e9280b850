//! One turn.

use rand_core::Rng;

use super::{Events, Game, turn_events::Ending};
use crate::{
    chance,
    pieces::{Action, Card, Player},
    table::{ActionError, Actions, Move, refusal},
};

impl Game {
    /// Plays one turn, and tells what happened. The generator is used only for a reshuffle.
    ///
    /// This cannot tell a retried request from a new move that happens to be legal. A networked
    /// client should send its view's `turn` along, for the host to compare with [`Game::turn`].
    ///
    /// # Errors
    ///
    /// If the action is not legal for that player now. The game and the generator are then
    /// untouched.
    #[inline(always)]
    pub fn apply<R: Rng + ?Sized>(
        &mut self,
        player: Player,
        action: Action,
        rng: &mut R,
    ) -> Result<Events, ActionError> {
        self.apply_with(player, action, |cards| chance::shuffle(cards, rng))
    }

    /// [`apply`](Self::apply), with `shuffle` to put the cards in order if the pile runs out.
    #[inline(always)]
    pub(crate) fn apply_with(
        &mut self,
        player: Player,
        action: Action,
        shuffle: impl FnOnce(&mut [Card]),
    ) -> Result<Events, ActionError> {
        self.check(player, action)?;

        let card = action.card();
        self.hands[player.index()].remove(card);
        self.turn = self.turn.saturating_add(1);

        let Action::Play { turtle, .. } = action else {
            let ending = self.draw_and_pass(card, shuffle);
            return Ok(Events { player, card, play: None, ending });
        };
        let moved = Move::new(self.board, turtle, card.steps());
        self.board = moved.result();

        let ending =
            if moved.finishes() { self.finish(card) } else { self.draw_and_pass(card, shuffle) };
        Ok(Events { player, card, play: Some((turtle, moved)), ending })
    }

    /// Ends a turn: the card goes on the discards, its player draws, and the next seat is to move.
    #[inline(always)]
    fn draw_and_pass(&mut self, card: Card, shuffle: impl FnOnce(&mut [Card])) -> Ending {
        // Read before a reshuffle could be called, these stay in registers.
        let (player, board) = (self.mover, self.board);
        let (reshuffled, drawn) = self.piles.discard_and_draw(card, shuffle);
        self.hands[player.index()].add(drawn);

        let next = Player(if player.index() + 1 == self.players() { 0 } else { player.0 + 1 });
        self.mover = next;
        self.legal = Actions::legal(self.hands[next.index()], &board);
        Ending::Draw { reshuffled, drawn, next, turn: self.turn }
    }

    /// Ends the race: the card goes on the discards, and none is drawn.
    #[inline(always)]
    fn finish(&mut self, card: Card) -> Ending {
        self.piles.discard(card);
        self.legal = Actions::NONE;
        let (stack_winner, identities) = (self.rules.stack_winner, self.identities);
        Ending::Finish { board: self.board, stack_winner, identities, turn: self.turn }
    }

    #[inline(always)]
    fn check(&self, player: Player, action: Action) -> Result<(), ActionError> {
        match self.current_player() {
            None => Err(ActionError::GameOver),
            Some(mover) if mover != player => Err(match player.check(self.players()) {
                Ok(_) => ActionError::NotYourTurn,
                Err(_) => ActionError::NoSuchPlayer,
            }),
            Some(_) if self.legal.contains(action) => Ok(()),
            Some(_) => Err(refusal(self.hands[player.index()], action)),
        }
    }
}
