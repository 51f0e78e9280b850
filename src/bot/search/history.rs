//! What a view's events tell for certain. They may be incomplete, or nonsense.

use alloc::vec::Vec;

use super::settings::TURNS_RECALLED;
use crate::{Action, Board, Card, Event, Observation, Player, view::spent_cards};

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
    for (index, event) in history.iter().enumerate().rev() {
        let Some(earlier) = board.before(event) else { break };
        board = earlier;
        if let Event::Reshuffled { cards } = *event {
            discards = spent_cards(&history[..index]).take(cards.into()).collect();
            discards.reverse();
        }
        let Some((player, action)) = event.action() else { continue };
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
}
