//! Counting cards: what is certain about the hidden ones, and dealing them to fit.

use alloc::{vec, vec::Vec};

use super::{dice::Dice, history::PastTurn, profile::GuessedHand};
use crate::{Action, Card, Event, Observation, Player, Position};

/// What a player can know about where the unseen cards are.
pub(super) struct CardCount {
    unseen: Vec<Card>,
    /// The cards that were in other hands at the last reshuffle, and must still be.
    held: Vec<Card>,
    stuck: Vec<Stuck>,
}

/// A player who had to discard, and so held nothing but cards that could not be played.
struct Stuck {
    player: Player,
    unplayable: Vec<Card>,
    /// How many of those they must still hold.
    left: usize,
}

impl CardCount {
    pub(super) fn new(view: &Observation, history: &[Event], turns: &[PastTurn]) -> Self {
        let unseen: Vec<_> = view.unseen_cards().collect();
        let mut held = Vec::new();
        if let Some(pile) = reshuffled_pile(history) {
            held.clone_from(&unseen);
            pile.into_iter().for_each(|card| _ = take(&mut held, |other| other == card));
        }
        let others = (0..view.identities().len() as u8).map(Player);
        let others = others.filter(|&player| view.viewer() != player.into());
        Self { unseen, held, stuck: others.filter_map(|player| stuck(player, turns)).collect() }
    }

    pub(super) fn unseen(&self) -> &[Card] {
        &self.unseen
    }

    /// Deals the unseen cards to these players and the draw pile: first what is certain, then as
    /// much as there is of the hand that each is thought to hold, then at random. Whatever the
    /// history claimed, every card is dealt once.
    pub(super) fn deal(
        &self,
        likely: &[(Player, GuessedHand)],
        position: &mut Position,
        dice: &mut Dice,
    ) {
        let Position { seats, draw_pile: pile, .. } = position;
        pile.clone_from(&self.unseen);
        dice.shuffle(pile);
        let mut held = self.held.clone();
        likely.iter().for_each(|(player, _)| seats[player.index()].hand.clear());

        for Stuck { player, unplayable, left } in &self.stuck {
            for _ in 0..*left {
                let certain = take(&mut held, |card| unplayable.contains(&card));
                let fits = |card| certain.map_or(unplayable.contains(&card), |known| known == card);
                seats[player.index()].hand.extend(take(pile, fits));
            }
        }

        let mut gaps: Vec<_> = (likely.iter())
            .flat_map(|(player, hand)| {
                hand[seats[player.index()].hand.len()..].iter().map(move |&card| (player, card))
            })
            .collect();
        dice.shuffle(&mut gaps);
        for (player, guess) in gaps {
            let wanted = held.pop().unwrap_or(guess);
            let card = take(pile, |card| card == wanted).or_else(|| pile.pop());
            seats[player.index()].hand.extend(card);
        }
        dice.shuffle(pile);
    }
}

fn take(cards: &mut Vec<Card>, wanted: impl Fn(Card) -> bool) -> Option<Card> {
    cards.iter().position(|&card| wanted(card)).map(|place| cards.swap_remove(place))
}

/// The pile that the last reshuffle made, less what the viewer has drawn from it. No other card can
/// be in the draw pile. `None` if the history does not reach back far enough.
fn reshuffled_pile(history: &[Event]) -> Option<Vec<Card>> {
    let (mut drawn, mut events) = (vec![], history.iter().rev());
    let size = loop {
        match *events.next()? {
            Event::Reshuffled { cards } => break usize::from(cards),
            Event::CardDrawn { card, .. } => drawn.extend(card),
            _ => {}
        }
    };
    let discards = events.filter_map(|event| match *event {
        Event::CardPlayed { card, .. } | Event::CardDiscarded { card, .. } => Some(card),
        _ => None,
    });
    let mut pile: Vec<_> = discards.take(size).collect();
    let complete = pile.len() == size;
    drawn.into_iter().for_each(|card| _ = take(&mut pile, |other| other == card));
    complete.then_some(pile)
}

/// What this player's latest discard still tells.
fn stuck(player: Player, turns: &[PastTurn]) -> Option<Stuck> {
    let own = || turns.iter().filter(move |turn| turn.player == player);
    let (since, discard) =
        own().enumerate().find(|(_, turn)| matches!(turn.action, Action::Discard { .. }))?;
    let mut unplayable = Card::ALL.to_vec();
    for play in discard.possible_plays() {
        unplayable.retain(|&card| card != play.card());
    }
    let gone = own().take(since).filter(|turn| unplayable.contains(&turn.action.card())).count();
    Some(Stuck { player, unplayable, left: 4_usize.saturating_sub(gone) })
}

// What a search believes does not show in the public API, so these tests are here.
#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Game, Record, Rules, bot::history::recall};

    #[test]
    fn what_is_counted_is_true_and_every_deal_respects_it() {
        let (mut rules, dice) = (Rules::default(), &mut Dice(1));
        (rules.deck.forward, rules.deck.any_forward) = (0, 3);
        let (mut held_cards, mut stuck_cards) = (0, 0);
        for players in (2..=4).cycle().take(300) {
            let mut record = Record::new(Game::new(rules, players, dice).unwrap());
            while let Some(me) =
                record.game().current_player().filter(|_| record.turns().len() < 30)
            {
                let view = record.game().observe(me).unwrap();
                let history: Vec<_> = record.events().flat_map(|turn| turn.seen_by(me)).collect();
                let count = CardCount::new(&view, &history, &recall(&view, &history));
                held_cards += count.held.len();
                stuck_cards += count.stuck.iter().map(|stuck| stuck.left).sum::<usize>();

                let others = || (0..players as u8).map(Player).filter(|&player| player != me);
                let guesses: Vec<_> = others().map(|player| (player, [Card::AnyBack; 5])).collect();
                let (real, mut dealt) = (record.game().position(), view.sample(dice).position());
                count.deal(&guesses, &mut dealt, dice);
                for position in [&real, &dealt] {
                    let hand = |player: Player| position.seats[player.index()].hand.clone();
                    let mut hidden: Vec<_> = others().flat_map(hand).collect();
                    assert!(
                        count.held.iter().all(|&card| take(&mut hidden, |c| c == card).is_some())
                    );
                    for Stuck { player, unplayable, left } in &count.stuck {
                        let kept =
                            hand(*player).into_iter().filter(|card| unplayable.contains(card));
                        assert!(kept.count() >= *left);
                    }
                }
                assert_eq!(Game::try_from(dealt).unwrap().observe(me), Ok(view.clone()));
                record.apply(me, view.legal_actions().choose(dice).unwrap(), dice).unwrap();
            }
        }
        assert!(held_cards > 1_000 && stuck_cards > 100, "{held_cards} {stuck_cards}");
    }
}
