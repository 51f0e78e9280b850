//! What earlier releases stored still opens, and a generator stream still gives the same games.

use serde_json::{Value, from_value, json};
use turtle_race::{Action, Event, Game, Observation, Player, Record, Rules};

use crate::{common::json, playthrough::playthrough};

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

#[test]
fn a_client_follows_the_events_of_an_earlier_host() {
    let golden: Value = serde_json::from_str(include_str!("../data/golden/followed.json")).unwrap();
    let [first, last]: [Observation; 2] =
        from_value(json!([golden["first"], golden["last"]])).unwrap();
    let mut view =
        Observation::opening(*first.rules(), first.viewer(), first.identities(), first.hand())
            .unwrap();
    assert_eq!(view, first);
    view.advance(&from_value::<Vec<Event>>(golden["events"].clone()).unwrap()).unwrap();
    assert_eq!(view, last);

    let record: Record = serde_json::from_str(RECORD).unwrap();
    assert_eq!(json(&record.history(view.viewer(), view.turn())), golden["events"]);
}
