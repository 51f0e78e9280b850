//! The manual's examples are true. Its Rust is compiled and run as doctests; see `src/lib.rs`.

use std::{fs, path::Path};

use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use turtle_race::{Action, ActionError, Event, Game, Observation, Player, Record, Rules};

use crate::common;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");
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
    assert_eq!(FORMATS.matches("```json").count(), 8);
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

#[cfg(feature = "bot")]
#[test]
fn the_rating_loads_with_fields_that_a_later_release_may_add() {
    let rating: turtle_race::bot::Rating = example("Rating");
    let fields = (rating.action, rating.win_share, rating.margin);
    assert_eq!(fields, (common::action("any+ blue"), 0.5, 0.125));
    let mut newer = common::json(&rating);
    newer["depth"] = 4.into();
    assert_eq!(serde_json::from_value(newer).ok(), Some(rating));
}

#[test]
fn the_readmes_quickstart_is_the_example() {
    let (_title, code) = include_str!("../../examples/quickstart.rs").split_once("\n\n").unwrap();
    assert_eq!(block(include_str!("../../README.md"), "rust"), code);
}

#[test]
fn the_advice_on_generators_is_tested_with_the_dependency_that_it_gives() {
    let manifest = include_str!("../../Cargo.toml");
    let advised = block(include_str!("../../docs/frontends.md"), "toml");
    // Packaging rewrites the manifest, and keeps the original beside it.
    let original = fs::read_to_string(Path::new(ROOT).join("Cargo.toml.orig"));
    assert!(original.as_deref().unwrap_or(manifest).contains(advised));
}

/// This runs in the unpacked crate too, which has no folder with a manifest of its own.
#[test]
fn every_link_in_the_manual_leads_to_a_file_and_a_heading() {
    let pages =
        fs::read_dir(Path::new(ROOT).join("docs")).unwrap().map(|page| page.unwrap().path());
    let others = ["README.md", "CHANGELOG.md", "tests/data/README.md"];
    let pages = pages.chain(others.map(|name| Path::new(ROOT).join(name)));
    let mut links = 0;
    for page in pages.filter(|page| page.extension().is_some_and(|kind| kind == "md")) {
        let text = fs::read_to_string(&page).unwrap();
        let prose: String = text.split("```").step_by(2).collect();
        let targets = prose.split("](").skip(1).chain(prose.split("]: ").skip(1));
        for link in targets.map(|rest| rest.split([')', '\n']).next().unwrap()) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let file =
                if file.is_empty() { page.clone() } else { page.with_file_name("").join(file) };
            assert!(file.exists() || link.starts_with("https://"), "{page:?}: {link}");
            assert!(
                heading.is_empty() || anchors(&file).contains(&heading.into()),
                "{page:?}: {link}"
            );
            links += 1;
        }
    }
    assert!(links > 20);
}

fn anchors(page: &Path) -> Vec<String> {
    let anchor = |line: &str| {
        line.trim_start_matches(['#', ' '])
            .to_lowercase()
            .replace(' ', "-")
            .replace(['`', ',', '?'], "")
    };
    fs::read_to_string(page)
        .unwrap()
        .lines()
        .filter(|line| line.starts_with('#'))
        .map(anchor)
        .collect()
}
