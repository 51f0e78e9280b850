//! What a view's events tell for certain. They may be incomplete, or nonsense.

use alloc::vec::Vec;

use super::settings::TURNS_RECALLED;
use crate::{Action, Board, Card, Event, Observation, Player};

/// Who did what on which board.
pub(super) struct PastTurn {
    pub(super) player: Player,
    pub(super) action: Action,
    pub(super) board: Board,
}

/// The last turns, oldest first, for as far back as the events fit the view.
pub(super) fn recall(view: &Observation, history: &[Event]) -> Vec<PastTurn> {
    let mut turns: Vec<PastTurn> = Vec::new();
    let mut board = *view.board();
    for event in history.iter().rev() {
        let Some(earlier) = board.before(event) else { break };
        board = earlier;
        let Some((player, action)) = action_of(event) else { continue };
        let next_board = turns.last().map_or(*view.board(), |next| next.board);
        let fits = board.after(action) == Some(next_board) && player.index() < view.players();
        if !fits || turns.len() == TURNS_RECALLED {
            break;
        }
        turns.push(PastTurn { player, action, board });
    }
    turns.reverse();
    turns
}

/// Counts cards: those that must be in other hands, because the last reshuffle did not put them in
/// the draw pile. `None` if the history does not reach back far enough.
pub(super) fn held_by_others(view: &Observation, history: &[Event]) -> Option<Vec<Card>> {
    let mut events = history.iter().rev();
    let mut drawn_since = Vec::new();
    let reshuffled = loop {
        match *events.next()? {
            Event::Reshuffled { cards } => break cards,
            Event::CardDrawn { card, .. } => drawn_since.extend(card),
            _ => {}
        }
    };
    let mut spent_before = events.filter_map(action_of).map(|(_, action)| action.card());
    let mut held: Vec<_> = view.unseen_cards().collect();
    for _ in 0..reshuffled {
        let card = spent_before.next()?;
        if take(&mut drawn_since, card).is_none() {
            take(&mut held, card);
        }
    }
    Some(held)
}

/// Who did what, if this event begins a turn.
fn action_of(event: &Event) -> Option<(Player, Action)> {
    match *event {
        Event::CardPlayed { player, card, turtle } => Some((player, Action::Play { card, turtle })),
        Event::CardDiscarded { player, card } => Some((player, Action::Discard { card })),
        _ => None,
    }
}

/// Takes one copy of a card out of a list.
pub(super) fn take(cards: &mut Vec<Card>, wanted: Card) -> Option<Card> {
    let place = cards.iter().position(|&card| card == wanted)?;
    Some(cards.swap_remove(place))
}
