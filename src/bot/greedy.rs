//! Looking one move ahead.

use rand_core::Rng;

use super::Bot;
use crate::{Action, Board, Event, Observation, Turtle};

/// Looks one move ahead. It wins when it is sure to, ends the race otherwise only when it has no
/// choice, and else gains as many spaces as it can on the turtles that others may own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Greedy;

impl Bot for Greedy {
    fn choose(&mut self, view: &Observation, _: &[Event], rng: &mut dyn Rng) -> Option<Action> {
        view.legal_actions().iter().max_by_key(|&action| (prospect(view, action), rng.next_u32()))
    }
}

/// How a move looks to its player, from worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Prospect {
    /// The race is over, with the player's turtle ahead of this many that others may own.
    Gamble {
        beaten: usize,
    },
    /// The race goes on, with the player's turtle ahead of those by this many spaces in all.
    Racing {
        lead: i32,
    },
    Win,
}

/// `None` if the action is not the viewer's to take.
pub(super) fn prospect(view: &Observation, action: Action) -> Option<Prospect> {
    let known = view.identities();
    let mine = known[view.current_player()?.index()]?;
    let board: Board = view.board().after(action)?;
    let is_rival = |&turtle: &Turtle| {
        turtle != mine && (known.contains(&None) || known.contains(&Some(turtle)))
    };
    let rivals = Turtle::ALL.into_iter().filter(is_rival);

    if !board.is_finished() {
        let space = |turtle| i32::from(board.space_of(turtle));
        return Some(Prospect::Racing { lead: rivals.map(|t| space(mine) - space(t)).sum() });
    }
    let behind = board.ranking(view.rules().stack_winner).into_iter().skip_while(|&t| t != mine);
    // A turtle on the start is ahead of nobody.
    let beaten = behind.filter(|turtle| is_rival(turtle) && board.space_of(mine) > 0).count();
    Some(if beaten == rivals.count() { Prospect::Win } else { Prospect::Gamble { beaten } })
}
