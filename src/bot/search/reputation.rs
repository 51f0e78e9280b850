//! The public belief: whom an onlooker takes for the owner of which turtle.
//!
//! It is cruder than a [profile](super::profile), but quick enough to keep up through a playout.
//! So imagined players know only what they could, and giving oneself away has its price.

use core::array;

use super::{
    features::{Layout, STEPS, TURTLES},
    network::Network,
};
use crate::{Action, Observation, Player, Rules, Turtle};

/// A clue is what one play meant for one turtle: its part in the move (named, carried, landed on,
/// left behind or none), its rank afterwards, the kind of card, and how near the finish it ended.
pub(super) const CLUES: usize = PARTS * TURTLES * KINDS * STAGES;
const PARTS: usize = 5;
const KINDS: usize = 7;
const STAGES: usize = 3;

/// The part of an opinion that fades with each move, so that no turtle is ever ruled out.
const FADING: f32 = 0.005;

/// A chance for each turtle, by [`Turtle::index`].
pub(super) type Chances = [f32; TURTLES];

/// A clue for each turtle.
pub(super) type Clues = [usize; TURTLES];

/// For each seat, the chance of each turtle, going by that seat's own moves alone.
#[derive(Clone, Copy)]
pub(super) struct Reputations(pub(super) [Chances; TURTLES]);

impl Reputations {
    /// Before any move is seen.
    pub(super) fn new(view: &Observation) -> Self {
        let mut seats = [[1.0 / TURTLES as f32; TURTLES]; TURTLES];
        for (chances, &known) in seats.iter_mut().zip(view.identities()) {
            if view.rules().open_identities {
                *chances = Turtle::ALL.map(|turtle| f32::from(known == Some(turtle)));
            }
        }
        Self(seats)
    }

    /// For each turtle, about how likely `own`'s owner thinks it that a rival has it.
    pub(super) fn owned(&self, player: Player, own: Turtle, players: usize) -> Chances {
        let mut free = [1.0; TURTLES];
        free[own.index()] = 0.0;
        for rival in (0..players).filter(|&seat| seat != player.index()) {
            let chances = &self.0[rival];
            let scale = 1.0 / (1.0 - chances[own.index()]).max(FADING / 2.0);
            free = array::from_fn(|t| free[t] * (1.0 - chances[t] * scale).max(0.0));
        }
        let scale = (TURTLES - players) as f32 / free.iter().sum::<f32>().max(f32::EPSILON);
        let mut owned = free.map(|free| (1.0 - free * scale).max(0.0));
        owned[own.index()] = 0.0;
        owned
    }
}

/// Each turtle's clue from one action. A forced discard gives none, and nor do open identities.
#[inline]
pub(super) fn clues(rules: &Rules, from: &Layout, action: Action, to: &Layout) -> Option<Clues> {
    let (Action::Play { card, turtle: named }, false) = (action, rules.open_identities) else {
        return None;
    };
    // Cards of one kind differ only in their colour, and the wild ones come after all of those.
    let kind = card.index() - STEPS * card.turtle().map_or(TURTLES - 1, Turtle::index);
    let named = named.index();
    let stage = usize::from(to.to_go(named) > 2) + usize::from(to.to_go(named) > 5);
    Some(array::from_fn(|turtle| {
        let there = usize::from(to.spaces[turtle] == to.spaces[named]);
        let here = usize::from(from.spaces[turtle] == from.spaces[named]);
        let part = 2 * there + here + usize::from(turtle == named);
        ((kind * STAGES + stage) * PARTS + part) * TURTLES + usize::from(to.ranks[turtle])
    }))
}

/// A seat's reputation after an action that gave these clues, by Bayes' rule.
#[inline]
pub(super) fn updated(chances: &Chances, clues: Option<Clues>, network: &Network) -> Chances {
    let Some(clues) = clues else { return *chances };
    let weights: Chances = array::from_fn(|t| chances[t] * network.likelihoods[clues[t]]);
    let scale = (1.0 - FADING) / weights.iter().sum::<f32>();
    weights.map(|weight| weight * scale + FADING / TURTLES as f32)
}
