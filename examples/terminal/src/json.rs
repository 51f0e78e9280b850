//! Reading records and rules, and saying where one is wrong.

use anyhow::{Result, bail, ensure};
use json5::ErrorCode;
use serde::{
    Deserialize,
    de::{DeserializeOwned, IgnoredAny},
};
use turtle_race::{Record, Rules};

use crate::{companion, failure::Explained};

/// Rules need two. json5 takes stack for each that is open, and sets no limit of its own.
const MAX_BRACKETS: usize = 64;

/// A record, or a saved game as a record with no turns.
pub fn record(text: &str) -> Result<Record> {
    /// The fields that a record has, and a game has not.
    #[derive(Deserialize)]
    #[serde(expecting = "a record")]
    struct RecordFields {
        start: Option<IgnoredAny>,
        turns: Option<IgnoredAny>,
    }

    let is_object = text.trim_start().starts_with('{');
    if !is_object && companion::is_save(text) {
        bail!("it is a save of `companion`: open it with `companion --save`");
    }
    expect_object(text)?;
    match strict(text)? {
        RecordFields { start: None, turns: None } => strict(text).map(Record::new),
        _ => strict(text),
    }
}

/// Programs write saves, so they are strict JSON.
fn strict<T: DeserializeOwned>(text: &str) -> Result<T> {
    serde_json::from_str(text).or_else(|error| {
        if error.is_data() {
            bail!(error);
        }
        let line = text.lines().nth(error.line().saturating_sub(1)).unwrap_or_default();
        bail!(Explained::pointing_at(&error, line, error.column().saturating_sub(1)))
    })
}

/// People type rules, so they are JSON5, which allows comments, bare keys and trailing commas.
pub fn rules(text: &str) -> Result<Rules> {
    expect_object(text)?;
    match json5::from_str(text) {
        Ok(rules) => Ok(rules),
        Err(error) if error.code() == Some(ErrorCode::ExpectedOpeningBrace) => {
            rules_with_a_listed_deck(text)
        }
        Err(error) => Err(locate(error, text)),
    }
}

/// A deck may be a list of its counts, but json5 reads a struct only from an object. With `flatten`,
/// serde first reads the values as they are written.
fn rules_with_a_listed_deck(text: &str) -> Result<Rules> {
    #[derive(Deserialize)]
    #[serde(deny_unknown_fields)]
    struct Buffered {
        #[serde(flatten)]
        rules: Rules,
    }

    let brackets = text.matches(['[', '{']).count();
    ensure!(brackets <= MAX_BRACKETS, "it opens {brackets} brackets, and rules need two");
    let Buffered { rules } = json5::from_str(text).map_err(|error| locate(error, text))?;
    Ok(rules)
}

fn locate(error: json5::Error, text: &str) -> anyhow::Error {
    let Some(position) = error.position() else { return error.into() };
    let text = text.replace("\r\n", "\n");
    let mut lines = text.split(['\n', '\r', '\u{2028}', '\u{2029}']);
    let line = lines.nth(position.line).unwrap_or_default();
    let offset = line.chars().take(position.column).map(char::len_utf8).sum();
    Explained::pointing_at(error, line, offset).into()
}

/// Names the usual things that a file holds instead of an object.
fn expect_object(text: &str) -> Result<()> {
    match text.trim_start().chars().next() {
        None => bail!("the file is empty"),
        Some('[') => bail!("the file holds a list, not a JSON object"),
        Some(_) => Ok(()),
    }
}
