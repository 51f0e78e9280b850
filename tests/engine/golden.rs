//! What earlier releases stored still opens, and a generator stream still gives the same games.

use std::collections::HashSet;

use serde_json::{Value, from_value, json};
use turtle_race::{Action, Event, Game, Observation, Player, Record, Rules};

use crate::{
    common::{json, json_without_turns},
    playthrough::playthrough,
};

const SAVE: &str = include_str!("../data/golden/save-v1.json");
const RECORD: &str = include_str!("../data/golden/record-v1.json");

#[test]
fn a_version_1_save_opens_whole() {
    let game: Game = serde_json::from_str(SAVE).unwrap();
    assert_eq!((game.rules(), game.players(), game.turn()), (&Rules::published(), 5, 20));
    let board =
        json!([[], [], ["yellow"], [], ["blue"], ["red", "green", "purple"], [], [], [], []]);
    assert_eq!(json(game.board()), board);
    assert_eq!(serde_json::to_string(&game).unwrap(), SAVE.trim_end());
}

#[test]
fn a_version_1_record_opens_whole() {
    let record: Record = serde_json::from_str(RECORD).unwrap();
    assert_eq!(record.at(20), Some(&serde_json::from_str(SAVE).unwrap()));
    assert_eq!(Vec::from_iter(record.game().outcome().unwrap().winners()), [Player(4)]);
    assert_eq!(json(&record), serde_json::from_str::<Value>(RECORD).unwrap());
}

#[test]
fn one_generator_stream_gives_the_same_games_in_every_release() {
    let (now, golden) = (playthrough(), include_str!("../data/golden/playthrough.txt"));
    assert!(golden.contains("are reshuffled") && golden.contains(" discards yellow-"));
    for (n, (now, golden)) in now.lines().zip(golden.lines()).enumerate() {
        assert_eq!(now, golden, "line {}", n + 1);
    }
    assert_eq!(now.len(), golden.len());
}

#[test]
fn every_action_keeps_its_number() {
    let golden = Vec::from_iter(include_str!("../data/golden/actions.txt").lines());
    assert_eq!(Action::ALL.map(|action| action.to_string())[..], golden);
}

/// Follows a golden client's events from its first view to its last, and gives the view and the
/// events that the host makes of the same game today.
fn follow(golden: &Value) -> (Observation, Vec<Event>) {
    let [first, last]: [Observation; 2] =
        from_value(json!([golden["first"], golden["last"]])).unwrap();
    let mut view =
        Observation::opening(*first.rules(), first.viewer(), first.identities(), first.hand())
            .unwrap();
    assert_eq!(view, first);
    let events: Vec<Event> = from_value(golden["events"].clone()).unwrap();
    view.advance(&events).unwrap();
    assert_eq!(view, last);

    let record: Record = serde_json::from_str(RECORD).unwrap();
    assert_eq!(Ok(&view), record.game().observe(view.viewer()).as_ref());
    let history = record.history(view.viewer(), view.turn());
    assert_eq!(events, history);
    (view, history)
}

#[test]
fn a_client_follows_the_events_of_a_host_that_did_not_number_the_finish() {
    let golden: Value = serde_json::from_str(include_str!("../data/golden/followed.json")).unwrap();
    let (view, history) = follow(&golden);
    assert_eq!(json_without_turns(&history), golden["events"]);
    assert_eq!(json(&view)["outcome"]["turns"], 29);

    // The number is not made up, and the finish can be stored again without it.
    let finish: Event = from_value(golden["events"][history.len() - 1].clone()).unwrap();
    let copy: Event = postcard::from_bytes(&postcard::to_allocvec(&finish).unwrap()).unwrap();
    assert_eq!(json(&copy)["race_finished"]["outcome"]["turns"], Value::Null);
    let all = [finish, from_value(json(&copy)).unwrap(), history[history.len() - 1]];
    assert_eq!(HashSet::from(all).len(), 1);
}

#[test]
fn a_client_follows_the_events_of_a_host_that_numbered_the_finish() {
    let golden = include_str!("../data/golden/followed-0.5.0.json");
    let golden: Value = serde_json::from_str(golden).unwrap();
    let (view, history) = follow(&golden);
    assert_eq!([&json(&history), &json(&view)], [&golden["events"], &golden["last"]]);
}
