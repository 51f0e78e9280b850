//! The cards that a viewer cannot see, and dealing them out.

use alloc::vec::Vec;
use core::array;

use rand_core::Rng;

use super::{
    model::random::{below, shuffle, weighted},
    profile::ByCard,
};
use crate::{Card, Event, Observation, Position};

pub(super) struct Unseen {
    cards: Vec<Card>,
    /// Those of them that must be in a hand.
    held: Vec<Card>,
    /// For each card, the part of its copies that is unseen.
    parts: ByCard,
}

/// A card that a seat is thought to hold, in one slot of its hand.
pub(super) struct GuessedCard {
    pub(super) seat: usize,
    pub(super) slot: usize,
    pub(super) card: Card,
}

impl Unseen {
    pub(super) fn new(view: &Observation, history: &[Event]) -> Self {
        let unseen = count(view.unseen_cards());
        let copies = copies_in_deck(view);
        Self {
            cards: view.unseen_cards().collect(),
            held: view.count_cards(history).map_or(Vec::new(), |c| c.held_by_others().to_vec()),
            parts: array::from_fn(|card| unseen[card] / copies[card]),
        }
    }

    /// Draws one card of a hand with these chances, which do not yet allow for the cards in sight.
    pub(super) fn guess(&self, hand: &ByCard, rng: &mut impl Rng) -> Card {
        let chances = hand.iter().zip(&self.parts).map(|(chance, part)| f64::from(chance * part));
        Card::ALL[weighted(chances, rng)]
    }

    /// Fills the rivals' hands, first with what is certain and then with what is guessed, and
    /// shuffles the rest into the draw pile. Whatever the history claimed, each card is dealt once.
    pub(super) fn deal(
        &self,
        position: &mut Position,
        mut guessed: Vec<GuessedCard>,
        rng: &mut impl Rng,
    ) {
        let pile = &mut position.draw_pile;
        pile.clone_from(&self.cards);
        shuffle(&mut guessed, rng);
        let mut held = self.held.iter().copied();
        for GuessedCard { seat, slot, card } in guessed {
            let wanted = held.next().unwrap_or(card);
            position.seats[seat].hand[slot] =
                take(pile, wanted).unwrap_or_else(|| pile.swap_remove(below(pile.len(), rng)));
        }
        shuffle(pile, rng);
    }
}

/// Takes one copy of a card out of a list.
fn take(cards: &mut Vec<Card>, wanted: Card) -> Option<Card> {
    let index = cards.iter().position(|&card| card == wanted)?;
    Some(cards.swap_remove(index))
}

/// The chance of drawing each card from the whole deck.
pub(super) fn draw_chances(view: &Observation) -> ByCard {
    let copies = copies_in_deck(view);
    let cards: f32 = copies.iter().sum();
    copies.map(|copies| copies / cards)
}

/// How many copies of each card the deck has. A card that it lacks counts as a tenth of one, so that
/// nothing is divided by zero, even if a faulty history says that such a card was played.
fn copies_in_deck(view: &Observation) -> ByCard {
    count(view.rules().deck.cards()).map(|copies| copies.max(0.1))
}

fn count(cards: impl Iterator<Item = Card>) -> ByCard {
    let mut copies = ByCard::default();
    for card in cards {
        copies[card.index()] += 1.0;
    }
    copies
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Player, Rules, bot::search::model::random::splitmix};

    #[test]
    fn with_nothing_known_of_a_hand_every_unseen_card_is_as_likely_a_guess() {
        let rng = &mut splitmix(1);
        let view = Game::new(Rules::default(), 2, rng).unwrap().observe(Player(0)).unwrap();
        let chances = draw_chances(&view);
        assert_eq!(chances[Card::AnyForward.index()], 5.0 / 52.0);

        let unseen = Unseen::new(&view, &[]);
        let guesses = count((0..47_000).map(|_| unseen.guess(&chances, rng)));
        for (guesses, copies) in guesses.into_iter().zip(count(view.unseen_cards())) {
            assert!((guesses / 1_000.0 - copies).abs() < 0.25, "{guesses} for {copies}");
        }
    }
}
