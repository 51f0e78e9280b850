//! What a view's events tell for certain. They may be incomplete, or nonsense.

use alloc::vec::Vec;

use super::settings::TURNS_RECALLED;
use crate::{Action, Board, Card, Event, Observation, Player};

/// Who did what, and what lay on the table then.
pub(super) struct PastTurn {
    pub(super) player: Player,
    pub(super) action: Action,
    pub(super) board: Board,
    pub(super) discards: Vec<Card>,
}

/// The last turns, oldest first, for as far back as the events fit the view.
pub(super) fn recall(view: &Observation, history: &[Event]) -> Vec<PastTurn> {
    let mut turns: Vec<PastTurn> = Vec::new();
    let mut board = *view.board();
    let mut discards = view.discards().to_vec();
    for (place, event) in history.iter().enumerate().rev() {
        let Some(earlier) = board.before(event) else { break };
        board = earlier;
        if let Event::Reshuffled { cards } = *event {
            discards = spent_cards(&history[..place]).take(cards.into()).collect();
            discards.reverse();
        }
        let Some((player, action)) = action_of(event) else { continue };
        let next_board = turns.last().map_or(*view.board(), |next| next.board);
        let fits = board.after(action) == Some(next_board) && player.index() < view.players();
        if !fits || turns.len() == TURNS_RECALLED {
            break;
        }
        discards.pop();
        turns.push(PastTurn { player, action, board, discards: discards.clone() });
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
    let mut spent_before = spent_cards(&history[..events.len()]);
    let mut held: Vec<_> = view.unseen_cards().collect();
    for _ in 0..reshuffled {
        let card = spent_before.next()?;
        if take(&mut drawn_since, card).is_none() {
            take(&mut held, card);
        }
    }
    Some(held)
}

/// The cards that were played or discarded, the newest first.
fn spent_cards(history: &[Event]) -> impl Iterator<Item = Card> {
    history.iter().rev().filter_map(action_of).map(|(_, action)| action.card())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Record, Rules, bot::search::model::random::splitmix};

    /// A race on a long track, which has had several reshuffles.
    fn long_record(turns: usize) -> Record {
        let rng = &mut splitmix(1);
        let rules = Rules { spaces: 32, ..Rules::default() };
        let mut record = Record::new(Game::new(rules, 3, rng).unwrap());
        for _ in 0..turns {
            let game = record.game();
            let action = game.legal_actions().choose(rng).unwrap();
            let _ = record.apply(game.current_player().unwrap(), action, rng).unwrap();
        }
        record
    }

    fn seen_by_seat_0(record: &Record) -> (Observation, Vec<Event>) {
        let view = record.game().observe(Player(0)).unwrap();
        let history = record.history(Player(0), view.turn());
        (view, history)
    }

    #[test]
    fn the_last_turns_are_recalled_as_they_were() {
        let record = long_record(TURNS_RECALLED + 5);
        let (view, history) = seen_by_seat_0(&record);
        let recalled = recall(&view, &history);
        assert_eq!(recalled.len(), TURNS_RECALLED);
        for (number, turn) in (5..).zip(recalled) {
            let then = record.at(number).unwrap().position();
            assert_eq!((turn.player, turn.discards), (then.current_player, then.discards));
            assert_eq!(&turn.board, record.at(number).unwrap().board());
            assert_eq!(turn.action, record.turns()[number as usize].action);
        }
    }

    #[test]
    fn nothing_is_recalled_from_before_a_turn_that_does_not_fit() {
        let (view, history) = seen_by_seat_0(&long_record(10));
        let Some(Event::CardPlayed { card, turtle, .. }) = history.first().copied() else {
            panic!()
        };
        let stranger = Event::CardPlayed { player: Player(3), card, turtle };
        let no_move = Event::CardDiscarded { player: Player(0), card };
        for first in [stranger, no_move] {
            assert_eq!(recall(&view, &[&[first], &history[1..]].concat()).len(), 9);
        }
    }

    #[test]
    fn the_cards_held_at_a_reshuffle_are_known_until_they_are_played() {
        assert_eq!(held_by_others(&seen_by_seat_0(&long_record(30)).0, &[]), None);
        // The draw of turn 38 needs the first reshuffle.
        for turns in [38, 42] {
            let record = long_record(turns);
            let (view, history) = seen_by_seat_0(&record);
            let held = held_by_others(&view, &history).unwrap();
            let seats = record.game().position().seats;
            let mut hands = [&seats[1].hand[..], &seats[2].hand[..]].concat();
            assert!(held.iter().all(|&card| take(&mut hands, card).is_some()), "{held:?}");
            // Each rival has drawn at most twice since then.
            assert!(hands.len() <= 4, "{held:?}");
        }
    }

    #[test]
    fn a_reshuffled_card_that_the_viewer_drew_says_nothing_of_its_other_copies() {
        let (view, _) = seen_by_seat_0(&long_record(0));
        let (player, card) = (Player(0), view.unseen_cards().next().unwrap());
        let mut history =
            alloc::vec![Event::CardDiscarded { player, card }, Event::Reshuffled { cards: 1 }];
        assert_eq!(held_by_others(&view, &history).unwrap().len(), 46);
        history.push(Event::CardDrawn { player, card: Some(card) });
        assert_eq!(held_by_others(&view, &history).unwrap().len(), 47);
    }
}
