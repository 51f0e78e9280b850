//! Reading JSON files as people really save them, and writing them so that a crash loses nothing.

use std::{
    fs::File,
    io::{Read, Write},
    path::Path,
};

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use serde::{Serialize, de::DeserializeOwned};

/// Loading costs in proportion to the input, and the library leaves the limit to its caller.
const MAX_BYTES: u64 = 16 << 20;

pub fn load<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let read = || {
        // A pipe has no length to ask for, so the limit is put on the reading itself.
        let mut bytes = Vec::new();
        File::open(path)?.take(MAX_BYTES + 1).read_to_end(&mut bytes)?;
        ensure!(bytes.len() as u64 <= MAX_BYTES, "the file is larger than 16 MiB");
        let text = decode(&bytes)?;
        ensure!(!text.trim().is_empty(), "the file is empty");
        // serde would quietly read a list as the fields in order.
        ensure!(!text.trim_start().starts_with('['), "the file holds a list, not a JSON object");
        Ok(serde_json::from_str(&text)?)
    };
    read().with_context(|| format!("cannot load {path:?}"))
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

/// Replaces the file in one step: whenever the program is killed, it is either old or new.
pub fn save(path: &Path, value: &impl Serialize) -> Result<()> {
    let write = || -> Result<()> {
        // Follow a link rather than replace it.
        let path = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        let mut file = tempfile::NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
        file.write_all((serde_json::to_string(value)? + "\n").as_bytes())?;
        if let Ok(old) = path.metadata() {
            file.as_file().set_permissions(old.permissions())?;
        }
        file.as_file().sync_all()?;
        file.persist(path).map_err(|failure| failure.error)?;
        Ok(())
    };
    write().with_context(|| format!("cannot save {path:?}"))
}
