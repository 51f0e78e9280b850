//! Imagining what an observation hides.

use alloc::vec::Vec;
use core::iter;

use rand_core::Rng;

use super::{Observation, counting::Count};
use crate::{
    chance,
    game::Game,
    packed::Hand,
    pieces::{
        Card, Deck, List, Player, Turtle,
        limits::{MAX_CARDS, MAX_PLAYERS, TURTLES},
    },
    table::{Event, Piles},
};

impl Observation {
    /// The cards in the draw pile and in other players' hands, sorted, copies included.
    pub fn unseen_cards(&self) -> impl Iterator<Item = Card> + use<> {
        unseen_cards(&self.rules().deck, self.hand(), self.discards())
    }

    /// A game that gives this very observation, with the unseen cards and the unknown identities
    /// dealt at random. It knows only the view: if you have the events too, use
    /// [`sample_with_history`](Self::sample_with_history).
    ///
    /// ```
    /// use turtle_race::{Game, Player, Rules};
    ///
    /// let mut rng = rand::rng();
    /// let view = Game::new(Rules::default(), 3, &mut rng)?.observe(Player(0))?;
    /// let imagined = view.sample(&mut rng);
    /// assert_eq!(imagined.observe(Player(0))?, view);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn sample<R: Rng + ?Sized>(&self, rng: &mut R) -> Game {
        self.deal_unseen(self.deal_identities(rng), rng)
    }

    /// Like [`sample`](Self::sample), but it remembers which cards were last reshuffled. The draw
    /// pile holds only those, and a rival holds no more of them than they have drawn since. It
    /// infers nothing from anyone's choice of moves.
    ///
    /// `history` is the viewer's version of the events, as a bot is given it. If that is too short
    /// or is nonsense, the game still gives this very observation.
    ///
    /// ```
    /// use turtle_race::{Game, Player, Record, Rules};
    ///
    /// let mut rng = rand::rng();
    /// let record = Record::new(Game::new(Rules::default(), 3, &mut rng)?);
    /// let view = record.game().observe(Player(0))?;
    /// let imagined = view.sample_with_history(&record.history(Player(0), view.turn()), &mut rng);
    /// assert_eq!(imagined.observe(Player(0))?, view);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn sample_with_history<R: Rng + ?Sized>(&self, history: &[Event], rng: &mut R) -> Game {
        match self.count_cards(history) {
            Some(count) => self.deal_counted(self.deal_identities(rng), count, rng),
            None => self.sample(rng),
        }
    }

    /// Like [`sample`](Self::sample), but with these turtles for the seats, in seat order.
    ///
    /// `None` if the view rules them out: the list is not one turtle for each seat, repeats a
    /// turtle, or contradicts an identity that the viewer knows.
    #[must_use]
    pub fn sample_with_identities<R: Rng + ?Sized>(
        &self,
        identities: &[Turtle],
        rng: &mut R,
    ) -> Option<Game> {
        Some(self.deal_unseen(self.check_reveal(identities).ok()?, rng))
    }

    fn deal_identities<R: Rng + ?Sized>(&self, rng: &mut R) -> List<Turtle, MAX_PLAYERS> {
        let mut turtles = Turtle::ALL;
        chance::shuffle(&mut turtles, rng);
        fill_identities(self.identities(), turtles).collect()
    }

    fn deal_counted<R: Rng + ?Sized>(
        &self,
        identities: List<Turtle, MAX_PLAYERS>,
        Count { mut cards, held, draws }: Count,
        rng: &mut R,
    ) -> Game {
        // The held cards come first, so the draw pile is taken from the end.
        chance::shuffle(&mut cards[..held], rng);
        chance::shuffle(&mut cards[held..], rng);
        let in_hands = cards.len() - self.draw_pile_size();
        let (hands, draw_pile) = cards.split_at_mut(in_hands);

        // What a rival cannot have drawn since the reshuffle, they have kept from before it.
        let seats = (0..).map(Player).zip(self.hand_sizes());
        let rivals = seats.filter(|&(player, _)| self.viewer() != player.into());
        let shares = rivals.map(|(player, &size)| {
            let drawn = draws[player.index()].min(size);
            (size - drawn, drawn)
        });
        let (kept, drawn) = hands.split_at_mut(shares.clone().map(|(kept, _)| kept).sum());
        chance::shuffle(drawn, rng);

        let mut order = Vec::from(&*draw_pile);
        let (mut kept, mut drawn) = (kept.iter(), drawn.iter());
        for (kept_cards, drawn_cards) in shares {
            order.extend(kept.by_ref().take(kept_cards));
            order.extend(drawn.by_ref().take(drawn_cards));
        }
        self.lay_out(identities, &order)
    }

    fn deal_unseen<R: Rng + ?Sized>(
        &self,
        identities: List<Turtle, MAX_PLAYERS>,
        rng: &mut R,
    ) -> Game {
        let mut unseen = self.unseen();
        chance::shuffle(&mut unseen, rng);
        self.lay_out(identities, &unseen)
    }

    pub(super) fn unseen(&self) -> List<Card, MAX_CARDS> {
        self.unseen_cards().collect()
    }

    /// The game that has these identities, and the unseen cards in this order: the draw pile, and
    /// then the hand of each other seat.
    pub(super) fn lay_out(&self, identities: List<Turtle, MAX_PLAYERS>, unseen: &[Card]) -> Game {
        let (draw_pile, mut held) = unseen.split_at(self.draw_pile_size());
        let piles = Piles::new(self.discards(), draw_pile);
        let mut hands = [Hand::default(); MAX_PLAYERS];
        for (player, &size) in (0..).map(Player).zip(self.hand_sizes()) {
            let mut cards = self.hand();
            if self.viewer() != player.into() {
                (cards, held) = held.split_at(size);
            }
            hands[player.index()] = Hand::new(cards);
        }
        Game::assemble(
            *self.rules(),
            self.turn(),
            self.mover,
            *self.board(),
            identities,
            hands,
            piles,
        )
    }
}

/// The deck without a hand and the discards.
pub(crate) fn unseen_cards(
    deck: &Deck,
    hand: &[Card],
    discards: &[Card],
) -> impl Iterator<Item = Card> + use<> {
    let mut copies = Card::ALL.map(|card| deck.copies(card));
    for card in hand.iter().chain(discards) {
        copies[card.index()] = copies[card.index()].saturating_sub(1);
    }
    Card::ALL.into_iter().zip(copies).flat_map(|(card, copies)| iter::repeat_n(card, copies))
}

/// The known identities, with the gaps filled from those of `turtles` that are still free.
pub(crate) fn fill_identities(
    known: &[Option<Turtle>],
    turtles: [Turtle; TURTLES],
) -> impl Iterator<Item = Turtle> {
    let mut free = turtles.into_iter().filter(|&turtle| !known.contains(&Some(turtle)));
    known.iter().filter_map(move |identity| identity.or_else(|| free.next()))
}
