//! Damaged input is refused, or loads as something valid. It never causes a panic or a hang.

use proptest::{prelude::*, sample::Index, test_runner::TestRunner};
use serde_json::{Value, json};
use turtle_race::{Card, Player, Record, Turtle, rand_core::Rng};

use crate::{
    common::{json, records, rng, seeded},
    exercise::{load_and_use, open_and_follow},
};

/// A save, a record, an observation, a history, or a view with the events after it, in JSON and in postcard.
fn document(record: &Record, kind: usize) -> (Value, Vec<u8>) {
    fn both(value: &impl serde::Serialize) -> (Value, Vec<u8>) {
        (json(value), postcard::to_allocvec(value).unwrap())
    }
    match kind {
        0 => both(record.game()),
        1 => both(record),
        2 => both(&record.game().observe(Player(0)).unwrap()),
        3 => both(&record.history(Player(0), u32::MAX)),
        _ => {
            both(&(record.start().observe(Player(0)).unwrap(), record.history(Player(0), u32::MAX)))
        }
    }
}

fn replacements() -> impl Strategy<Value = Value> {
    prop_oneof![
        4 => (0..12).prop_map(|n| json!(n)),
        2 => prop::sample::select(&Card::ALL[..]).prop_map(|card| json(&card)),
        2 => prop::sample::select(&Turtle::ALL[..]).prop_map(|turtle| json(&turtle)),
        1 => prop::sample::select(vec![
            json!(null), json!(true), json!([]), json!({}), json!(-1), json!(0.5), json!(32),
            json!(255), json!(u32::MAX), json!(u64::MAX),
        ]),
        1 => ".{0,40}".prop_map(Value::from),
    ]
}

/// Follows a path down, and there replaces, removes, doubles or swaps something.
fn damage(value: &mut Value, path: &[Index], how: u8, replacement: &Value) {
    match (value, path) {
        (Value::Array(list), [one, other]) if !list.is_empty() && how < 3 => {
            let (one, other) = (one.index(list.len()), other.index(list.len()));
            match how {
                0 => drop(list.remove(one)),
                1 => list.insert(other, list[one].clone()),
                _ => list.swap(one, other),
            }
        }
        (Value::Array(list), [step, rest @ ..]) if !list.is_empty() => {
            damage(step.get_mut(list), rest, how, replacement);
        }
        (Value::Object(fields), [step, rest @ ..]) if !fields.is_empty() => {
            let n = step.index(fields.len());
            damage(fields.values_mut().nth(n).unwrap(), rest, how, replacement);
        }
        (value, _) => *value = replacement.clone(),
    }
}

/// Runs the damaged inputs, and makes sure that enough of them both load and are refused for the
/// test to mean something.
fn assert_harmless(inputs: impl Strategy<Value = Vec<u8>>) {
    let (config, loaded) = (seeded(1_500), std::cell::Cell::new(0));
    let cases = config.cases;
    let run = TestRunner::new(config).run(&inputs, |bytes| {
        loaded.set(loaded.get() + u32::from(load_and_use(&bytes) > 0));
        Ok(())
    });
    run.unwrap();
    assert!(
        (cases / 50..cases - cases / 50).contains(&loaded.get()),
        "{loaded:?} of {cases} loaded"
    );
}

#[test]
fn damaged_json_values() {
    let edit = (prop::collection::vec(any::<Index>(), 1..6), 0..5u8, replacements());
    let edits = prop::collection::vec(edit, 1..3);
    assert_harmless((records(), 0..5usize, edits).prop_map(|(record, kind, edits)| {
        let mut value = document(&record, kind).0;
        edits.iter().for_each(|(path, how, new)| damage(&mut value, path, *how, new));
        value.to_string().into_bytes()
    }));
}

#[test]
fn damaged_bytes() {
    let edit = (any::<Index>(), prop_oneof![0..12u8, any::<u8>()], prop::bool::weighted(0.1));
    let inputs = (records(), 0..5usize, prop::bool::weighted(0.8), edit);
    assert_harmless(inputs.prop_map(|(record, kind, binary, (index, byte, cut))| {
        let (value, postcard) = document(&record, kind);
        let mut bytes = if binary { postcard } else { value.to_string().into_bytes() };
        *index.get_mut(&mut bytes) = byte;
        bytes.truncate(if cut { index.index(bytes.len()) } else { usize::MAX });
        bytes
    }));
}

#[test]
fn damaged_move_text() {
    let text = "(discard |.)?(red|Blue|any|LAST|żółty)[ \u{a0}]?[-+−–]{0,2} ?(green|.)?";
    assert_harmless(text.prop_map(String::into_bytes));
}

#[test]
fn any_opening_and_any_turns() {
    let (mut rng, mut bytes) = (rng(1), [0; 400]);
    let turns = (0..2_000).map(|_| {
        rng.fill_bytes(&mut bytes);
        open_and_follow(&bytes)
    });
    assert!(turns.filter(|&turns| turns >= 5).count() > 100);
}
