//! Choosing a move by playing imagined games to their end.

use alloc::vec::Vec;
use core::iter;

use rand_core::Rng;

use super::{
    Bot, Greedy,
    belief::{Belief, World},
    dice::Dice,
    greedy::{Prospect, prospect},
    history::{self, PastTurn},
    profile::Profile,
};
use crate::{Action, Event, Observation, Player, Turtle};

/// A playout that lasts this many turns is judged by who leads. Some valid rules never end a race.
const MAX_PLAYOUT_TURNS: u32 = 80;
/// The share of wins that it is worth to go from wholly unsuspected to certainly known.
const DISCRETION: f64 = 0.05;
/// How much less a playout's result is trusted for each turn that it took.
const DOUBT_PER_TURN: f64 = 0.002;

/// A strong player that works out who owns which turtle.
///
/// It judges from each player's moves which turtle they may own, how well they play and what they
/// hold. It then imagines games that fit, plays each of its moves out in them, and takes the one
/// that wins most often; between moves that are nearly as good, the one that gives least away.
///
/// It keeps nothing between decisions and has no clock, so the same view, history and generator
/// stream always give the same move.
///
/// ```
/// use turtle_race::bot::{Bot, Search};
/// use turtle_race::{Game, Player, Rules};
///
/// let mut rng = rand::rng();
/// let view = Game::new(Rules::default(), 2, &mut rng)?.observe(Player(0))?;
/// let action = Search::with_playouts(500).choose(&view, &[], &mut rng);
/// assert!(action.is_some_and(|action| view.check(action).is_ok()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Search {
    playouts: u32,
}

impl Search {
    /// A search that plays at most this many games for one decision. More make it stronger and
    /// slower. With 0 it plays like [`Greedy`].
    #[must_use]
    pub const fn with_playouts(playouts: u32) -> Self {
        Self { playouts }
    }
}

/// A budget that takes a few hundredths of a second at most.
impl Default for Search {
    fn default() -> Self {
        Self::with_playouts(3_000)
    }
}

struct Candidate {
    action: Action,
    /// How much the action looks like a good one before any playout, counted in wins.
    hunch: f64,
    /// What it gives away, as a share of wins.
    exposure: f64,
    wins: f64,
}

impl Bot for Search {
    fn choose(
        &mut self,
        view: &Observation,
        history: &[Event],
        rng: &mut dyn Rng,
    ) -> Option<Action> {
        let obvious = Greedy.choose(view, history, rng)?;
        let is_settled = prospect(view, obvious) == Some(Prospect::Win);
        if is_settled || self.playouts == 0 || view.legal_actions().len() == 1 {
            return Some(obvious);
        }

        let me = view.current_player()?;
        let own = view.identities()[me.index()]?;
        let dice = &mut Dice(rng.next_u64());
        let turns = history::recall(view, history);
        let samples = (self.playouts as usize / 8).clamp(32, 1024);
        let belief = Belief::new(view, own, history, &turns, samples, dice);

        let score = belief.instinct.survey(*view.board());
        let candidate = |action| Candidate {
            action,
            hunch: f64::from(score(action)),
            exposure: DISCRETION * exposure(view, me, own, action, &turns, dice.clone()),
            wins: 0.0,
        };
        let mut candidates: Vec<_> = view.legal_actions().iter().map(candidate).collect();

        // Each round spends an equal part of the budget, and drops the worse half of the moves.
        // All moves meet the same worlds with the same luck, so that few playouts tell them apart.
        let (mut budget, mut worlds) = (self.playouts, 0);
        while candidates.len() > 1 {
            let moves = candidates.len() as u32;
            let rounds_left = moves.next_power_of_two().ilog2();
            for _ in 0..budget / rounds_left / moves {
                let (world, luck) = (belief.imagine(dice), Dice(dice.word()));
                for candidate in &mut candidates {
                    candidate.wins += playout(&world, me, candidate.action, luck.clone());
                }
                (budget, worlds) = (budget - moves, worlds + 1);
            }
            let merit = |c: &Candidate| c.wins + c.hunch - c.exposure * f64::from(worlds);
            candidates.sort_by(|a, b| merit(b).total_cmp(&merit(a)));
            candidates.truncate(candidates.len().div_ceil(2));
        }
        candidates.first().map(|candidate| candidate.action)
    }
}

/// How strongly a watcher who reasons like this bot would suspect our turtle after this action.
fn exposure(
    view: &Observation,
    me: Player,
    own: Turtle,
    action: Action,
    turns: &[PastTurn],
    mut dice: Dice,
) -> f64 {
    if view.rules().open_identities {
        return 0.0;
    }
    let earlier = turns.iter().copied().filter(|turn| turn.player == me);
    let turns = iter::once(PastTurn { player: me, action, board: *view.board() }).chain(earlier);
    let cards: Vec<_> = view.rules().deck.cards().collect();
    Profile::new(view, turns, &cards, 32, &mut dice).suspicion()[own.index()]
}

/// Takes the action, plays on by instinct, and returns this player's share of the win.
fn playout(world: &World<'_>, me: Player, first: Action, mut dice: Dice) -> f64 {
    let (mut game, mut next, mut turns) = (world.game.clone(), Some((me, first)), 0);
    while let Some((player, action)) = next.filter(|_| turns < MAX_PLAYOUT_TURNS) {
        game.apply(player, action, &mut dice).expect("a playout takes only legal actions");
        turns += 1;
        next = game.current_player().and_then(|player| {
            Some((player, world.instincts[player.index()].choose(&game, &mut dice)?))
        });
    }
    let ranking = game.board().ranking(game.rules().stack_winner);
    let share = match ranking.into_iter().find(|turtle| world.identities.contains(turtle)) {
        Some(best) if game.board().space_of(best) == 0 => 1.0 / game.players() as f64,
        best => f64::from(best == Some(world.identities[me.index()])),
    };
    // A far-off result is less sure than it seems, so prefer early wins and late losses.
    0.5 + (share - 0.5) * (1.0 - DOUBT_PER_TURN * f64::from(turns))
}
