//! The keyboard and the screen.

use std::io::{self, BufRead, IsTerminal, Read, Write};

use crate::common::language::to_english;

/// No move is nearly this long. The rest of a longer line is skipped, not stored.
const MAX_LINE: u64 = 256;

/// Prints a line, in colour only where the terminal and the user want it.
pub fn say(text: impl AsRef<str>) -> io::Result<()> {
    writeln!(anstream::stdout(), "{}", text.as_ref())
}

/// Asks for a line. `None` at the end of the input.
pub fn ask(prompt: &str) -> io::Result<Option<String>> {
    write!(io::stdout(), "{prompt} ")?;
    io::stdout().flush()?;

    let (mut input, mut line) = (io::stdin().lock(), Vec::new());
    input.by_ref().take(MAX_LINE).read_until(b'\n', &mut line)?;
    if line.len() as u64 == MAX_LINE && !line.ends_with(b"\n") {
        input.skip_until(b'\n')?;
        // What is left must not pass for a move.
        line.extend("…".bytes());
    }
    // Only a terminal echoes the Enter key.
    if !line.ends_with(b"\n") || !input.is_terminal() {
        say("")?;
    }
    let text = String::from_utf8_lossy(&line);
    Ok((!line.is_empty()).then(|| text.trim_start_matches('\u{feff}').trim().to_owned()))
}

pub fn means_quit(line: &str) -> bool {
    matches!(to_english(line).to_lowercase().as_str(), "quit" | "q" | "exit")
}

/// Removes everything from the screen, and from the history that one could scroll back to.
pub fn wipe() -> io::Result<()> {
    // Not through `say`: secrets must go even when colour is off.
    let can_clear = io::stdout().is_terminal() && std::env::var_os("TERM") != Some("dumb".into());
    let wipe = if can_clear { "\x1b[H\x1b[2J\x1b[3J".to_owned() } else { "\n".repeat(60) };
    io::stdout().write_all(wipe.as_bytes())
}
