//! Counting cards: what the last reshuffle tells of the other hands.

use super::Observation;
use crate::{
    pieces::{
        Card, List,
        limits::{MAX_CARDS, MAX_PLAYERS},
    },
    table::Event,
};

/// The unseen cards, sorted into those that may be in the draw pile and those that cannot.
///
/// It comes from a history, which may be nonsense. Then `held` may be any number of the cards.
pub(crate) struct Count {
    /// Every unseen card, the held ones first.
    pub(super) cards: List<Card, MAX_CARDS>,
    pub(super) held: usize,
    /// How many cards each seat has drawn since the reshuffle.
    pub(super) draws: [usize; MAX_PLAYERS],
}

impl Count {
    /// The cards that must be in other hands, because the reshuffle did not put them in the pile.
    pub(crate) fn held_by_others(&self) -> &[Card] {
        &self.cards[..self.held]
    }
}

impl Observation {
    /// `None` if the history has no reshuffle, or lacks some of the discards that went into it.
    pub(crate) fn count_cards(&self, history: &[Event]) -> Option<Count> {
        let mut events = history.iter().rev();
        let mut draws = [0; MAX_PLAYERS];
        let mut seen_drawn = [0_usize; Card::ALL.len()];
        let reshuffled = loop {
            match *events.next()? {
                Event::Reshuffled { cards } => break cards,
                Event::CardDrawn { player, card } => {
                    *draws.get_mut(player.index())? += 1;
                    if let Some(card) = card {
                        seen_drawn[card.index()] += 1;
                    }
                }
                _ => {}
            }
        };

        // Each reshuffled card that the viewer has not drawn frees one unseen copy of that card.
        let mut count = Count { cards: self.unseen(), held: 0, draws };
        count.held = count.cards.len();
        let mut spent_before = spent_cards(&history[..events.len()]);
        for _ in 0..reshuffled {
            let card = spent_before.next()?;
            if seen_drawn[card.index()] > 0 {
                seen_drawn[card.index()] -= 1;
            } else if let Some(index) = count.held_by_others().iter().position(|&c| c == card) {
                count.held -= 1;
                count.cards.swap(index, count.held);
            }
        }
        Some(count)
    }
}

/// The cards that were played or discarded, the newest first.
pub(crate) fn spent_cards(history: &[Event]) -> impl Iterator<Item = Card> {
    history.iter().rev().filter_map(Event::action).map(|(_, action)| action.card())
}
