//! The manual's examples are true. Its Rust is compiled and run as doctests; see `src/lib.rs`.

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use turtle_race::{Action, ActionError, Event, Game, Observation, Player, Record, Rules};

use crate::common;

const FORMATS: &str = include_str!("../../docs/formats.md");

fn block<'a>(page: &'a str, label: &str) -> &'a str {
    page.split_once(&format!("```{label}\n")).unwrap().1.split_once("```").unwrap().0
}

/// Loads an example, which must be exactly what the library would write.
fn example<T: Serialize + DeserializeOwned>(label: &str) -> T {
    let text = block(FORMATS, &format!("json {label}"));
    let value: T = serde_json::from_str(text).unwrap();
    assert_eq!(common::json(&value), serde_json::from_str::<Value>(text).unwrap());
    value
}

/// The name of every variant of an enum, which serde lists when it meets one that is not there.
fn variants<T: DeserializeOwned>() -> Vec<String> {
    let message = serde_json::from_str::<T>(r#""?""#).err().unwrap().to_string();
    let (_, names) = message.split_once("expected one of").unwrap();
    names.split('`').skip(1).step_by(2).map(str::to_owned).collect()
}

#[test]
fn every_json_example_loads_and_means_what_the_page_says() {
    assert_eq!(FORMATS.matches("```json").count(), 7);
    assert_eq!(example::<Rules>("Rules"), Rules::default());
    assert_eq!(
        example::<Vec<Action>>("Actions"),
        ["any+ blue", "discard red-"].map(common::action)
    );
    assert_eq!(
        Vec::from_iter(example::<Vec<ActionError>>("ActionErrors").iter().map(|e| e.code())),
        variants::<ActionError>()
    );
    let name = |event| common::json(event).as_object().unwrap().keys().next().unwrap().clone();
    assert_eq!(
        Vec::from_iter(example::<Vec<Event>>("Events").iter().map(name)),
        variants::<Event>()
    );
    let game: Game = example("Game");
    assert_eq!(game.observe(Player(0)), Ok(example::<Observation>("Observation")));
    assert_eq!(example::<Record>("Record").start(), &game);
}

#[test]
fn the_readmes_quickstart_is_the_example() {
    let (_title, code) = include_str!("../../examples/quickstart.rs").split_once("\n\n").unwrap();
    assert_eq!(block(include_str!("../../README.md"), "rust"), code);
}
