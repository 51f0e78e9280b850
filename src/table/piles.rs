//! The draw pile and the discards.

use core::mem;

use rand_core::Rng;

use crate::{
    chance,
    packed::Hand,
    pieces::{
        Card, Deck, Item, List,
        limits::{HAND_SIZE, MAX_CARDS, MAX_PILE, MAX_PLAYERS},
    },
};

const _: () = assert!(MAX_CARDS <= chance::MAX_ITEMS, "a whole deck must fit a shuffle");

/// Every card that is in nobody's hand, in one array:
///
/// ```text
/// | discards, oldest first | draw pile, next card first | filler |
/// 0                      next                          len
/// ```
///
/// In an ordinary turn the played card takes the drawn card's slot, and nothing else moves.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Piles {
    cards: [Card; MAX_PILE],
    next: u8,
    len: u8,
}

impl Piles {
    #[inline]
    pub(crate) fn new(discards: &[Card], draw_pile: &[Card]) -> Self {
        let (next, len) = (discards.len(), discards.len() + draw_pile.len());
        let mut cards = [Card::FILLER; MAX_PILE];
        cards[..next].copy_from_slice(discards);
        cards[next..len].copy_from_slice(draw_pile);
        Self { cards, next: next as u8, len: len as u8 }
    }

    /// Shuffles a deck of a valid size, and deals it into hands and a draw pile.
    #[inline]
    pub(crate) fn deal<R: Rng + ?Sized>(
        deck: &Deck,
        players: usize,
        rng: &mut R,
    ) -> ([Hand; MAX_PLAYERS], Self) {
        let mut deck = if *deck == Deck::STANDARD { STANDARD } else { lay_out(deck) };
        chance::shuffle(&mut deck, rng);

        let (dealt, rest) = deck.padded().split_at(players * HAND_SIZE);
        let mut hands = [Hand::default(); MAX_PLAYERS];
        for (hand, cards) in hands.iter_mut().zip(dealt.chunks_exact(HAND_SIZE)) {
            *hand = Hand::new(cards);
        }
        let cards = *rest.first_chunk().expect("a whole pile fits behind five hands");
        (hands, Self { cards, next: 0, len: (deck.len() - dealt.len()) as u8 })
    }

    /// A copy of the discards, with no trace of the draw pile.
    #[inline]
    pub(crate) fn discards(&self) -> List<Card, MAX_PILE> {
        List::copied(&self.cards[..self.next.into()])
    }

    #[inline]
    pub(crate) fn draw_pile(&self) -> &[Card] {
        &self.cards[self.next.into()..self.len.into()]
    }

    /// Discards a card without drawing one.
    #[inline]
    pub(crate) fn discard(&mut self, card: Card) {
        let next = usize::from(self.next);
        self.cards.copy_within(next..self.len.into(), next + 1);
        self.cards[next] = card;
        self.next += 1;
        self.len += 1;
    }

    /// Discards a card and draws one. If there is none to draw, `shuffle` first puts all discards,
    /// this one included, in order as a new pile, whose size is returned too.
    #[inline]
    pub(crate) fn discard_and_draw(
        &mut self,
        card: Card,
        shuffle: impl FnOnce(&mut [Card]),
    ) -> (Option<u8>, Card) {
        if self.next == self.len {
            return (Some(self.len + 1), self.reshuffle_and_draw(card, shuffle));
        }
        let drawn = mem::replace(&mut self.cards[usize::from(self.next)], card);
        self.next += 1;
        (None, drawn)
    }

    #[cold]
    fn reshuffle_and_draw(&mut self, card: Card, shuffle: impl FnOnce(&mut [Card])) -> Card {
        let last = usize::from(self.len);
        self.cards[last] = card;
        shuffle(&mut self.cards[..=last]);
        let drawn = self.cards[0];
        self.cards.copy_within(1..=last, 0);
        self.cards[last] = Card::FILLER;
        self.next = 0;
        drawn
    }
}

/// A deck, with so much filler that the pile behind the hands can be copied at a fixed length.
type LaidOut = List<Card, { MAX_PLAYERS * HAND_SIZE + MAX_PILE }>;

/// Copying this is much quicker than laying it out for each deal.
const STANDARD: LaidOut = lay_out(&Deck::STANDARD);

/// [`Deck::cards`], in a form that the compiler can work out.
const fn lay_out(deck: &Deck) -> LaidOut {
    let (mut cards, mut len) = ([Card::FILLER; MAX_PLAYERS * HAND_SIZE + MAX_PILE], 0);
    let mut rest = Card::ALL.as_slice();
    while let [card, others @ ..] = rest {
        let end = len + deck.copies(*card);
        while len < end {
            cards[len] = *card;
            len += 1;
        }
        rest = others;
    }
    List::new(cards, len)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deck_is_laid_out_as_it_lists_its_cards() {
        let largest = Deck { forward: 7, back: 0, any_back: 14, ..Deck::STANDARD };
        assert_eq!(STANDARD, Deck::STANDARD.cards().collect());
        assert_eq!(lay_out(&largest), largest.cards().collect());
    }
}
