//! A game on an emulated terminal, which is checked at every byte for a hand in its history.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Child, Command},
};

use rustix::termios::{Winsize, tcsetwinsize};

use crate::{program::PROGRAM, pty};

pub const ENTER: &str = "\x1b[?1049h";
pub const LEAVE: &str = "\x1b[?1049l";
pub const EARLIER_WORK: &str = "$ ls\nnotes.txt";
const PROMPTS: [&str; 7] = ["see: ", "patrzy: ", "0> ", "1> ", "2> ", "3> ", "4> "];

pub struct Terminal {
    user: File,
    pub game: Child,
    usual: vt100::Parser,
    /// It is not told of the alternate screen, as GNU screen by default.
    single: vt100::Parser,
    /// All that the game has written, and the echo of what was typed.
    pub output: Vec<u8>,
}

impl Terminal {
    pub fn play(args: &str) -> Self {
        Self::sized(80, 24, args.split(' '))
    }

    /// The game leads a session of its own, so that it goes on by itself after Ctrl-Z.
    pub fn sized<'a>(columns: u16, rows: u16, args: impl Iterator<Item = &'a str>) -> Self {
        let (user, program) = pty::open();
        let size = Winsize { ws_row: rows, ws_col: columns, ws_xpixel: 0, ws_ypixel: 0 };
        tcsetwinsize(&user, size).unwrap();
        let mut command = Command::new("env");
        command.args(["--default-signal", "TERM=xterm", "LC_ALL=C", "setsid", "--ctty", PROGRAM]);
        command.arg("play").args(args).stdin(program.try_clone().unwrap());
        let game = command.stdout(program.try_clone().unwrap()).stderr(program).spawn().unwrap();
        let parser = || {
            let mut parser =
                vt100::Parser::new(rows.try_into().unwrap(), columns.try_into().unwrap(), 100);
            parser.process(format!("{EARLIER_WORK}\n").replace('\n', "\r\n").as_bytes());
            parser
        };
        Self { user, game, usual: parser(), single: parser(), output: Vec::new() }
    }

    pub fn screen(&self) -> String {
        let (_, columns) = self.usual.screen().size();
        let rows = self.usual.screen().rows(0, columns.get()).map(|row| row.trim_end().to_owned());
        Vec::from_iter(rows).join("\n").trim_end().to_owned()
    }

    pub fn send(&mut self, keys: &str) {
        self.user.write_all(keys.as_bytes()).unwrap();
    }

    /// Types a line, and gives the screen at the next prompt.
    pub fn enter(&mut self, line: &str) -> String {
        self.send(&format!("{line}\r"));
        self.next_page()
    }

    /// The screen at the next prompt, or after the game has ended.
    pub fn next_page(&mut self) -> String {
        self.read_until(&PROMPTS);
        self.screen()
    }

    /// Says whether one of these came before the game ended.
    pub fn read_until(&mut self, endings: &[&str]) -> bool {
        while self.read_byte() {
            if endings.iter().any(|ending| self.output.ends_with(ending.as_bytes())) {
                return true;
            }
        }
        false
    }

    /// The screen after the game has ended, where the user's own must be back.
    pub fn last_screen(&mut self) -> String {
        self.read_until(&[]);
        let left_behind = self.single.screen().contents();
        assert!(!left_behind.contains("Your") && !left_behind.contains("Tw"), "{left_behind}");
        assert!(!self.usual.screen().alternate_screen());
        self.screen()
    }

    pub fn is_playing(&self) -> bool {
        self.usual.screen().alternate_screen()
    }

    fn read_byte(&mut self) -> bool {
        let mut byte = [0];
        if self.user.read_exact(&mut byte).is_err() {
            return false;
        }
        self.output.extend(byte);
        self.usual.process(&byte);
        let has_sent = |text: &str| self.output.ends_with(text.as_bytes());
        // Another last letter makes the switch a sequence that means nothing.
        self.single.process(if has_sent(ENTER) || has_sent(LEAVE) { b"z" } else { &byte });

        assert!(!has_sent("\x1b[3J"), "the user's history is erased");
        let is_saved_by_gnu_screen = has_sent("\x1b[2J") || has_sent("\x1b[J");
        assert!(!is_saved_by_gnu_screen || has_sent(&format!("{ENTER}\x1b[2J")));
        if self.is_playing() {
            self.single.screen_mut().set_scrollback(1);
            assert_eq!(self.single.screen().scrollback(), 0, "it scrolls:\n{}", self.screen());
        }
        true
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.game.kill();
        _ = self.game.wait();
    }
}
