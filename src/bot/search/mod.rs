//! Choosing a move by playing it out in imagined games.
//!
//! `history` and `profile` read what has happened, and `belief` imagines worlds that
//! fit. `policy` plays those on, by the `network`, its `features` and each seat's `reputation`.

mod analysis;
mod belief;
mod features;
mod history;
mod network;
mod numbers;
mod playouts;
mod policy;
mod profile;
mod random;
mod reputation;

use rand_core::Rng;

pub use analysis::{Rating, suspicions};
use belief::Belief;

use super::{Bot, Greedy, greedy::is_certain_win};
use crate::{Action, Event, Observation};

/// A strong player that works out who owns which turtle.
///
/// It judges from each player's moves which turtle they may own, how well they play and what they
/// hold. It then imagines games that fit, plays each of its moves out in them with a model that
/// was learned by self-play, and takes the one with the best chances.
///
/// It keeps nothing between decisions and has no clock, so the same view, history and generator
/// stream always give the same move, on every platform.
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

impl Bot for Search {
    fn choose(
        &mut self,
        view: &Observation,
        history: &[Event],
        rng: &mut dyn Rng,
    ) -> Option<Action> {
        let obvious = Greedy.choose(view, history, rng)?;
        if self.playouts == 0 || view.legal_actions().len() == 1 || is_certain_win(view, obvious) {
            return Some(obvious);
        }

        let rng = &mut random::splitmix(rng.next_u64());
        // To take any one rival too lightly is costly, so the chance of a weak one is shared out.
        let (mut priors, rivals) = (numbers::STYLE_PRIORS, view.identities().len() - 1);
        priors[policy::Style::Expert as usize] += (rivals - 1) as f64;
        let belief = Belief::new(view, history, priors, rng);
        let (mut candidates, mut budget) = (playouts::candidates(&belief, rng), self.playouts);
        while let moves @ 2.. = candidates.len() as u32 {
            let worlds @ 1.. = numbers::BATCH.min(budget / moves) else { break };
            playouts::play_out(&mut candidates, &belief, worlds, 1.0, rng);
            playouts::drop_the_beaten(&mut candidates);
            budget -= worlds * moves;
        }
        candidates.first().map(|best| best.action)
    }
}
