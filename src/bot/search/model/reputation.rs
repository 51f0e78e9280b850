//! The public belief: whom an onlooker takes for the owner of which turtle.
//!
//! `Search` starts it from its profiles of the real players. In a playout it goes on by clues, which
//! are cruder but quick. So imagined players know only what they could, and giving oneself away
//! has its price.

use core::array;

use super::{Chances, TURTLES};
use crate::{Observation, Player, Turtle};

/// The part of an opinion that fades with each move, so that no turtle is ever ruled out.
const FADING: f32 = 0.005;

/// For each seat, the chance of each turtle, going by that seat's own moves alone.
#[derive(Clone, Copy)]
pub struct Reputations {
    pub seats: [Chances; TURTLES],
    players: usize,
}

impl Reputations {
    /// Before any move is seen.
    pub fn new(view: &Observation) -> Self {
        let mut seats = [[1.0 / TURTLES as f32; TURTLES]; TURTLES];
        if view.rules().open_identities {
            for (chances, &known) in seats.iter_mut().zip(view.identities()) {
                *chances = Turtle::ALL.map(|turtle| f32::from(known == Some(turtle)));
            }
        }
        Self { seats, players: view.players() }
    }

    /// The seats other than this player's.
    pub fn rivals(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.players).filter(move |&seat| seat != player.index())
    }

    /// For each turtle, about how likely a player who has `own` thinks it that a rival has it.
    pub fn owned_by_rivals(&self, player: Player, own: Turtle) -> Chances {
        // First the chance that nobody has it, as if the rivals had drawn independently.
        let mut unowned = [1.0; TURTLES];
        unowned[own.index()] = 0.0;
        for rival in self.rivals(player) {
            let chances = &self.seats[rival];
            let without_own = 1.0 / (1.0 - chances[own.index()]).max(FADING / 2.0);
            for turtle in 0..TURTLES {
                unowned[turtle] *= (1.0 - chances[turtle] * without_own).max(0.0);
            }
        }
        // Those chances must add up to the number of spare turtles.
        let spare = (TURTLES - self.players) as f32;
        let scale = spare / unowned.iter().sum::<f32>().max(f32::EPSILON);
        let mut owned = unowned.map(|chance| (1.0 - chance * scale).max(0.0));
        owned[own.index()] = 0.0;
        owned
    }
}

/// A seat's reputation after a play with this likelihood for each turtle, by Bayes' rule.
#[inline]
pub fn updated(reputation: &Chances, likelihoods: &Chances) -> Chances {
    from_weights(array::from_fn(|turtle| reputation[turtle] * likelihoods[turtle]))
}

/// A reputation that is in proportion to these weights, apart from what has faded.
#[inline]
pub fn from_weights(weights: Chances) -> Chances {
    let scale = (1.0 - FADING) / weights.iter().sum::<f32>();
    weights.map(|weight| weight * scale + FADING / TURTLES as f32)
}
