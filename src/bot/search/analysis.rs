//! What `Search` thinks, for hints and reviews.

use alloc::vec::Vec;

use rand_core::Rng;

use super::settings::{BUDGET_PER_WORLD, FEWEST_WORLDS, STYLE_PRIORS, WARY_DISCOUNT, WARY_PRIORS};
use super::{Belief, Search, model::random::splitmix, playouts};
use crate::{Action, Event, Observation, Turtle, bot::greedy::is_certain_win};

/// How good one action is, by [`Search::analyse`].
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Rating {
    /// The action.
    pub action: Action,
    /// The share of the win that its player can expect after it, from 0 to 1, if they play on as
    /// well as [`Search`] and so do the others, unless their moves have shown otherwise.
    pub win_share: f64,
    /// Half the 95% interval of the sampling noise in `win_share`, without the model's own error.
    pub margin: f64,
}

impl Rating {
    /// Whether this action is more than 0.05 worse than `best`, and by more than their two margins.
    #[must_use]
    pub fn is_mistake(&self, best: &Rating) -> bool {
        let loss = best.win_share - self.win_share;
        loss > 0.05 && loss > best.margin + self.margin
    }
}

impl Search {
    /// Every legal action, best first; empty when the view has none.
    ///
    /// It takes a few times as long as [`choose`](crate::bot::Bot::choose), which gives up on bad
    /// moves early. Even a budget of 0 gives a rough answer. Call a move a *mistake* when it is
    /// more than 0.05 worse than the best, and more than their two margins.
    ///
    /// ```
    /// use turtle_race::{Game, Player, Rules, bot::Search};
    ///
    /// let mut rng = rand::rng();
    /// let view = Game::new(Rules::default(), 2, &mut rng)?.observe(Player(0))?;
    /// let ratings = Search::default().analyse(&view, &[], &mut rng);
    /// assert_eq!(ratings.len(), view.legal_actions().len());
    /// println!("{}: {:.2} ± {:.2}", ratings[0].action, ratings[0].win_share, ratings[0].margin);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn analyse(&self, view: &Observation, history: &[Event], rng: &mut dyn Rng) -> Vec<Rating> {
        if view.legal_actions().is_empty() {
            return Vec::new();
        }
        let rng = &mut splitmix(rng.next_u64());
        let belief = Belief::new(view, history, WARY_PRIORS, rng);
        let mut candidates = playouts::candidates(&belief, rng);
        let worlds = (self.playouts / BUDGET_PER_WORLD).max(FEWEST_WORLDS);
        playouts::play_out(&mut candidates, &belief, worlds, WARY_DISCOUNT, rng);

        let rate = |playouts::Candidate { action, results, .. }| {
            let win_share = playouts::mean(&results);
            let error = playouts::standard_error(&results);
            let margin = if is_certain_win(view, action) { 0.0 } else { 1.96 * error };
            Rating { action, win_share, margin }
        };
        let mut ratings: Vec<_> = candidates.into_iter().map(rate).collect();
        // A certain win comes before a move that merely won in every world.
        ratings.sort_by(|a, b| {
            b.win_share.total_cmp(&a.win_share).then(a.margin.total_cmp(&b.margin))
        });
        ratings
    }
}

/// For each seat, the chance that it owns each turtle, by [`Turtle::index`].
///
/// It serves any viewer at any time, spectators too. What the viewer knows is exactly 0 or 1, and
/// the rest is judged from the moves in `history`.
///
/// ```
/// use turtle_race::{Game, Player, Rules, bot};
///
/// let mut rng = rand::rng();
/// let view = Game::new(Rules::default(), 2, &mut rng)?.observe(Player(0))?;
/// let mine = view.identities()[0].expect("a player knows their own turtle").index();
/// let chances = bot::suspicions(&view, &[], &mut rng);
/// assert_eq!((chances[0][mine], chances[1][mine]), (1.0, 0.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[must_use]
pub fn suspicions(
    view: &Observation,
    history: &[Event],
    rng: &mut dyn Rng,
) -> Vec<[f64; Turtle::ALL.len()]> {
    let belief = Belief::new(view, history, STYLE_PRIORS, &mut splitmix(rng.next_u64()));
    (0..view.players()).map(|seat| belief.suspicion(seat)).collect()
}
