//! RON and MessagePack read what they write, and no private name reaches them.

use std::fmt::Debug;

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use turtle_race::{Action, ActionError, Game, Player, Record, Rules};

fn record() -> Record {
    serde_json::from_str(include_str!("../data/golden/record-v1.json")).unwrap()
}

/// How messages are often wrapped. serde buffers what is inside.
#[derive(Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Message<T> {
    Update { body: T },
}

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T) {
    let with_names = ron::ser::PrettyConfig::new().struct_names(true);
    let text = ron::ser::to_string_pretty(&value, with_names).unwrap();
    assert!(!text.contains("Form") && !text.contains("Contents"), "{text}");
    assert_eq!(ron::from_str::<T>(&text).unwrap(), value);

    for bytes in [rmp_serde::to_vec(&value), rmp_serde::to_vec_named(&value)] {
        assert_eq!(rmp_serde::from_slice::<T>(&bytes.unwrap()).unwrap(), value);
    }
    let message = Message::Update { body: value };
    let bytes = rmp_serde::to_vec(&message).unwrap();
    assert_eq!(rmp_serde::from_slice::<Message<T>>(&bytes).unwrap(), message);
}

#[test]
fn every_type_survives_ron_and_messagepack() {
    let (record, seat) = (record(), Player(1));
    assert_round_trip((record.game().clone(), record.game().position(), record.game().outcome()));
    assert_round_trip((record.start().observe(seat).unwrap(), record.history(seat, u32::MAX)));
    assert_round_trip((record.start().legal_actions(), Action::ALL.to_vec(), ActionError::NotLast));
    assert_round_trip(record);
}

#[test]
fn ron_reads_the_public_names() {
    let rules: Rules = ron::from_str("Rules(spaces: 12, deck: Deck(back: 1))").unwrap();
    assert_eq!((rules.spaces, rules.deck.back, rules.deck.forward), (12, 1, 5));
    for error in [
        ron::from_str::<Action>("jump(card: \"red+\")").unwrap_err(),
        ron::from_str::<Game>("Save()").unwrap_err(),
    ] {
        assert!(!error.to_string().contains("Form"), "{error}");
    }
}

#[test]
fn ron_reports_a_newer_version_wherever_it_stands() {
    let error = ron::from_str::<Game>("Game(clock: 30, version: 2)").unwrap_err();
    assert!(error.to_string().contains("version 2 is not supported"), "{error}");
}
