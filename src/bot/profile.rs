//! What one player's moves say about their turtle, their style and their hand.
//!
//! A move can be judged only beside the other cards that were held. So this imagines many hands
//! that the player may hold now, and plays each backwards: before a turn, the card that was played
//! sat in the place of one drawn since. Every such past is weighed by how likely it makes the moves
//! that were seen, for every turtle and style.

use alloc::{vec, vec::Vec};
use core::array;

use super::{
    dice::Dice,
    history::PastTurn,
    instinct::{self, Instinct, Style},
};
use crate::{Action, Card, Observation, Turtle};

/// The ways in which somebody may play, each with its chance before any move is seen. Because one
/// is random, moves that make no sense lead to no conclusion.
const STYLES: [(Style, f64); 4] = [
    (Style { sharpness: 0.0, cunning: 0.0 }, 0.25),
    (Style { sharpness: 1.2, cunning: 0.4 }, 0.25),
    (Style { sharpness: 4.0, cunning: 0.0 }, 0.25),
    (Style { sharpness: 2.5, cunning: 1.0 }, 0.25),
];

/// The share of moves in which any player does something at random, by mistake or as a bluff. It
/// keeps one move from ever ruling a turtle out.
const WHIM: f32 = 0.1;

/// How many of the player's turns are weighed. Over more, a few imagined pasts get all the weight.
const TURNS: usize = 16;

pub(super) type GuessedHand = [Card; 5];

/// Beliefs about one player.
pub(super) struct Profile {
    hands: Vec<GuessedHand>,
    /// For each turtle, the player's instinct in each style if they own it.
    instincts: [[Instinct; 4]; 5],
    /// For each turtle, running totals of the weight of each style with each hand.
    totals: [Vec<f64>; 5],
}

impl Profile {
    /// From the player's turns, newest first, and a list of at least five cards that they may hold.
    pub(super) fn new(
        view: &Observation,
        turns: impl Iterator<Item = PastTurn>,
        cards: &[Card],
        samples: usize,
        dice: &mut Dice,
    ) -> Self {
        let open = view.rules().open_identities.then(|| view.identities());
        let instincts = Turtle::ALL.map(|own| {
            let odds = instinct::odds(own, view.identities().len(), open);
            STYLES.map(|(style, _)| Instinct::new(view.rules(), style, own, odds))
        });
        let hands: Vec<GuessedHand> =
            (0..samples).map(|_| array::from_fn(|_| cards[dice.below(cards.len())])).collect();

        let mut weights = [(); 5].map(|()| STYLES.map(|(_, prior)| vec![prior; samples]));
        let mut earlier = hands.clone();
        for turn in turns.take(TURNS) {
            earlier.iter_mut().for_each(|hand| hand[dice.below(5)] = turn.action.card());
            // A discard is forced, so it shows no preference. Counting the cards makes use of it.
            if let Action::Play { .. } = turn.action {
                let plays = turn.possible_plays();
                for (instinct, weights) in
                    instincts.as_flattened().iter().zip(weights.as_flattened_mut())
                {
                    weigh(instinct, &turn, &plays, &earlier, weights);
                }
            }
        }
        let totals = weights.map(|by_style| running_totals(by_style.into_iter().flatten()));
        Self { hands, instincts, totals }
    }

    /// How well owning each turtle explains the player's moves. The five add up to 1.
    pub(super) fn suspicion(&self) -> [f64; 5] {
        let weights = self.totals.each_ref().map(|totals| totals[totals.len() - 1]);
        weights.map(|weight| weight / weights.iter().sum::<f64>())
    }

    /// A likely instinct and hand for the player, supposing that they own this turtle.
    pub(super) fn sample(&self, turtle: Turtle, dice: &mut Dice) -> (&Instinct, GuessedHand) {
        let n = dice.weighted(&self.totals[turtle.index()]);
        (&self.instincts[turtle.index()][n / self.hands.len()], self.hands[n % self.hands.len()])
    }
}

/// Multiplies each hand's weight by the chance that this instinct would have taken that turn.
fn weigh(
    instinct: &Instinct,
    turn: &PastTurn,
    plays: &[Action],
    hands: &[GuessedHand],
    weights: &mut [f64],
) {
    let score = instinct.survey(turn.board);
    // For each card: the appeal of all its plays together, and their number.
    let mut by_card = [(0.0, 0.0); Card::ALL.len()];
    for &play in plays {
        let (appeal, number) = &mut by_card[play.card().index()];
        (*appeal, *number) = (*appeal + instinct.appeal(score(play)), *number + 1.0);
    }
    let chosen = instinct.appeal(score(turn.action));
    for (hand, weight) in hands.iter().zip(weights) {
        let held = hand.iter().map(|card| by_card[card.index()]);
        let (all, plays) = held.fold((0.0, 0.0), |sum, card| (sum.0 + card.0, sum.1 + card.1));
        *weight *= f64::from((1.0 - WHIM) * chosen / all + WHIM / plays);
    }
}

pub(super) fn running_totals(weights: impl Iterator<Item = f64>) -> Vec<f64> {
    let add = |total: &mut f64, weight| {
        *total += weight;
        Some(*total)
    };
    weights.scan(0.0, add).collect()
}
