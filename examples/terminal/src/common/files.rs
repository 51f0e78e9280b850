//! Reading JSON files as people really save and type them.

use std::{fmt::Display, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, anyhow, bail, ensure};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use os_display::Quotable;
use serde::de::DeserializeOwned;

/// Loading costs in proportion to the input, and the library leaves the limit to its caller.
pub const MAX_BYTES: usize = 16 << 20;

/// A path that is safe to print, and that this system's shell reads back as the same path.
pub fn quoted(path: &Path) -> impl Display {
    path.maybe_quote()
}

pub fn load<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let loaded = read(path).and_then(|bytes| parse(&bytes));
    loaded.with_context(|| format!("cannot load {}", quoted(path)))
}

pub fn read(path: &Path) -> Result<Vec<u8>> {
    // A pipe has no length to ask for, so the limit is put on the reading itself.
    let mut bytes = Vec::new();
    File::open(path)?.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= MAX_BYTES, "the file is larger than 16 MiB");
    Ok(bytes)
}

pub fn parse<T: DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    let text = decode(bytes)?;
    ensure!(!text.trim().is_empty(), "the file is empty");
    ensure!(!text.trim_start().starts_with('['), "the file holds a list, not a JSON object");
    serde_json::from_str(&text).map_err(|error| match slip(&text) {
        Some((line, slip)) => anyhow!("line {line}: {slip}"),
        None => error.into(),
    })
}

/// The first thing in a text that people type but JSON does not allow, with its line. serde_json
/// says only what it expected there. No name or value of ours holds any of these.
fn slip(text: &str) -> Option<(usize, String)> {
    const STRAIGHT: &str = "JSON needs straight double quotes (\")";
    const BARE: [&str; 3] = ["true", "false", "null"];
    serde_json::from_str::<serde::de::IgnoredAny>(text).err()?;
    (1..).zip(text.lines()).find_map(|(number, line)| {
        if let Some(quote) = line.chars().find(|&c| "“”„‟«»‘’‚＂".contains(c)) {
            return Some((number, format!("{STRAIGHT}, not {quote}")));
        }
        let unquoted = line.split('"').step_by(2).collect::<Vec<_>>().join(" ");
        let is_json = |c: char| c.is_ascii_alphanumeric() || "{}[]:,.+-_ \t\r".contains(c);
        let is_bare = |word: &&str| {
            word.starts_with(char::is_alphabetic) && !BARE.iter().any(|w| w.starts_with(word))
        };
        let mut words = unquoted.split(|c: char| !c.is_alphanumeric() && c != '_');
        let slip = match unquoted.chars().find(|&c| !is_json(c)) {
            Some('/' | '#') => "JSON has no comments: remove this one".to_owned(),
            Some('\'') => format!("{STRAIGHT}, not '"),
            Some(other) if !other.is_alphabetic() => {
                format!("{other:?} (U+{:04X}) has no place in JSON outside quotes", other as u32)
            }
            _ => {
                let word: String = words.find(is_bare)?.chars().take(32).collect();
                match word.to_lowercase() {
                    small if BARE.contains(&small.as_str()) => format!("write {small}, not {word}"),
                    _ => format!("{word} is neither a number nor in double quotes"),
                }
            }
        };
        Some((number, slip))
    })
}

/// Reads UTF-8 and UTF-16, with a byte-order mark or without.
fn decode(bytes: &[u8]) -> Result<String> {
    // JSON begins with an ASCII character, so without a mark a zero byte gives UTF-16 away.
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [0, _, ..] => (UTF_16BE, 0),
        [_, 0, ..] => (UTF_16LE, 0),
        _ => (UTF_8, 0),
    });
    let mut text = String::with_capacity(2 * bytes.len() + 16);
    let mut decoder = encoding.new_decoder_without_bom_handling();
    match decoder.decode_to_string_without_replacement(&bytes[mark..], &mut text, true).0 {
        DecoderResult::InputEmpty => Ok(text),
        _ => bail!("invalid {} at line {}", encoding.name(), text.split('\n').count()),
    }
}
