//! Looking one move ahead.

use rand_core::Rng;

use super::Bot;
use crate::{Action, Board, Event, Observation, Turtle, rng_from_fn};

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
enum Prospect {
    /// The race is over, and the player's turtle has passed this many that others may own.
    Gamble {
        passed: usize,
    },
    /// The race goes on, with the player's turtle ahead of those by this many spaces in all.
    Racing {
        lead: i32,
    },
    Win,
}

/// `None` if the action is not the viewer's to take.
fn prospect(view: &Observation, action: Action) -> Option<Prospect> {
    let known = view.identities();
    let mine = known[view.current_player()?.index()]?;
    let board: Board = view.board().after(action)?;
    let is_rival = |&turtle: &Turtle| {
        turtle != mine && (known.contains(&None) || known.contains(&Some(turtle)))
    };

    if !board.is_finished() {
        let space = |turtle| i32::from(board.space_of(turtle));
        let rivals = Turtle::ALL.into_iter().filter(is_rival);
        return Some(Prospect::Racing { lead: rivals.map(|t| space(mine) - space(t)).sum() });
    }
    let behind = board.ranking(view.rules().stack_winner).into_iter().skip_while(|&t| t != mine);
    let has_moved = board.space_of(mine) > 0;
    let passed = behind.filter(|turtle| has_moved && is_rival(turtle)).count();
    // Asking the engine takes a whole imagined game, so only a move that passes them all is tried.
    let passes_all = passed == Turtle::ALL.into_iter().filter(is_rival).count();
    let wins = passes_all && is_certain_win(view, action);
    Some(if wins { Prospect::Win } else { Prospect::Gamble { passed } })
}

/// Whether this action wins outright for the viewer, whatever their view hides.
pub(super) fn is_certain_win(view: &Observation, action: Action) -> bool {
    worst_share(view, action) == Some(1.0)
}

/// The mover's share if this action ends the race and the best-ranked turtles are the unknown ones.
fn worst_share(view: &Observation, action: Action) -> Option<f64> {
    let (me, known) = (view.current_player()?, view.identities());
    let board = view.board().after(action).filter(Board::is_finished)?;
    let ranking = board.ranking(view.rules().stack_winner);
    let mut free = ranking.into_iter().filter(|&turtle| !known.contains(&Some(turtle)));
    let mut identities = Turtle::ALL;
    for (identity, known) in identities.iter_mut().zip(known) {
        *identity = known.or_else(|| free.next())?;
    }
    // The hidden cards make no difference to a move that ends the race.
    let rng = &mut rng_from_fn(|| u64::MAX);
    let mut game = view.sample_with_identities(&identities[..known.len()], rng)?;
    let _ = game.apply(me, action, rng).ok()?;
    Some(game.outcome()?.share(me))
}
