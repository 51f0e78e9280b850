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

/// How good one action is, by [`Search::analyse`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The action.
    pub action: Action,
    /// The share of the win that its player can expect after it, from 0 to 1.
    pub win_share: f64,
    /// Half the 95% interval of the sampling noise in `win_share`.
    pub margin: f64,
}

impl Search {
    /// Every legal action, best first; empty when the view has none.
    #[must_use]
    pub fn analyse(&self, view: &Observation, history: &[Event], rng: &mut dyn Rng) -> Vec<Rating> {
        let Some(me) = view.current_player().filter(|_| !view.legal_actions().is_empty()) else {
            return Vec::new();
        };
        let Some(own) = view.identities()[me.index()] else { return Vec::new() };
        let dice = &mut Dice(rng.next_u64());
        let belief = Belief::new(view, own, history, &history::recall(view, history), 256, dice);
        let worlds = (self.playouts / 4).max(1);
        let mut ratings: Vec<_> = (view.legal_actions().iter())
            .map(|action| Rating { action, win_share: 0.0, margin: 0.0 })
            .collect();
        for _ in 0..worlds {
            let (world, luck) = (belief.imagine(dice), Dice(dice.word()));
            for rating in &mut ratings {
                rating.win_share += playout(&world, me, rating.action, luck.clone());
            }
        }
        for rating in &mut ratings {
            rating.win_share /= f64::from(worlds);
            let variance = rating.win_share * (1.0 - rating.win_share) / f64::from(worlds);
            rating.margin = 1.96 * (0..40).fold(1.0, |root, _| (root + variance / root) / 2.0);
        }
        ratings.sort_by(|a, b| b.win_share.total_cmp(&a.win_share));
        ratings
    }
}

/// For each seat, the chance that it owns each turtle, by [`Turtle::index`].
#[must_use]
pub fn suspicions(view: &Observation, history: &[Event], rng: &mut dyn Rng) -> Vec<[f64; 5]> {
    let (dice, turns) = (&mut Dice(rng.next_u64()), history::recall(view, history));
    let cards: Vec<_> = view.rules().deck.cards().collect();
    let mut assignments = alloc::vec![(Vec::new(), 1.0)];
    for (player, &known) in (0..).map(Player).zip(view.identities()) {
        let turns = turns.iter().copied().filter(|turn| turn.player == player);
        let likelihood = Profile::new(view, turns, &cards, 256, dice).suspicion();
        let mut longer = Vec::new();
        for (earlier, weight) in assignments {
            for turtle in Turtle::ALL {
                if known.is_none_or(|known| known == turtle) && !earlier.contains(&turtle) {
                    let weight = weight * likelihood[turtle.index()];
                    longer.push(([&earlier[..], &[turtle]].concat(), weight));
                }
            }
        }
        assignments = longer;
    }
    let chances = |seat: usize| {
        let mut weights = [0.0; Turtle::ALL.len()];
        assignments.iter().for_each(|(owned, weight)| weights[owned[seat].index()] += weight);
        weights.map(|weight| weight / weights.iter().sum::<f64>())
    };
    (0..view.identities().len()).map(chances).collect()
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
