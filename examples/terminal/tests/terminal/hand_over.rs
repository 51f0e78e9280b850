//! At a shared terminal, only the word `ok` brings a hand onto a wiped screen.

use std::{
    fs::File,
    io::{Read, Write},
    process::{Child, Command},
};

use crate::{program::PROGRAM, pty, signals::send};

const WIPE: &str = "\x1b[H\x1b[2J\x1b[3J";
/// What may follow a move by accident: Enter, held or not, the move again, and other commands.
const STRAY: [&str; 9] = ["", "", " ", "1", "red+", "hint", "who", "o", "okok"];

struct Terminal {
    user: File,
    game: Child,
}

impl Terminal {
    /// The game leads a session of its own, so that it goes on by itself after Ctrl-Z.
    fn play(args: &str) -> Self {
        let (user, program) = pty::open();
        let mut command = Command::new("env");
        command.args(["--default-signal", "TERM=xterm", "setsid", PROGRAM, "play", "--seed", "1"]);
        command.args(args.split(' ')).stdin(program.try_clone().unwrap()).stdout(program);
        Self { user, game: command.spawn().unwrap() }
    }

    fn read_until(&mut self, is_complete: impl Fn(&[u8]) -> bool) -> String {
        let mut seen = Vec::new();
        while !is_complete(&seen) {
            let mut byte = [0];
            self.user.read_exact(&mut byte).unwrap();
            seen.extend(byte);
        }
        String::from_utf8(seen).unwrap()
    }

    /// What is shown up to the next question, which is the hand-over's or a move's.
    fn next_question(&mut self) -> String {
        let prompts = ["see: ", "patrzy: ", "0> ", "1> "];
        self.read_until(|seen| prompts.iter().any(|prompt| seen.ends_with(prompt.as_bytes())))
    }

    fn enter(&mut self, line: &str) -> String {
        write!(self.user, "{line}\r").unwrap();
        self.next_question()
    }

    /// Each stray line must bring nothing but its own echo and the hand-over's question.
    fn assert_only_asks_again(&mut self, question: &str) {
        for line in STRAY {
            assert_eq!(self.enter(line), format!("{line}\r\n{question} "));
        }
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        _ = self.game.kill();
        _ = self.game.wait();
    }
}

#[test]
fn nothing_but_ok_shows_the_next_persons_hand() {
    for (args, question, hand) in [
        (
            "--lang en --seats human,human",
            "Pass the keyboard. Seat 1, type ok when only you can see:",
            "Your hand",
        ),
        (
            "--lang pl --seats human,human,greedy",
            "Przekaż klawiaturę. Gracz 1: wpisz „ok”, gdy nikt nie patrzy:",
            "Twoje karty",
        ),
    ] {
        let mut terminal = Terminal::play(args);
        assert!(!terminal.next_question().contains(hand));
        assert!(terminal.enter("Ok").contains(hand));
        assert!(terminal.enter("1").ends_with(&format!("{WIPE}{question} ")));
        terminal.assert_only_asks_again(question);
        assert!(terminal.enter("OK").contains(hand));
    }
}

#[test]
fn an_enter_that_is_pressed_while_a_bot_thinks_shows_nothing() {
    let mut terminal = Terminal::play("--lang en --seats human,search,human");
    terminal.next_question();
    terminal.enter("ok");
    write!(terminal.user, "1\r\r\rquit\r").unwrap();
    let out = terminal.read_until(|seen| seen.ends_with(b"Bye!"));
    assert_eq!((out.matches("Seat 2, type ok").count(), out.contains("Your")), (3, false), "{out}");
}

#[test]
fn after_ctrl_z_it_takes_ok_again_and_then_enter_shows_the_table_as_before() {
    let mut terminal = Terminal::play("--lang en --seats human,human");
    let suspend = |terminal: &mut Terminal| {
        send("TSTP", &terminal.game);
        assert!(terminal.read_until(|seen| seen.ends_with(b"can see.\r\n")).starts_with(WIPE));
    };
    terminal.next_question();
    suspend(&mut terminal);
    assert!(terminal.enter("ok").contains("Your hand"));
    assert!(terminal.enter("").contains("Your hand"));

    suspend(&mut terminal);
    terminal.assert_only_asks_again("Pass the keyboard. Seat 0, type ok when only you can see:");
    assert!(terminal.enter("ok").contains("Your hand"));
    suspend(&mut terminal);
    assert!(terminal.enter("ok").contains("Your hand"));
    assert!(terminal.enter("1").contains("Seat 1, type ok"));
}

#[test]
fn a_hint_that_ctrl_z_interrupts_is_not_shown_on_the_wiped_screen() {
    let mut terminal = Terminal::play("--lang en --seats human,human");
    terminal.next_question();
    terminal.enter("ok");
    // With many of them waiting, the game is nearly sure to be at work on one when the signal comes.
    assert!(terminal.enter(&["hint"; 100].join("\r")).contains('%'));
    send("TSTP", &terminal.game);
    terminal.read_until(|seen| seen.ends_with(WIPE.as_bytes()));
    write!(terminal.user, "quit\r").unwrap();
    let out = terminal.read_until(|seen| seen.ends_with(b"Bye!"));
    assert!(!out.contains('%'), "{out}");
}
