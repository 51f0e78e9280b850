//! Choosing a move by playing it out in imagined games.
//!
//! A decision takes four steps.
//!
//! 1. `history` reads from the events who did what on which board.
//! 2. `profile` judges from each player's moves their turtle, their style and their hand.
//! 3. `belief` puts the profiles together, and imagines worlds that fit them, which `unseen` deals.
//! 4. `playouts` plays each legal action out for a few turns in those worlds, and keeps score.
//!
//! `model` has all that is learned, and says how to add a feature. `settings` has all that was
//! chosen. `analysis` takes the same steps to explain a position.

mod analysis;
mod belief;
mod history;
mod model;
mod playouts;
mod profile;
#[cfg(test)]
mod recolouring;
mod settings;
mod unseen;

use rand_core::Rng;

pub use analysis::{Rating, suspicions};
use belief::Belief;
use model::{random::splitmix, style::Style};
use settings::{Priors, STYLE_PRIORS};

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
        Self::with_playouts(2_000)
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

        let rng = &mut splitmix(rng.next_u64());
        let belief = Belief::new(view, history, style_priors(view), rng);
        let mut candidates = playouts::candidates(&belief, rng);
        playouts::narrow_down(&mut candidates, &belief, self.playouts, rng);
        candidates.first().map(|best| best.action)
    }
}

/// To take any one rival too lightly is costly, so the chance of a weak one is shared out.
fn style_priors(view: &Observation) -> Priors {
    let mut priors = STYLE_PRIORS;
    priors[Style::Expert as usize] += (view.players() - 2) as f64;
    priors
}
