//! A record replays, rewinds and catches a client up, from the deal or from mid-game.

use std::hash::{BuildHasher, RandomState};

use proptest::prelude::*;
use turtle_race::{ActionError, Card, Event, Player, Record, RecordError, Rules, Turn, Viewer};

use crate::common::{self, action, games, play_on, random_record, rng, seeded, viewers};

/// Records that begin anywhere.
fn records() -> impl Strategy<Value = Record> {
    (games(), 0..60usize, any::<u64>()).prop_map(|(game, turns, seed)| play_on(game, turns, seed))
}

fn seen(record: &Record, since: u32, viewer: Viewer) -> Vec<Event> {
    record.events_since(since).flat_map(|events| events.seen_by(viewer)).collect()
}

proptest! {
    #![proptest_config(seeded(192))]

    #[test]
    fn a_record_plays_exactly_as_its_game_does(start in games(), seed: u64) {
        let (mut game, mut record) = (start.clone(), Record::new(start.clone()));
        let (mut for_game, mut for_record, mut choices) = (rng(seed), rng(seed), rng(1));
        for _ in 0..60 {
            let Some(player) = game.current_player() else { break };
            let action = game.legal_actions().choose(&mut choices).unwrap();
            let expected = game.apply(player, action, &mut for_game).unwrap();
            let events = record.apply(player, action, &mut for_record).unwrap();
            prop_assert!(events.seen_by(player).eq(expected.seen_by(player)));
            prop_assert!(record.events().last().unwrap().seen_by(player).eq(expected.seen_by(player)));
            prop_assert_eq!((record.game(), record.at(game.turn())), (&game, Some(&game)));
        }
        prop_assert_eq!((record.start(), record.at(start.turn())), (&start, Some(&start)));
        prop_assert_eq!(record.at(game.turn() + 1), None);
        prop_assert_eq!(record.at(start.turn().wrapping_sub(1)), None);
    }

    #[test]
    fn pushing_the_turns_rebuilds_a_record_and_undoing_them_leads_back(record in records()) {
        let (mut copy, hasher) = (Record::new(record.start().clone()), RandomState::new());
        for turn in record.turns() {
            prop_assert_ne!(&copy, &record);
            prop_assert_ne!(hasher.hash_one(&copy), hasher.hash_one(&record));
            copy.push(turn.clone()).unwrap();
        }
        prop_assert_eq!((&copy, copy.game()), (&record, record.game()));
        prop_assert_eq!(hasher.hash_one(&copy), hasher.hash_one(&record));

        for turn in record.turns().iter().rev() {
            prop_assert_eq!(copy.undo(), Some(turn.clone()));
            prop_assert_eq!(Some(copy.game()), record.at(turn.number));
            prop_assert_eq!(copy.events().count(), copy.turns().len());
        }
        prop_assert_eq!(copy.undo(), None);
        prop_assert_eq!(copy.game(), record.start());
    }

    #[test]
    fn any_turn_splits_the_events_into_a_history_and_what_a_client_missed(record in records(), away in 0..60usize) {
        let mut earlier = record.clone();
        (0..away).for_each(|_| drop(earlier.undo()));
        for viewer in viewers(record.game()) {
            let missed = seen(&record, earlier.game().turn(), viewer);
            prop_assert_eq!([seen(&earlier, 0, viewer), missed].concat(), seen(&record, 0, viewer));
            prop_assert_eq!(seen(&record, u32::MAX, viewer), []);
            prop_assert_eq!(record.history(viewer, earlier.game().turn()), seen(&earlier, 0, viewer));
            prop_assert_eq!(record.history(viewer, u32::MAX), seen(&record, 0, viewer));
            prop_assert_eq!(record.history(viewer, 0), []);
        }
    }
}

#[test]
fn a_turn_that_does_not_fit_is_refused_and_changes_nothing() {
    let whole = random_record(common::rules_with(|rules| rules.spaces = 32), 5, 29, 2);
    let (plain, shuffled) = (whole.turns()[26].clone(), whole.turns()[27].clone());
    let pile = shuffled.reshuffle.clone().unwrap();
    let refusal = |number: u32, turn: Turn| {
        let mut record = whole.clone();
        while record.game().turn() > number {
            record.undo();
        }
        let before = record.clone();
        let error = record.push(turn).unwrap_err();
        assert_eq!((&record, record.game()), (&before, before.game()));
        assert_eq!(record.events().count(), number as usize);
        error
    };

    assert_eq!(refusal(27, plain.clone()), RecordError::OutOfSequence { number: 26, expected: 27 });
    assert_eq!(refusal(25, plain.clone()), RecordError::OutOfSequence { number: 26, expected: 25 });

    let (player, reason) = (Player(3), ActionError::NotYourTurn);
    let illegal = RecordError::Illegal { number: 26, player, action: plain.action, reason };
    assert_eq!(refusal(26, Turn { player, ..plain.clone() }), illegal);

    let needless = Turn { reshuffle: Some(vec![]), ..plain };
    assert_eq!(refusal(26, needless), RecordError::NeedlessReshuffle { number: 26 });
    let missing = Turn { reshuffle: None, ..shuffled.clone() };
    assert_eq!(refusal(27, missing), RecordError::MissingReshuffle { number: 27 });

    let card = Card::AnyForward;
    let expected = pile.iter().filter(|&&other| other == card).count();
    let longer = Turn { reshuffle: Some([pile, vec![card; 100]].concat()), ..shuffled };
    let wrong = RecordError::WrongReshuffle { number: 27, card, found: expected + 100, expected };
    assert_eq!(refusal(27, longer), wrong);
}

#[test]
fn a_refused_action_is_not_recorded() {
    let mut record = random_record(Rules::default(), 2, 4, 1);
    let before = record.clone();
    let refusal = record.apply(Player(1), action("red+"), &mut rng(1)).unwrap_err();
    assert_eq!(
        (refusal, &record, record.game()),
        (ActionError::NotYourTurn, &before, before.game())
    );
}
