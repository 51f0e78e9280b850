//! Counting cards: what can still be played before the next reshuffle.

use super::HAND;
use crate::{Card, Deck, Turtle};

/// The cards that are not among the discards. They are in the draw pile, or in anyone's hand.
#[derive(Clone, Copy)]
pub struct Supply {
    deck: Deck,
    /// The discards, by [`Card::index`].
    spent: [u8; Card::ALL.len()],
    draw_pile: usize,
}

impl Supply {
    pub fn new(deck: &Deck, players: usize, discards: &[Card]) -> Self {
        let coloured = Turtle::ALL.len() * usize::from(deck.forward + deck.forward_two + deck.back);
        let wild = deck.any_forward + deck.any_back + deck.last_forward + deck.last_forward_two;
        let draw_pile = coloured + usize::from(wild) - players * HAND;
        let mut supply = Self { deck: *deck, spent: [0; Card::ALL.len()], draw_pile };
        for &card in discards {
            supply.spend(card);
        }
        supply
    }

    /// One card goes to the discards, and one is drawn.
    #[inline]
    pub fn spend(&mut self, card: Card) {
        self.spent[card.index()] += 1;
        self.draw_pile = self.draw_pile.saturating_sub(1);
    }

    #[inline]
    pub fn draw_pile(&self) -> usize {
        self.draw_pile
    }

    /// How many spaces forward the cards of a turtle's colour could take it.
    #[inline]
    pub fn steps_forward(&self, turtle: Turtle) -> usize {
        self.left(Card::Forward(turtle), self.deck.forward)
            + 2 * self.left(Card::ForwardTwo(turtle), self.deck.forward_two)
    }

    #[inline]
    pub fn steps_back(&self, turtle: Turtle) -> usize {
        self.left(Card::Back(turtle), self.deck.back)
    }

    #[inline]
    pub fn any_forward(&self) -> usize {
        self.left(Card::AnyForward, self.deck.any_forward)
    }

    #[inline]
    pub fn any_back(&self) -> usize {
        self.left(Card::AnyBack, self.deck.any_back)
    }

    #[inline]
    fn left(&self, card: Card, copies: u8) -> usize {
        copies.saturating_sub(self.spent[card.index()]).into()
    }
}
