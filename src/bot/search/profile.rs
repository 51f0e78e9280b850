//! What one player's moves say about their turtle, their style and their hand.
//!
//! A move can be judged only beside the other cards that were held. So each turtle and style has
//! its own estimate of the hand, in which a card that was passed over for a worse one grows
//! unlikely. Because one style is random, moves that make no sense lead to no conclusion.

use core::array;

use super::{
    features::HAND,
    numbers::LAPSE_RATE,
    policy::{Mover, Style},
};
use crate::{Action, Card};

/// A number for each card, by [`Card::index`].
pub(super) type ByCard = [f32; Card::ALL.len()];

/// The supposition that a player has one style, and owns one turtle.
#[derive(Clone, Copy)]
pub(super) struct Profile {
    /// The style's prior times the likelihood of the moves so far, over that of random play.
    pub(super) weight: f64,
    /// The chances for any one card of the hand. The cards are taken to be independent.
    pub(super) hand: ByCard,
}

/// Updates one turtle's profiles, one for each style, by a turn. `deck` has the chances of a draw.
pub(super) fn observe(profiles: &mut [Profile], mover: &Mover<'_>, action: Action, deck: &ByCard) {
    // Asking the network about every hand would take too long. A play is worth about what it is
    // with unknown cards, less what its own card is worth in the hand.
    let holding = |card, known: &[Card]| mover.odds(Action::Discard { card }, known);
    let usual = holding(action.card(), &[]);
    let worth = Card::ALL.map(|card| holding(card, &[card]) / usual);
    let weights = |play: Action| {
        let odds = mover.odds(play, &[]) / worth[play.card().index()];
        Style::ALL.map(|style| style.weight(mover, play, odds))
    };

    // For each style and card, the softmax weight of all the card's plays over the chosen one's.
    let (chosen, mut rivals) = (weights(action), [ByCard::default(); Style::ALL.len()]);
    let is_play = |&a: &Action| matches!(a, Action::Play { .. }) && mover.board.after(a).is_some();
    for play in Action::ALL.into_iter().filter(is_play) {
        for ((rivals, weight), chosen) in rivals.iter_mut().zip(weights(play)).zip(chosen) {
            rivals[play.card().index()] += (weight / chosen).min(1e9) as f32;
        }
    }

    let (card, plays) = (action.card().index(), rivals[Style::Random as usize]);
    let mut at_random = None;
    for (Profile { weight, hand }, rivals) in profiles.iter_mut().zip(&rivals) {
        let kept: ByCard = if let Action::Play { .. } = action {
            let (meant, lapse) = (passed_over(hand, rivals, card), LAPSE_RATE / plays[card]);
            array::from_fn(|other| hand[other] * ((1.0 - LAPSE_RATE) * meant[other] + lapse))
        } else {
            // A discard is forced: no card in that hand could be played.
            array::from_fn(|other| if plays[other] == 0.0 { hand[other] } else { 0.0 })
        };
        let total = kept.iter().sum::<f32>().max(f32::EPSILON);
        // The random style comes first, and is the same for every turtle. Measuring by it keeps the
        // weights in range.
        let likelihood = hand[card] * total;
        *weight *= f64::from((likelihood / *at_random.get_or_insert(likelihood)).min(100.0));
        *hand = array::from_fn(|n| ((HAND - 1) as f32 * kept[n] / total + deck[n]) / HAND as f32);
    }
}

/// For each card, the likelihood of the choice if it is one of the other cards in the hand, over
/// the chance of holding the chosen card.
///
/// A softmax is a race of exponential clocks, one for each play, with its weight as its rate. This
/// sums over when the chosen one rings, at times that double, the chance that no other has rung.
fn passed_over(hand: &ByCard, rates: &ByCard, chosen: usize) -> ByCard {
    let (mut time, mut sums) = (1.0 / 1024.0, ByCard::default());
    let mut silent = rates.map(|rate| 1.0 / (1.0 + rate * time));
    while time < 10.0 {
        let any: f32 = hand.iter().zip(&silent).map(|(chance, silent)| chance * silent).sum();
        let span = HAND as f32 * time * core::f32::consts::LN_2;
        let rest = (2..HAND).fold(span * silent[chosen], |product, _| product * any);
        sums = array::from_fn(|card| sums[card] + rest * silent[card]);
        // The floor keeps clear of subnormal numbers, which are slow.
        (time, silent) = (2.0 * time, silent.map(|chance| (chance * chance).max(1e-6)));
    }
    sums
}
