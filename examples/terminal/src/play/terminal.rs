//! Drawing a sheet so that none of it can reach a terminal's history.
//!
//! The alternate screen has no history. GNU screen lacks it by default, and keeps whatever scrolls
//! off, and any page that is erased whole or from the top. So nothing here does either to a sheet.

use std::io::{self, IsTerminal, Write};

use anstream::{AutoStream, ColorChoice, adapter::strip_str};
use crossterm::{
    cursor::MoveTo,
    execute, queue,
    style::Print,
    terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen},
};

use super::page::{Sheet, Size};

/// Whether the output goes to a terminal that can be drawn on.
pub fn can_draw() -> bool {
    #[cfg(windows)]
    if !crossterm::ansi_support::supports_ansi() {
        return false;
    }
    io::stdout().is_terminal() && std::env::var_os("TERM") != Some("dumb".into())
}

pub fn size() -> Size {
    let known = terminal::size().ok().filter(|&(columns, rows)| columns > 0 && rows > 0);
    let (columns, rows) = known.unwrap_or((80, 24));
    Size { columns, rows }
}

/// Erasing the whole screen makes GNU screen keep what the user had on it.
pub fn enter() -> io::Result<()> {
    execute!(io::stdout(), EnterAlternateScreen, Clear(ClearType::All))
}

pub fn leave() -> io::Result<()> {
    let mut out = Vec::new();
    erase(&mut out, size())?;
    queue!(out, scroll_only_from(0), MoveTo(0, 0), LeaveAlternateScreen)?;
    send(&out)
}

pub fn draw(sheet: &Sheet, size: Size) -> io::Result<()> {
    let has_colour = AutoStream::choice(&io::stdout()) != ColorChoice::Never;
    let mut out = Vec::new();
    erase(&mut out, size)?;
    let mut row = 0;
    for line in &sheet.lines {
        let text = if has_colour { line.clone() } else { strip_str(line).to_string() };
        queue!(out, MoveTo(0, row), Print(text))?;
        row += size.rows_of(line) as u16;
    }
    queue!(out, scroll_only_from(row), MoveTo(0, row), Print(&sheet.prompt), Print(' '))?;
    send(&out)
}

/// From the last cell upwards.
fn erase(out: &mut Vec<u8>, size: Size) -> io::Result<()> {
    queue!(out, MoveTo(size.columns - 1, size.rows - 1), Clear(ClearType::FromCursorUp))
}

/// The terminal itself echoes what is typed, so a held Enter or a pasted text would scroll the sheet
/// away. crossterm has no command for this margin.
fn scroll_only_from(row: u16) -> Print<String> {
    Print(format!("\x1b[{}r", row + 1))
}

/// In one piece, so that no echo gets into the middle.
fn send(bytes: &[u8]) -> io::Result<()> {
    io::stdout().write_all(bytes)?;
    io::stdout().flush()
}
