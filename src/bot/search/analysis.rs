//! What `Search` thinks, for hints and reviews.

use alloc::vec::Vec;

use rand_core::Rng;
use serde::{Deserialize, Serialize};

use super::{
    Belief, Search,
    model::{
        TURTLES,
        correction::{corrected, situation},
        random::splitmix,
        style::Style,
    },
    playouts::{self, Candidate},
    settings::{BUDGET_PER_WORLD, FEWEST_WORLDS, STYLE_PRIORS},
    style_priors,
};
use crate::{Action, Event, Observation, Turtle, bot::greedy::is_certain_win};

/// How good one action is, by [`Search::analyse`]. It names a card of the viewer's hand, so a host
/// sends it to that viewer alone.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Rating {
    /// The action.
    pub action: Action,
    /// The share of the win to expect after it, from 0 to 1, if everybody plays on as well as
    /// [`Search`]. Like a chess engine's score, it does not count on a weak rival.
    pub win_share: f64,
    /// Half the 95% interval of the sampling noise in `win_share`, without the model's own error.
    pub margin: f64,
}

impl Rating {
    /// Whether this action is more than 0.05 worse than `best`, and by more than their two margins.
    ///
    /// ```
    /// use turtle_race::{Game, Player, Rules, bot::Search};
    ///
    /// let mut rng = rand::rng();
    /// let view = Game::new(Rules::default(), 2, &mut rng)?.observe(Player(0))?;
    /// let ratings = Search::with_playouts(200).analyse(&view, &[], &mut rng);
    /// let sound: Vec<_> = ratings.iter().filter(|rating| !rating.is_mistake(&ratings[0])).collect();
    /// assert_eq!(*sound[0], ratings[0]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    /// moves early. Even a budget of 0 gives a rough answer.
    ///
    /// ```
    /// use turtle_race::{Game, Player, Rules, bot::Search};
    ///
    /// let mut rng = rand::rng();
    /// let view = Game::new(Rules::default(), 2, &mut rng)?.observe(Player(0))?;
    /// let ratings = Search::default().analyse(&view, &[], &mut rng);
    /// assert_eq!(ratings.len(), view.legal_actions().len());
    /// println!("{}: {:.0}%", ratings[0].action, 100.0 * ratings[0].win_share);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn analyse(&self, view: &Observation, history: &[Event], rng: &mut dyn Rng) -> Vec<Rating> {
        if view.legal_actions().is_empty() {
            return Vec::new();
        }
        let rng = &mut splitmix(rng.next_u64());
        let belief = Belief::new(view, history, style_priors(view), rng);
        let mut candidates = playouts::candidates(&belief, rng);
        for _ in 0..(self.playouts / BUDGET_PER_WORLD).max(FEWEST_WORLDS) {
            let mut world = belief.imagine(rng);
            // How a rival has played tells what they own and hold, but from here on all play well.
            world.styles = [Style::Expert; TURTLES];
            playouts::play_out(&mut candidates, &belief.model, &world, rng);
        }

        let correction = belief.model.corrections[situation(view)];
        let mut ratings: Vec<_> =
            candidates.iter().map(|candidate| rate(view, candidate, correction)).collect();
        // A certain win comes before a move that merely won in every world.
        ratings.sort_by(|a, b| {
            b.win_share.total_cmp(&a.win_share).then(a.margin.total_cmp(&b.margin))
        });
        ratings
    }
}

fn rate(view: &Observation, candidate: &Candidate, correction: f32) -> Rating {
    let action = candidate.action;
    if is_certain_win(view, action) {
        return Rating { action, win_share: 1.0, margin: 0.0 };
    }
    let share = playouts::mean(&candidate.results);
    let margin = 1.96 * playouts::standard_error(&candidate.results);
    // A move that ends the race has no replies, and so nothing to correct.
    if view.board().after(action).is_some_and(|board| board.is_finished()) {
        return Rating { action, win_share: share, margin };
    }
    let lowest = corrected((share - margin).max(0.0), correction);
    let highest = corrected((share + margin).min(1.0), correction);
    Rating { action, win_share: corrected(share, correction), margin: (highest - lowest) / 2.0 }
}

/// For each seat, the chance that it owns each turtle, by [`Turtle::index`].
///
/// It serves any viewer at any time, spectators too. What the viewer knows is exactly 0 or 1, and
/// the rest is judged from the moves in `history`. Random moves sometimes look like a plan, so show
/// no chances for a seat that you know to play at random.
///
/// ```
/// use turtle_race::{Game, Player, Rules, bot};
///
/// let mut rng = rand::rng();
/// let view = Game::new(Rules::default(), 2, &mut rng)?.observe(Player(0))?;
/// let mine = view.own_turtle().expect("a player knows their own turtle").index();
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
