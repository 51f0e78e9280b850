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
        let actions = view.legal_actions();
        let prospects =
            actions.iter().map(|action| (prospect(view, action), rng.next_u32(), action));
        let (prospect, _, best) = prospects.max()?;
        if prospect != Some(Prospect::Gamble) {
            return Some(best);
        }
        // Every move ends the race, which is rare enough to look at each closely.
        let gambles = actions.iter().map(|action| (total_share(view, action, &[]), action));
        gambles.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, action)| action)
    }
}

/// How a move looks to its player, from worst to best.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Prospect {
    /// The race is over, and the player may not be the only winner.
    Gamble,
    /// The race goes on. The player's turtle is ahead of those that others may own by this many
    /// spaces in all.
    Racing {
        lead: i32,
    },
    Win,
}

/// `None` if the action is not the viewer's to take.
fn prospect(view: &Observation, action: Action) -> Option<Prospect> {
    let known = view.identities();
    let mine = view.own_turtle()?;
    let board = view.board().after(action)?;
    let is_rival = |&turtle: &Turtle| {
        turtle != mine && (known.contains(&None) || known.contains(&Some(turtle)))
    };
    let mut rivals = Turtle::ALL.into_iter().filter(is_rival);

    if !board.is_finished() {
        let space = |turtle| i32::from(board.space_of(turtle));
        return Some(Prospect::Racing { lead: rivals.map(|t| space(mine) - space(t)).sum() });
    }
    // Asking the engine takes a whole imagined game, so only a move that passes them all is tried.
    let place = |turtle| board.place(turtle, view.rules().stack_winner);
    let wins = rivals.all(|rival| place(mine) < place(rival)) && is_certain_win(view, action);
    Some(if wins { Prospect::Win } else { Prospect::Gamble })
}

/// Whether this action wins outright for the viewer, whatever their view hides.
pub(super) fn is_certain_win(view: &Observation, action: Action) -> bool {
    worst_share(view, action) == Some(1.0)
}

/// The mover's share if this action ends the race and the best-ranked turtles are the unknown ones.
fn worst_share(view: &Observation, action: Action) -> Option<f64> {
    let known = view.identities();
    let board = view.board().after(action).filter(Board::is_finished)?;
    let ranking = board.ranking(view.rules().stack_winner);
    let mut free = ranking.into_iter().filter(|&turtle| !known.contains(&Some(turtle)));
    let mut identities = Turtle::ALL;
    for (identity, known) in identities.iter_mut().zip(known) {
        *identity = known.or_else(|| free.next())?;
    }
    share(view, action, &identities[..view.players()])
}

/// The sum of the mover's shares after an action that ends the race, over every way in which the
/// turtles may be owned when the first seats own `first`.
fn total_share(view: &Observation, action: Action, first: &[Turtle]) -> f64 {
    if first.len() == view.players() {
        return share(view, action, first).unwrap_or(0.0);
    }
    let free = Turtle::ALL.into_iter().filter(|turtle| !first.contains(turtle));
    free.map(|next| total_share(view, action, &[first, &[next]].concat())).sum()
}

/// The mover's share if this action ends the race, or `None` if the view rules these owners out.
fn share(view: &Observation, action: Action, identities: &[Turtle]) -> Option<f64> {
    let mover = view.current_player()?;
    // The hidden cards make no difference to a move that ends the race.
    let rng = &mut rng_from_fn(|| u64::MAX);
    let mut game = view.sample_with_identities(identities, rng)?;
    let _ = game.apply(mover, action, rng).ok()?;
    Some(game.outcome()?.share(mover))
}
