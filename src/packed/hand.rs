//! The cards that a player holds, in one word.

use core::array;

use super::lanes::{WIDTH, WORD_WIDTH, ones};
use crate::pieces::{Card, Item, Kind, List, limits::HAND_SIZE};

/// The bits that count one card.
pub(super) const COUNTER: usize = 3;

const _: () = {
    assert!(HAND_SIZE < 1 << COUNTER, "a counter must hold a whole hand of one card");
    assert!(Kind::COLOURED * COUNTER == WIDTH, "a turtle's cards must fill its lane");
    assert!(Card::ALL.len() * COUNTER <= WORD_WIDTH, "all counters must fit a word");
};

/// Up to five cards in no order. Card `c` is counted in the three bits from `3 * c.index()`. That
/// puts a turtle's three cards in its [lane](super::lanes), and the wild cards after the last lane:
///
/// ```text
/// last++ last+ any- any+ | purple- purple++ purple+ | ... | red- red++ red+
/// ```
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand(u64);

impl Hand {
    #[inline]
    pub(crate) fn new(cards: &[Card]) -> Self {
        let mut hand = Self::default();
        cards.iter().for_each(|&card| hand.add(card));
        hand
    }

    #[inline]
    pub(crate) const fn add(&mut self, card: Card) {
        self.0 += 1 << (COUNTER * card.index());
    }

    /// Takes away one copy of a card that is held.
    #[inline]
    pub(crate) const fn remove(&mut self, card: Card) {
        self.0 -= 1 << (COUNTER * card.index());
    }

    pub(crate) const fn contains(self, card: Card) -> bool {
        (self.held() >> (COUNTER * card.index())) & 1 == 1
    }

    /// The lowest bit of each counter that is not 0.
    #[inline]
    pub(super) const fn held(self) -> u64 {
        (self.0 | (self.0 >> 1) | (self.0 >> 2)) & const { ones(Card::ALL.len(), COUNTER) }
    }

    /// The cards, copies included, in the order of [`Card::ALL`].
    #[inline]
    pub(crate) fn cards(mut self) -> List<Card, HAND_SIZE> {
        /// For each bit, the card that it counts and what one copy of that adds. An empty word's
        /// "first bit" is the one past it, which gives the list's filler and adds nothing.
        const COUNTED: &([Card; WORD_WIDTH + 1], [u64; WORD_WIDTH + 1]) = &{
            let (mut cards, mut units) = ([Card::FILLER; WORD_WIDTH + 1], [0; WORD_WIDTH + 1]);
            let mut bit = 0;
            while bit < COUNTER * Card::ALL.len() {
                cards[bit] = Card::ALL[bit / COUNTER];
                units[bit] = 1 << (bit - bit % COUNTER);
                bit += 1;
            }
            (cards, units)
        };
        let mut len = 0;
        let cards = array::from_fn(|_| {
            len += usize::from(self.0 != 0);
            let bit = self.0.trailing_zeros() as usize;
            self.0 -= COUNTED.1[bit];
            COUNTED.0[bit]
        });
        List::new(cards, len)
    }
}

/// Every sorted list of up to five cards.
#[cfg(test)]
pub(super) fn all_hands() -> alloc::vec::Vec<List<Card, HAND_SIZE>> {
    let (mut hands, mut next) = (alloc::vec![List::copied(&[])], 0);
    while let Some(&hand) = hands.get(next).filter(|hand| hand.len() < HAND_SIZE) {
        let later = Card::ALL.into_iter().filter(|card| hand.last() <= Some(card));
        hands.extend(
            later.map(|card| hand.iter().copied().chain([card]).collect::<List<_, HAND_SIZE>>()),
        );
        next += 1;
    }
    hands
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_hand_gives_back_its_cards() {
        let hands = all_hands();
        assert_eq!(hands.len(), 42_504);
        for cards in hands {
            let hand = Hand::new(&cards);
            assert_eq!(hand.cards(), cards);
            assert!(Card::ALL.iter().all(|card| hand.contains(*card) == cards.contains(card)));
        }
    }
}
