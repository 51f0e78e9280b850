//! The engine gives the results that an independent model of the rules gave.

use serde::de::DeserializeOwned;
use serde_json::Value;
use turtle_race::{Game, Observation, Record};

use crate::common::{Scripted, json, json_without_turns, viewers};

fn cases(file: &str, count: usize) -> Vec<Value> {
    let cases: Vec<_> = file.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert_eq!(cases.len(), count);
    cases
}

fn read<T: DeserializeOwned>(value: &Value) -> T {
    T::deserialize(value).unwrap()
}

#[test]
fn single_turns() {
    for case in cases(include_str!("../data/turns.jsonl"), 31) {
        let (name, player) = (&case["name"], read(&case["player"]));
        let mut game: Game = read(&case["game"]);
        assert_eq!(json(&game.legal_actions()), case["legal_actions"], "{name}");
        match game.apply(player, read(&case["action"]), &mut Scripted::new(&[])) {
            Ok(events) => {
                let public = Vec::from_iter(events.iter());
                assert_eq!(json_without_turns(&public), case["events"], "{name}");
                let own = Vec::from_iter(events.seen_by(player));
                assert_eq!(json_without_turns(&own), case["events_seen_by_player"], "{name}");
                assert_eq!(json(&game), case["after"], "{name}");
            }
            Err(error) => {
                assert_eq!(error.code(), case["error"], "{name}");
                assert_eq!(json(&error), case["error"], "{name}");
                assert_eq!(json(&game), case["game"], "{name}");
            }
        }
    }
}

#[test]
fn whole_games() {
    for case in cases(include_str!("../data/games.jsonl"), 15) {
        let record: Record = read(&case["record"]);
        let events: Vec<_> = record.events().map(Vec::from_iter).collect();
        assert_eq!(json_without_turns(&events), case["events"]);
        assert_eq!(json(record.game()), case["end"]);
        assert_eq!(json(&record), case["record"]);
    }
}

#[test]
fn each_viewers_observation() {
    for case in cases(include_str!("../data/views.jsonl"), 3) {
        let game: Game = read(&case["game"]);
        let views: Vec<_> = viewers(&game).map(|viewer| game.observe(viewer).unwrap()).collect();
        assert_eq!(json_without_turns(&views), case["views"]);
        assert_eq!(views, read::<Vec<Observation>>(&case["views"]));
    }
}

#[test]
fn the_number_of_legal_sequences() {
    fn count(game: &Game, counts: &mut [u64]) {
        let (Some(player), [here, deeper @ ..]) = (game.current_player(), counts) else { return };
        for action in game.legal_actions() {
            let mut next = game.clone();
            next.apply(player, action, &mut Scripted::new(&[])).unwrap();
            *here += 1;
            count(&next, deeper);
        }
    }
    for case in cases(include_str!("../data/perft.jsonl"), 4) {
        let expected: Vec<u64> = read(&case["counts"]);
        let mut counts = vec![0; expected.len()];
        count(&read(&case["game"]), &mut counts);
        assert_eq!(counts, expected);
    }
}
