//! Reading files, and saying where one is wrong.

use std::{borrow::Cow, fmt::Display, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use os_display::Quotable;
use serde::{Deserialize, Deserializer, de};
use turtle_race::{Record, Rules};

/// Loading costs in proportion to the input, and the library leaves the limit to its caller.
pub const MAX_BYTES: usize = 16 << 20;
/// How many characters are shown on each side of a syntax error.
const CONTEXT: usize = 30;
/// How many characters [`printable`] keeps.
const MAX_MESSAGE: usize = 300;

/// A path that is safe to print, and that this system's shell reads back as the same path.
pub fn quoted(path: &Path) -> impl Display {
    path.maybe_quote()
}

/// A flag with its path, ready to be pasted into a shell.
pub fn flag(name: &str, path: &Path) -> String {
    // After a space, a path that begins with a dash would be taken for a flag.
    let gap = if path.to_string_lossy().starts_with('-') { '=' } else { ' ' };
    format!("{name}{gap}{}", quoted(path))
}

/// What `parse` makes of a file's text.
pub fn load<T>(path: &Path, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let loaded = read(path).and_then(|bytes| parse(&decode(&bytes)));
    loaded.with_context(|| format!("cannot load {}", quoted(path)))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    // A pipe has no length to ask for, so the limit is put on the reading itself.
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, "the file is larger than 16 MiB");
    Ok(bytes)
}

/// UTF-8, unless a byte-order mark says UTF-16. A bad byte becomes `�`, which fits only in a comment.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// Programs write records, so they are strict JSON.
pub fn record(text: &str) -> Result<Record> {
    expect_object(text)?;
    serde_json::from_str(text).map_err(|error| {
        if error.is_data() {
            return anyhow!(printable(error));
        }
        let earlier_lines = text.split_inclusive('\n').take(error.line().saturating_sub(1));
        let line_start: usize = earlier_lines.map(str::len).sum();
        let offset = line_start + error.column().saturating_sub(1);
        anyhow!("{}\n{}", printable(error), place(text, offset))
    })
}

/// People type rules, so they are JSON5, which allows comments, bare keys and trailing commas.
pub fn rules(text: &str) -> Result<Rules> {
    expect_object(text)?;
    // Only this function of the crate gives the place of an error as a number.
    if let Err(error) = json_five::model_from_str(text) {
        let message = printable(error.message.trim_end_matches(" at"));
        let (line, column) = (error.lineno, error.colno);
        bail!("{message} at line {line} column {column}\n{}", place(text, error.index));
    }
    let TypedRules(rules) = json_five::from_str(text).map_err(|e| anyhow!(printable(e)))?;
    Ok(rules)
}

/// Rules whose errors name the field that is wrong, as in `deck.back: …`.
struct TypedRules(Rules);

impl<'de> Deserialize<'de> for TypedRules {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        serde_path_to_error::deserialize(from).map(Self).map_err(de::Error::custom)
    }
}

fn expect_object(text: &str) -> Result<()> {
    ensure!(!text.trim().is_empty(), "the file is empty");
    ensure!(!text.trim_start().starts_with('['), "the file holds a list, not a JSON object");
    Ok(())
}

/// The part of a line around this byte of the text, and a caret under it.
fn place(text: &str, offset: usize) -> String {
    let offset = (0..=offset).rfind(|&offset| text.is_char_boundary(offset)).unwrap_or(0);
    let (before, after) = text.split_at(offset);
    let is_in_line = |character: &char| !matches!(character, '\n' | '\r');
    let mut before = Vec::from_iter(before.chars().rev().take_while(is_in_line).take(CONTEXT));
    before.reverse();
    let before = escape(before);
    let after = escape(after.chars().take_while(is_in_line).take(CONTEXT));
    format!("  {before}{after}\n  {}^", " ".repeat(before.chars().count()))
}

/// Text that comes from a file, or quotes one: escaped, and cut short.
pub fn printable(message: impl Display) -> String {
    let message = message.to_string();
    let ellipsis = if message.chars().count() > MAX_MESSAGE { "…" } else { "" };
    escape(message.chars().take(MAX_MESSAGE)) + ellipsis
}

/// Spells out the characters that cannot be seen, or that a terminal would obey.
fn escape(characters: impl IntoIterator<Item = char>) -> String {
    let mut text = String::new();
    for character in characters {
        match character {
            '"' | '\'' | '\\' => text.push(character),
            _ => text.extend(character.escape_debug()),
        }
    }
    text
}
