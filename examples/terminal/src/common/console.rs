//! The keyboard and the screen.

use std::{
    io::{self, BufRead, IsTerminal, Read, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use super::language::to_english;

/// No move is nearly this long. The rest of a longer line is skipped, not stored.
const MAX_LINE: usize = 256;

/// The words that are no move, in either language. Quitting is for [`ask`] to notice.
#[derive(Clone, Copy, PartialEq)]
pub enum Command {
    Help,
    Hint,
    Who,
    Undo,
}

impl Command {
    pub fn read(line: &str) -> Option<Self> {
        match to_english(line).to_lowercase().as_str() {
            "help" | "h" | "?" => Some(Self::Help),
            "hint" => Some(Self::Hint),
            "who" => Some(Self::Who),
            "undo" => Some(Self::Undo),
            _ => None,
        }
    }
}

/// Prints a line, in colour only where the terminal and the user want it.
pub fn say(text: impl AsRef<str>) -> io::Result<()> {
    writeln!(anstream::stdout(), "{}", text.as_ref())
}

/// Asks for a line. `None` if the user quits, or at the end of the input.
pub fn ask(prompt: &str) -> io::Result<Option<String>> {
    write!(io::stdout(), "{prompt} ")?;
    io::stdout().flush()?;
    let line = read_line(&mut io::stdin().lock())?;
    // Only a terminal echoes the Enter key.
    if line.is_none() || !io::stdin().is_terminal() {
        say("")?;
    }
    Ok(line
        .filter(|line| !matches!(to_english(line).to_lowercase().as_str(), "quit" | "q" | "exit")))
}

/// A line may end in LF, CR LF or CR alone.
fn read_line(input: &mut impl BufRead) -> io::Result<Option<String>> {
    // Looking for the LF straight after a CR could wait for ever, so it is skipped when it comes.
    static AFTER_CR: AtomicBool = AtomicBool::new(false);
    let (mut line, mut is_ended) = (Vec::new(), false);
    for byte in input.bytes() {
        let byte = byte?;
        match (byte, AFTER_CR.swap(byte == b'\r', Ordering::Relaxed)) {
            (b'\n', true) => {}
            (b'\n' | b'\r', _) => is_ended = true,
            _ if line.len() < MAX_LINE => line.push(byte),
            // What is kept must not pass for a move.
            _ if line.len() == MAX_LINE => line.extend("…".bytes()),
            _ => {}
        }
        if is_ended {
            break;
        }
    }
    if line.contains(&0) && !io::stdin().is_terminal() {
        return Err(io::Error::other("the input has zero bytes, as UTF-16 does: send UTF-8"));
    }
    let text = String::from_utf8_lossy(&line);
    let text = text.trim_start_matches('\u{feff}').trim().to_owned();
    Ok((is_ended || !line.is_empty()).then_some(text))
}
