//! Every public type can cross threads, and iterators outlive the values that they came from.

use std::thread;

use turtle_race::{
    Action, ActionError, Actions, Board, Card, Deck, Event, Events, Game, NoSuchPlayer,
    Observation, Outcome, ParseError, Player, Position, Record, RecordError, Rules, Seat,
    SetupError, Shown, Stack, StackWinner, Turn, Turtle, ViewError, Viewer,
};

use crate::common;

fn is_plain_data<T: Clone + std::fmt::Debug + Eq + std::hash::Hash + Send + Sync + 'static>() {}
fn is_error<T: std::error::Error>() {}

/// The compiler checks this.
#[test]
fn every_type_is_plain_data_and_every_error_an_error() {
    is_plain_data::<(Game, Record, Observation, Position, Seat, Turn, Event, Outcome, Board, Stack)>(
    );
    is_plain_data::<(Action, Actions, Card, Turtle, Player, Viewer, Rules, Deck, StackWinner)>();
    is_plain_data::<(ActionError, NoSuchPlayer, ParseError, RecordError, SetupError)>();
    is_error::<ActionError>();
    is_error::<NoSuchPlayer>();
    is_error::<ParseError>();
    is_error::<RecordError>();
    is_error::<SetupError>();
    is_plain_data::<(ViewError, Shown<'static>)>();
    is_error::<ViewError>();
}

#[test]
fn iterators_over_events_actions_and_an_outcome_borrow_nothing() {
    let record = common::random_record(Rules::default(), 2, 999, 1);
    let last: Events = record.events().last().unwrap();
    let (public, own) = (last.iter(), last.seen_by(Player(0)));
    let actions = record.start().legal_actions().iter();
    let winners = record.game().outcome().unwrap().winners();
    let legal = record.start().legal_actions().len();
    drop(record);

    let counts = thread::spawn(|| [public.count(), own.count(), actions.count(), winners.count()]);
    assert_eq!(counts.join().unwrap(), [3, 3, legal, 1]);
}
