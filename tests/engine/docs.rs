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

#[test]
fn every_json_example_loads_and_means_what_the_page_says() {
    assert_eq!(FORMATS.matches("```json").count(), 7);
    assert_eq!(example::<Rules>("Rules"), Rules::default());
    assert_eq!(
        example::<Vec<Action>>("Actions"),
        ["any+ blue", "discard red-"].map(common::action)
    );
    assert!(example::<Vec<ActionError>>("ActionErrors").is_sorted());
    assert_eq!(example::<Vec<Event>>("Events").len(), 7);
    let game: Game = example("Game");
    assert_eq!(game.observe(Player(0)), Ok(example::<Observation>("Observation")));
    assert_eq!(example::<Record>("Record").start(), &game);
}

#[test]
fn the_readmes_quickstart_is_the_example() {
    let (_title, code) = include_str!("../../examples/quickstart.rs").split_once("\n\n").unwrap();
    assert_eq!(block(include_str!("../../README.md"), "rust"), code);
}
