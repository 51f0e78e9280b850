//! A sample with a history remembers the reshuffle, and is otherwise fair.

use proptest::{prelude::*, sample::Index};
use turtle_race::{Card, Game, Player, Record, Rules, Viewer};

use crate::common::{fits, random_record, records, rng, rules_with, seats, seeded, viewers};

fn copies(cards: &[Card], card: Card) -> usize {
    cards.iter().filter(|&&other| other == card).count()
}

/// How many of these cards are left over when each of `others` cancels one copy.
fn beyond(cards: &[Card], others: &[Card]) -> usize {
    Card::ALL.map(|card| copies(cards, card).saturating_sub(copies(others, card))).iter().sum()
}

/// Whether a game fits the record's last reshuffle, by the secrets that the record holds.
fn fits_the_reshuffle(game: &Game, record: &Record, viewer: Viewer) -> bool {
    let Some(last) = record.turns().iter().rposition(|turn| turn.reshuffle.is_some()) else {
        return true;
    };
    let since = &record.turns()[last..];
    let reshuffled = since[0].reshuffle.as_ref().unwrap();
    let finished = record.game().outcome().is_some();
    let draws = since[..since.len() - usize::from(finished)].iter().zip(reshuffled);
    let drawn_by = |who: Viewer| {
        let theirs = draws.clone().filter(|(turn, _)| who == turn.player.into());
        Vec::from_iter(theirs.map(|(_, &card)| card))
    };
    let then = record.at(since[0].number).unwrap().position();
    let rivals = || seats(game).filter(|&player| viewer != player.into());
    let held_then = Vec::from_iter(rivals().flat_map(|p| then.seats[p.index()].hand.clone()));

    let now = game.position();
    beyond(&[now.draw_pile, drawn_by(viewer)].concat(), reshuffled) == 0
        && rivals()
            .all(|p| beyond(&now.seats[p.index()].hand, &held_then) <= drawn_by(p.into()).len())
}

proptest! {
    #![proptest_config(seeded(256))]

    #[test]
    fn a_sample_fits_the_view_and_the_reshuffle(record in records(), seed: u64) {
        for viewer in viewers(record.game()) {
            let view = record.game().observe(viewer).unwrap();
            let sample = view.sample_with_history(&record.history(viewer, u32::MAX), &mut rng(seed));
            prop_assert!(fits_the_reshuffle(record.game(), &record, viewer));
            prop_assert!(fits_the_reshuffle(&sample, &record, viewer));
            prop_assert_eq!(sample.observe(viewer).unwrap(), view);
            prop_assert_eq!(Game::try_from(sample.position()).unwrap(), sample);
        }
    }

    #[test]
    fn a_sample_fits_the_view_whatever_the_history(
        record in records(),
        other in records(),
        cut: Index,
    ) {
        for viewer in viewers(record.game()) {
            let view = record.game().observe(viewer).unwrap();
            let own = record.history(viewer, u32::MAX);
            let foreign = other.history(Player(0), u32::MAX);
            let (start, end) = own.split_at(cut.index(own.len() + 1));
            for history in [start, end, &foreign, &[end, start].concat()] {
                let sample = view.sample_with_history(history, &mut rng(1));
                prop_assert_eq!(&sample.observe(viewer).unwrap(), &view);
                prop_assert_eq!(Game::try_from(sample.position()).unwrap(), sample);
            }
        }
    }
}

/// Three players, on a track so long that the draw of turn 37 needs a reshuffle.
fn long_record(turns: usize) -> Record {
    random_record(rules_with(|rules: &mut Rules| rules.spaces = 32), 3, turns, 1)
}

#[test]
fn a_sample_without_the_history_seldom_fits_the_reshuffle() {
    let record = long_record(42);
    let view = record.game().observe(Player(0)).unwrap();
    let fit =
        |&seed: &u64| fits_the_reshuffle(&view.sample(&mut rng(seed)), &record, view.viewer());
    assert!((0..100).filter(fit).count() < 10);
}

#[test]
fn the_reshuffled_cards_and_the_held_ones_each_vary_evenly() {
    // Seat 1 has drawn the first card of the new pile, and seat 2 has kept its whole hand.
    let record = long_record(38);
    let reshuffled = record.turns()[37].reshuffle.clone().unwrap();
    let seats = record.game().position().seats;
    let mut held = [&seats[1].hand[..], &seats[2].hand[..]].concat();
    held.remove(held.iter().position(|&card| card == reshuffled[0]).unwrap());

    let view = record.game().observe(Player(0)).unwrap();
    let history = record.history(Player(0), view.turn());
    let samples = Vec::from_iter(
        (0..6_000).map(|n| view.sample_with_history(&history, &mut rng(n)).position()),
    );
    let vary_like = |cards: Vec<Card>, source: &[Card]| {
        let kinds = || Card::ALL.into_iter().filter(|card| source.contains(card));
        let counts = Vec::from_iter(kinds().map(|kind| copies(&cards, kind) as u32));
        fits(&counts, &Vec::from_iter(kinds().map(|kind| copies(source, kind) as f64)))
    };
    for depth in 0..view.draw_pile_size() {
        assert!(vary_like(samples.iter().map(|s| s.draw_pile[depth]).collect(), &reshuffled));
    }
    assert!(vary_like(samples.iter().flat_map(|s| s.seats[2].hand.clone()).collect(), &held));
}

#[test]
fn every_card_that_may_be_in_the_pile_sometimes_is() {
    for turns in 38..60 {
        let record = long_record(turns);
        let view = record.game().observe(Player(0)).unwrap();
        let history = record.history(Player(0), view.turn());
        let piles =
            (0..200).map(|n| view.sample_with_history(&history, &mut rng(n)).position().draw_pile);
        let mut most = [0; Card::ALL.len()];
        for pile in piles {
            for card in Card::ALL {
                most[card.index()] = copies(&pile, card).max(most[card.index()]);
            }
        }
        let possible =
            Vec::from_iter(Card::ALL.iter().flat_map(|&card| vec![card; most[card.index()]]));
        assert_eq!(beyond(&record.game().position().draw_pile, &possible), 0, "turn {turns}");
    }
}
