//! The cards that a player holds.

use core::array;

use crate::{
    card::Card,
    list::{Item, List},
    setup::HAND_SIZE,
};

/// The bits that count one card.
const COUNTER: usize = 3;

/// Five cards in no order; four in mid-turn or after the last move; none at an empty seat.
///
/// Card `c` is counted in the three bits from `3 * c.index()`. That puts a turtle's three cards in
/// its [lane](crate::lanes), and the four wild cards after the last lane.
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
    pub(crate) const fn held(self) -> u64 {
        (self.0 | (self.0 >> 1) | (self.0 >> 2)) & 0o1_111_111_111_111_111_111
    }

    /// The cards, copies included, in the order of [`Card::ALL`].
    #[inline]
    pub(crate) fn cards(mut self) -> List<Card, HAND_SIZE> {
        /// For each bit, the card that it counts and what one copy of that adds.
        const COUNTED: &([Card; 65], [u64; 65]) = &{
            let (mut cards, mut units) = ([Card::FILLER; 65], [0; 65]);
            let mut bit = 0;
            while bit < COUNTER * Card::ALL.len() {
                cards[bit] = Card::ALL[bit / COUNTER];
                units[bit] = 1 << (bit - bit % COUNTER);
                bit += 1;
            }
            (cards, units)
        };
        // A hand has no cards, four or five, so its first and its fifth tell its size.
        let (mut fifth, dealt) = (false, self.0 != 0);
        let cards = array::from_fn(|_| {
            fifth = self.0 != 0;
            let bit = self.0.trailing_zeros() as usize;
            self.0 -= COUNTED.1[bit];
            COUNTED.0[bit]
        });
        List::new(cards, 4 * usize::from(dealt) + usize::from(fifth))
    }
}
