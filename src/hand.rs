//! The cards that a player holds.

use core::iter;

use crate::card::{Card, CardCode};

/// The bits that count one card.
const COUNTER: usize = 3;

/// Up to five cards, in no order.
///
/// Card `c` is counted in the three bits from `3 * c.index()`. That puts a turtle's three cards in
/// its [lane](crate::lanes), and the four wild cards after the last lane.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Hand(u64);

impl Hand {
    #[inline]
    pub(crate) const fn add(&mut self, card: CardCode) {
        self.0 += 1 << (COUNTER * card.index());
    }

    /// Takes away one copy of a card that is held.
    #[inline]
    pub(crate) const fn remove(&mut self, card: CardCode) {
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
    pub(crate) fn cards(mut self) -> impl Iterator<Item = Card> {
        iter::from_fn(move || {
            let index = self.0.trailing_zeros() as usize / COUNTER;
            let card = *Card::ALL.get(index)?;
            self.0 -= 1 << (COUNTER * index);
            Some(card)
        })
    }
}

impl FromIterator<CardCode> for Hand {
    #[inline]
    fn from_iter<I: IntoIterator<Item = CardCode>>(cards: I) -> Self {
        let mut hand = Self::default();
        cards.into_iter().for_each(|card| hand.add(card));
        hand
    }
}
