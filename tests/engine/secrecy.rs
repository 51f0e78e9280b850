//! Nothing that a viewer is given depends on what that viewer may not know.

use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use rand::seq::SliceRandom;
use turtle_race::{Action, Card, Event, Game, Player, Record, Turtle, Viewer};

use crate::common::{self, all_actions, games, json, rng, seeded, viewers};

/// The same game to this viewer, with everything else dealt again. It is made from the position,
/// so that it does not rely on the `Observation` that is under test. The player to move keeps the
/// card `kept`.
fn twin(game: &Game, viewer: Viewer, kept: Option<Card>, seed: u64) -> Game {
    let (mut position, mut rng) = (game.position(), rng(seed));
    let (mover, is_hidden) = (position.current_player, |seat: u8| viewer != Player(seat).into());

    let mut slots: Vec<&mut Card> = position.draw_pile.iter_mut().collect();
    // A player who plays learns the next card.
    if kept.is_some() && viewer == mover.into() && !slots.is_empty() {
        slots.remove(0);
    }
    for (seat, held) in (0..).zip(&mut position.seats).filter(|&(seat, _)| is_hidden(seat)) {
        let keep = held.hand.iter().position(|&card| seat == mover.0 && Some(card) == kept);
        slots.extend(held.hand.iter_mut().enumerate().filter(|c| Some(c.0) != keep).map(|c| c.1));
    }
    let mut cards: Vec<Card> = slots.iter().map(|card| **card).collect();
    cards.shuffle(&mut rng);
    slots.into_iter().zip(cards).for_each(|(slot, card)| *slot = card);

    if !position.rules.open_identities && game.outcome().is_none() {
        let own = (0..).zip(&position.seats).find(|&(seat, _)| !is_hidden(seat));
        let mut free = Turtle::ALL.to_vec();
        free.retain(|&turtle| own.is_none_or(|(_, held)| held.turtle != turtle));
        free.shuffle(&mut rng);
        for (_, held) in (0..).zip(&mut position.seats).filter(|&(seat, _)| is_hidden(seat)) {
            held.turtle = free.pop().unwrap();
        }
    }
    Game::try_from(position).unwrap()
}

/// Every way in which a value can be looked at.
fn looks(value: &(impl serde::Serialize + std::fmt::Debug)) -> (String, String, Vec<u8>) {
    (json(value).to_string(), format!("{value:#?}"), postcard::to_allocvec(value).unwrap())
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn every_viewer_knows_how_many_play(game in games()) {
        for viewer in viewers(&game) {
            prop_assert_eq!(game.observe(viewer).unwrap().players(), game.position().seats.len());
        }
    }

    #[test]
    fn twins_give_equal_observations_and_refusals(game in games(), seed: u64) {
        for viewer in viewers(&game) {
            let twin = twin(&game, viewer, None, seed);
            let (view, other) = (game.observe(viewer).unwrap(), twin.observe(viewer).unwrap());
            let hasher = RandomState::new();
            prop_assert_eq!(&view, &other);
            prop_assert_eq!(hasher.hash_one(&view), hasher.hash_one(&other));
            prop_assert_eq!(looks(&view), looks(&other));
            prop_assert_eq!(view.sample(&mut rng(1)), other.sample(&mut rng(1)));
            prop_assert_eq!(format!("{game:#?}"), format!("{twin:#?}"));

            let Viewer::Player(player) = viewer else { continue };
            for action in all_actions() {
                let refusal = |game: &Game| game.clone().apply(player, action, &mut rng(1)).err();
                prop_assert_eq!(refusal(&game), refusal(&twin));
            }
        }
    }

    #[test]
    fn twins_give_equal_events_until_the_finish_reveals_identities(game in games(), seed: u64) {
        let Some(player) = game.current_player() else { return Ok(()) };
        let action = game.legal_actions().choose(&mut rng(seed)).unwrap();
        for viewer in viewers(&game) {
            let mut records = [game.clone(), twin(&game, viewer, Some(action.card()), seed)]
                .map(Record::new);
            // A discard shows that the hand had no playable card, which the twin's may have.
            if matches!(action, Action::Discard { .. }) && records[1].game().legal_actions() != game.legal_actions() {
                continue;
            }
            // The order of a reshuffle is a secret too, except for the card that the viewer draws.
            let shuffle = |n: usize| rng(if viewer == player.into() { 0 } else { n as u64 });
            let events = [0, 1].map(|n| records[n].apply(player, action, &mut shuffle(n)).unwrap());

            let is_before_the_reveal = |event: &Event| !matches!(event, Event::RaceFinished { .. });
            let seen = [0, 1].map(|n| Vec::from_iter(events[n].seen_by(viewer).filter(is_before_the_reveal)));
            prop_assert_eq!(looks(&seen[0]), looks(&seen[1]));

            if records[0].game().outcome().is_none() {
                let debug = |n: usize| format!("{:?}", (&events[n], events[n].clone().into_iter(), &records[n]));
                prop_assert_eq!(debug(0), debug(1));
                prop_assert_eq!(records[0].game().observe(viewer), records[1].game().observe(viewer));
            }
        }
    }
}

#[test]
fn a_twin_really_differs_in_its_secrets() {
    let game = common::random_record(turtle_race::Rules::default(), 3, 10, 1).game().clone();
    let (real, other) = (game.position(), twin(&game, Player(0).into(), None, 1).position());
    assert_eq!(real.seats[0], other.seats[0]);
    assert_ne!(real.draw_pile, other.draw_pile);
    assert_ne!(real.seats[1].hand, other.seats[1].hand);
    let owners = |seats: &[turtle_race::Seat]| Vec::from_iter(seats.iter().map(|s| s.turtle));
    assert_ne!(owners(&real.seats), owners(&other.seats));
}

#[test]
fn debug_still_shows_what_is_public() {
    let record = common::random_record(turtle_race::Rules::default(), 2, 1, 1);
    let played = format!("{:?}", record.turns()[0].action.card());
    let board = format!("{:?}", record.game().position().board);
    assert!(format!("{:?}", record.game()).contains(&board));
    assert!(format!("{:?}", record.game()).contains(&played));
    assert!(format!("{record:?}").contains(&played));
}
