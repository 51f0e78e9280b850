//! Deals, reshuffles and random choices are even, and end on any generator.

use std::collections::HashMap;

use turtle_race::{Card, Game, Player, Rules, Turtle, Turtle::*, rand_core::Rng, rng_from_fn};

use crate::common::{self, Scripted, action, deck, fits, is_even, puzzle, rng, rules_with};

#[test]
fn every_card_is_equally_likely_in_every_hand_and_every_slot_of_the_pile() {
    for rules in [Rules::default(), rules_with(|rules| rules.deck = deck([6, 2, 2, 5, 3, 4, 2]))] {
        let mut copies = [0.0; 19];
        rules.deck.cards().for_each(|card| copies[card.index()] += 1.0);
        let mut counts = vec![[0; 19]; rules.deck.cards().count() - 15 + 3];
        let mut rng = rng(1);
        for _ in 0..20_000 {
            let position = Game::new(rules, 3, &mut rng).unwrap().position();
            let hands = position.seats.iter().map(|seat| &seat.hand[..]);
            for (slot, cards) in counts.iter_mut().zip(hands.chain(position.draw_pile.chunks(1))) {
                cards.iter().for_each(|card| slot[card.index()] += 1);
            }
        }
        for (slot, counts) in counts.iter().enumerate() {
            assert!(fits(counts, &copies), "slot {slot}: {counts:?}");
        }
    }
}

#[test]
fn every_way_to_deal_the_identities_is_equally_likely() {
    let (mut counts, mut rng) = (HashMap::<Vec<Turtle>, u32>::new(), rng(2));
    for _ in 0..24_000 {
        let seats = Game::new(Rules::default(), 5, &mut rng).unwrap().position().seats;
        *counts.entry(seats.iter().map(|seat| seat.turtle).collect()).or_default() += 1;
    }
    assert_eq!(counts.len(), 120);
    assert!(is_even(&Vec::from_iter(counts.into_values())));
}

#[test]
fn every_order_of_a_reshuffle_is_equally_likely_and_includes_the_newest_discard() {
    let rules = rules_with(|rules| rules.deck = deck([1, 1, 0, 1, 0, 1, 1]));
    let mut position = puzzle(rules, &[], &[Red, Blue], "red+ blue+ any+ last+ last++").position();
    position.discards = std::mem::take(&mut position.draw_pile);
    let game = Game::try_from(position).unwrap();

    let (mut counts, mut rng) = (HashMap::<Vec<Card>, u32>::new(), rng(3));
    for _ in 0..12_000 {
        let mut game = game.clone();
        game.apply(Player(0), action("red+"), &mut rng).unwrap();
        *counts.entry(game.position().draw_pile).or_default() += 1;
    }
    assert_eq!(counts.len(), 24);
    assert!(is_even(&Vec::from_iter(counts.into_values())));
}

#[test]
fn choose_is_even_over_distinct_actions() {
    let stack = [(4, &[Red, Yellow, Green, Blue, Purple][..])];
    for game in [
        puzzle(Rules::default(), &stack, &[Red, Blue], "purple- any+ any- last+ last++"),
        puzzle(Rules::default(), &stack, &[Red, Blue], "red+ red++ red- any- last++"),
        puzzle(Rules::default(), &[], &[Red, Blue], "red+ red+ red+ red+ purple++"),
        puzzle(Rules::default(), &[], &[Red, Blue], "red- red- blue- any- any-"),
    ] {
        let (legal, mut rng) = (game.legal_actions(), rng(4));
        let mut counts = vec![0; legal.len()];
        for _ in 0..20_000 {
            let chosen = legal.choose(&mut rng).unwrap();
            counts[legal.iter().position(|action| action == chosen).unwrap()] += 1;
        }
        assert!(is_even(&counts), "{legal:?}: {counts:?}");
    }
}

/// A bias of one in 2^64 shows in no statistics, so the words are chosen by hand. Among three
/// actions, 2^64 words leave one over, and that one is 0.
#[test]
fn exactly_the_words_that_would_bias_a_choice_are_drawn_again() {
    let game = puzzle(Rules::default(), &[], &[Red, Blue], "red+ red+ red+ green+ blue+");
    let choose = |words: &[u64]| {
        let mut rng = Scripted::new(words);
        (game.legal_actions().choose(&mut rng).unwrap().to_string(), rng.drawn)
    };
    assert_eq!(choose(&[0, u64::MAX]), ("blue+".into(), 2));
    assert_eq!(choose(&[0, 0, 0, 1]), ("red+".into(), 4));
    assert_eq!(choose(&[u64::MAX / 3 + 1]), ("green+".into(), 1));
    assert_eq!(choose(&[u64::MAX / 3 * 2 + 1]), ("blue+".into(), 1));
}

/// The deal draws a word for the identities, and then one for each eight cards.
#[test]
fn each_word_of_a_deal_is_checked_against_the_outcomes_that_it_decides() {
    let ranges = [1..=5, 45..=52, 37..=44, 29..=36, 21..=28, 13..=20, 5..=12, 1..=4];
    for (n, outcomes) in ranges.map(Iterator::product::<u64>).into_iter().enumerate() {
        let surplus = outcomes.wrapping_neg() % outcomes;
        // The first word for each outcome: those are the only ones that can be unfair.
        let firsts = (0..outcomes).map(|k| (u128::from(k) << 64).div_ceil(outcomes.into()) as u64);
        for word in firsts.take(100) {
            let mut words = [u64::MAX; 9];
            words[n] = word;
            let mut rng = Scripted::new(&words);
            Game::new(Rules::default(), 2, &mut rng).unwrap();
            assert_eq!(rng.drawn, 8 + usize::from(word.wrapping_mul(outcomes) < surplus));
        }
    }
}

#[test]
fn a_generator_that_is_stuck_still_deals_reshuffles_and_samples() {
    for word in [0, 1, 1 << 63, u64::MAX] {
        let mut rng = Scripted::new(&[word]);
        let mut game = Game::new(common::endless_rules(), 2, &mut rng).unwrap();
        for _ in 0..20 {
            let player = game.current_player().unwrap();
            game = game.observe(player).unwrap().sample(&mut rng);
            game.apply(player, game.legal_actions().choose(&mut rng).unwrap(), &mut rng).unwrap();
        }
        assert_eq!(Game::try_from(game.position()), Ok(game));
        assert_eq!(Game::new(Rules::default(), 5, &mut rng).map(|game| game.players()), Ok(5));
    }
}

#[test]
fn a_function_gives_the_game_that_its_generator_would() {
    let mut source = rng(1);
    let dealt = Game::new(Rules::default(), 3, &mut rng_from_fn(|| source.next_u64()));
    assert_eq!(dealt, Game::new(Rules::default(), 3, &mut rng(1)));

    let (mut fixed, mut bytes) = (rng_from_fn(|| 0x0807_0605_0403_0201), [0; 10]);
    fixed.fill_bytes(&mut bytes);
    assert_eq!((fixed.next_u32(), bytes), (0x0807_0605, [1, 2, 3, 4, 5, 6, 7, 8, 1, 2]));
}
