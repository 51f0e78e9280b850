//! The keyboard and the screen.

use std::io::{self, BufRead, IsTerminal, Write};

use crate::language::to_english;

/// No move or answer is nearly this long. The rest of a longer line is skipped, not stored.
pub const MAX_LINE: usize = 256;
/// A word that is suggested in these may be typed back in them.
const QUOTES: [char; 3] = ['"', '„', '”'];

/// The words that are no move, in either language. Quitting is for [`Keyboard::ask`] to notice.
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

/// Standard input, a line at a time. A line may end in LF, CR LF or CR alone.
#[derive(Default)]
pub struct Keyboard {
    /// Looking for the LF straight after a CR could wait for ever, so it is skipped when it comes.
    is_after_cr: bool,
    has_unread_input: bool,
}

impl Keyboard {
    /// Asks for a line. `None` if the user quits, or at the end of the input.
    pub fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(io::stdout(), "{prompt} ")?;
        io::stdout().flush()?;
        self.read()
    }

    /// As [`ask`](Self::ask), for a prompt that is on the screen already.
    pub fn read(&mut self) -> io::Result<Option<String>> {
        let line = self.read_line()?;
        // Only a terminal echoes the Enter key.
        if line.is_none() || !io::stdin().is_terminal() {
            say("")?;
        }
        let Some(line) = line else { return Ok(None) };
        if line.contains(&0) && !io::stdin().is_terminal() {
            return Err(io::Error::other("the input has zero bytes, as UTF-16 does: send UTF-8"));
        }
        let text = String::from_utf8_lossy(&line);
        let text = text.trim_start_matches('\u{feff}').trim().trim_matches(QUOTES);
        let is_quit = matches!(to_english(text).to_lowercase().as_str(), "quit" | "q" | "exit");
        Ok((!is_quit).then(|| text.to_owned()))
    }

    /// Whether the system has handed over more than has been read.
    pub fn has_unread_input(&self) -> bool {
        self.has_unread_input
    }

    fn read_byte(&mut self) -> io::Result<Option<u8>> {
        let mut stdin = io::stdin().lock();
        let &[byte, ref rest @ ..] = stdin.fill_buf()? else { return Ok(None) };
        self.has_unread_input = !rest.is_empty();
        stdin.consume(1);
        Ok(Some(byte))
    }

    fn read_line(&mut self) -> io::Result<Option<Vec<u8>>> {
        let mut line = Vec::new();
        while let Some(byte) = self.read_byte()? {
            let was_after_cr = self.is_after_cr;
            self.is_after_cr = byte == b'\r';
            match byte {
                b'\n' if was_after_cr => {}
                b'\n' | b'\r' => return Ok(Some(line)),
                _ if line.len() < MAX_LINE => line.push(byte),
                // What is kept must not pass for a move.
                _ if line.len() == MAX_LINE => line.extend("…".bytes()),
                _ => {}
            }
        }
        Ok((!line.is_empty()).then_some(line))
    }
}
