//! Showing the error that ends the program. Errors quote files, so they are made safe here.

use thiserror::Error;

use crate::language::is_accent;

/// How many characters are kept at each end of a long line.
const KEPT: usize = 150;
/// How many characters are shown on each side of a fault.
const CONTEXT: usize = 30;

/// An error with further lines to show under it. Any other line break in an error is escaped.
#[derive(Debug, Error)]
#[error("{message}")]
pub struct Explained {
    pub message: String,
    pub lines: Vec<String>,
}

impl Explained {
    /// An error with the part of a line around this byte, and a caret under it.
    pub fn pointing_at(message: impl ToString, line: &str, offset: usize) -> Self {
        let offset = (0..=offset).rfind(|&offset| line.is_char_boundary(offset)).unwrap_or(0);
        let (before, after) = line.split_at(offset);
        let hidden = before.chars().count().saturating_sub(CONTEXT);
        let before = String::from_iter(before.chars().skip(hidden));
        let after = String::from_iter(after.chars().take(CONTEXT));
        let indent = " ".repeat(printable(&before).chars().count());
        let lines = vec![format!("  {before}{after}"), format!("  {indent}^")];
        Self { message: message.to_string(), lines }
    }
}

pub fn report(error: &anyhow::Error) -> String {
    let causes = Vec::from_iter(error.chain().map(|cause| printable(&cause.to_string())));
    let mut lines = vec![format!("error: {}", causes.join(": "))];
    if let Some(explained) = error.downcast_ref::<Explained>() {
        lines.extend(explained.lines.iter().map(|line| printable(line)));
    }
    lines.join("\n")
}

/// Cuts the middle out of a long text, since a parser says last what it expected and where, and
/// spells out the characters that cannot be seen or that a terminal would obey.
fn printable(text: &str) -> String {
    let mut characters = Vec::from_iter(text.chars());
    if characters.len() > 2 * KEPT {
        characters.splice(KEPT..characters.len() - KEPT, ['…']);
    }
    let mut printable = String::new();
    for character in characters {
        if matches!(character, '"' | '\'' | '\\') || is_accent(character) {
            printable.push(character);
        } else {
            printable.extend(character.escape_debug());
        }
    }
    printable
}
