//! The draw pile and the discards.

use core::mem;

use crate::{
    card::{Card, CardCode},
    hand::Hand,
    rules::Deck,
    setup::MAX_CARDS,
};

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
    cards: [CardCode; MAX_CARDS],
    next: u8,
    len: u8,
}

impl Piles {
    /// From cards that number at most 64 in all.
    pub(crate) fn new(discards: &[Card], draw_pile: impl Iterator<Item = Card>) -> Self {
        let mut piles =
            Self { cards: [CardCode::FILLER; MAX_CARDS], next: discards.len() as u8, len: 0 };
        discards.iter().copied().chain(draw_pile).for_each(|card| piles.append(card.code()));
        piles
    }

    /// A whole deck of at most 64 cards as the draw pile, unshuffled.
    #[inline]
    pub(crate) fn from_deck(deck: &Deck) -> Self {
        const STANDARD: Piles = Piles::lay_out(&Deck::STANDARD);
        if *deck == Deck::STANDARD { STANDARD } else { Self::lay_out(deck) }
    }

    const fn lay_out(deck: &Deck) -> Self {
        let mut piles = Self { cards: [CardCode::FILLER; MAX_CARDS], next: 0, len: 0 };
        let mut rest = Card::ALL.as_slice();
        while let [card, others @ ..] = rest {
            let end = piles.len as usize + deck.copies(*card);
            while (piles.len as usize) < end {
                piles.append(card.code());
            }
            rest = others;
        }
        piles
    }

    #[inline]
    pub(crate) fn discards(&self) -> &[CardCode] {
        &self.cards[..self.next.into()]
    }

    #[inline]
    pub(crate) fn draw_pile(&self) -> &[CardCode] {
        &self.cards[self.next.into()..self.len.into()]
    }

    #[inline]
    pub(crate) fn draw_pile_mut(&mut self) -> &mut [CardCode] {
        &mut self.cards[self.next.into()..self.len.into()]
    }

    /// Deals a hand from the far end of the draw pile, which must hold enough cards.
    #[inline]
    pub(crate) fn deal(&mut self, size: usize) -> Hand {
        self.len -= size as u8;
        let dealt = &mut self.cards[self.len.into()..][..size];
        dealt.iter_mut().map(|slot| mem::replace(slot, CardCode::FILLER)).collect()
    }

    /// Discards a card without drawing one.
    #[inline]
    pub(crate) fn discard(&mut self, card: CardCode) {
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
        card: CardCode,
        shuffle: impl FnOnce(&mut [CardCode]),
    ) -> (Option<u8>, CardCode) {
        if self.next == self.len {
            return (Some(self.len + 1), self.reshuffle_and_draw(card, shuffle));
        }
        let drawn = mem::replace(&mut self.cards[usize::from(self.next)], card);
        self.next += 1;
        (None, drawn)
    }

    #[cold]
    fn reshuffle_and_draw(
        &mut self,
        card: CardCode,
        shuffle: impl FnOnce(&mut [CardCode]),
    ) -> CardCode {
        self.append(card);
        self.next = 0;
        shuffle(self.draw_pile_mut());
        let drawn = self.cards[0];
        // Hands hold some of the 64 cards, so the last slot is filler, and shifts in as such.
        self.cards.copy_within(1.., 0);
        self.len -= 1;
        drawn
    }

    #[inline]
    const fn append(&mut self, card: CardCode) {
        self.cards[self.len as usize] = card;
        self.len += 1;
    }
}
