//! Reading files, and naming them.

use std::{fmt::Display, fs::File, io::Read, path::Path};

use anyhow::{Context, Result, ensure};
use os_display::Quotable;

/// Loading costs in proportion to the input, and the library leaves the limit to its caller.
pub struct Limit {
    pub bytes: usize,
    pub name: &'static str,
}

pub const SAVE_LIMIT: Limit = Limit { bytes: 16 << 20, name: "16 MiB" };
pub const RULES_LIMIT: Limit = Limit { bytes: 16 << 10, name: "16 KiB" };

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
pub fn load<T>(path: &Path, limit: Limit, parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let loaded = read(path, limit).and_then(|bytes| parse_text(&bytes, parse));
    loaded.with_context(|| format!("cannot load {}", quoted(path)))
}

pub fn read(path: &Path, limit: Limit) -> Result<Vec<u8>> {
    // A pipe has no length to ask for, so the limit is put on the reading itself.
    let mut bytes = Vec::new();
    File::open(path)?.take(limit.bytes as u64 + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() <= limit.bytes, "the file is larger than {}", limit.name);
    Ok(bytes)
}

/// The text is UTF-8, unless a byte-order mark says UTF-16. A bad byte becomes `�`, which fits only
/// in a comment, and is the likely cause if `parse` refuses.
pub fn parse_text<T>(bytes: &[u8], parse: impl FnOnce(&str) -> Result<T>) -> Result<T> {
    let (text, encoding, has_bad_bytes) = encoding_rs::UTF_8.decode(bytes);
    let parsed = parse(&text);
    if has_bad_bytes { parsed.context(format!("it is not {}", encoding.name())) } else { parsed }
}
