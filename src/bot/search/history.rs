//! What a view's events tell for certain. They may be incomplete, or nonsense.

use alloc::vec::Vec;

use super::numbers::TURNS_RECALLED;
use crate::{Action, Board, Card, Event, Observation, Player};

/// Who did what on which board, oldest first, for as far back as the events fit the view.
pub(super) fn recall(view: &Observation, history: &[Event]) -> Vec<(Player, Action, Board)> {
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
        let fits = board.after(action) == Some(later) && player.index() < view.identities().len();
        if !fits || turns.len() == TURNS_RECALLED {
            break;
        }
        turns.push((player, action, board));
        later = board;
    }
    turns.reverse();
    turns
}

/// Counts cards: those that must be in other hands, because the last reshuffle did not put them in
/// the draw pile. `None` if the history does not reach back far enough.
pub(super) fn held_by_others(view: &Observation, history: &[Event]) -> Option<Vec<Card>> {
    let (mut drawn, mut events) = (Vec::new(), history.iter().rev());
    let size = loop {
        match *events.next()? {
            Event::Reshuffled { cards } => break cards,
            Event::CardDrawn { card, .. } => drawn.extend(card),
            _ => {}
        }
    };
    let mut discards = events.filter_map(|event| match *event {
        Event::CardPlayed { card, .. } | Event::CardDiscarded { card, .. } => Some(card),
        _ => None,
    });
    let mut held: Vec<_> = view.unseen_cards().collect();
    for _ in 0..size {
        let card = discards.next()?;
        take(&mut drawn, card).or_else(|| take(&mut held, card));
    }
    Some(held)
}

/// Takes one copy of a card out of a list.
pub(super) fn take(cards: &mut Vec<Card>, wanted: Card) -> Option<Card> {
    cards.iter().position(|&card| card == wanted).map(|place| cards.swap_remove(place))
}
