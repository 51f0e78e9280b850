//! Reading earlier turns back from a view and its events.

use alloc::vec::Vec;

use crate::{Action, Board, Card, Event, Observation, Player, Turtle};

/// How many turns back a search looks, which bounds its time in a long game.
const MEMORY: usize = 100;

/// What somebody did, and the board that they did it on.
#[derive(Clone, Copy)]
pub(super) struct PastTurn {
    pub(super) player: Player,
    pub(super) action: Action,
    pub(super) board: Board,
}

impl PastTurn {
    /// Every play that the board allowed, whoever held the card.
    pub(super) fn possible_plays(&self) -> Vec<Action> {
        let plays = Card::ALL.map(|card| Turtle::ALL.map(|turtle| Action::Play { card, turtle }));
        plays.into_iter().flatten().filter(|&play| self.board.after(play).is_some()).collect()
    }
}

/// The latest turns, newest first, for as far back as the events fit the view.
pub(super) fn recall(view: &Observation, history: &[Event]) -> Vec<PastTurn> {
    let mut turns = Vec::new();
    // The board before the event in hand, and the board after that event's turn.
    let (mut board, mut later) = (*view.board(), *view.board());
    for event in history.iter().rev() {
        let Some(earlier) = board.before(event) else { break };
        board = earlier;
        let (player, action) = match *event {
            Event::CardPlayed { player, card, turtle } => (player, Action::Play { card, turtle }),
            Event::CardDiscarded { player, card } => (player, Action::Discard { card }),
            _ => continue,
        };
        if board.after(action) != Some(later) || turns.len() == MEMORY {
            break;
        }
        turns.push(PastTurn { player, action, board });
        later = board;
    }
    turns
}
