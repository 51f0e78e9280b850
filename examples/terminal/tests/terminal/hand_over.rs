//! At a shared terminal everyone sees the race, and only the word `ok` shows a hand.

use crate::{
    emulator::{ENTER, Terminal},
    signals::send,
};

/// What may follow a move by accident: Enter, held or not, the move again, and other commands.
const STRAY: [&str; 10] = ["", "", " ", "1", "red+", "hint", "who", "undo", "o", "okok"];
const TWO_PEOPLE: &str = "--seed 1 --seats human,human";

fn assert_only_asks_again(terminal: &mut Terminal, question: &str) {
    for line in STRAY {
        let page = terminal.enter(line);
        assert!(page.ends_with(question) && !page.contains(['[', '%']), "{page}");
    }
}

/// Gives the page that appears when the game goes on.
fn suspend(terminal: &mut Terminal) -> String {
    send("TSTP", &terminal.game);
    terminal.read_until(&[ENTER]);
    terminal.next_page()
}

#[test]
fn nothing_but_ok_shows_the_next_persons_hand() {
    for (args, question, hand) in [
        (
            "--seed 1 --lang en --seats human,human",
            "Pass the keyboard. Seat 1, type ok when only you can see:",
            "Your hand",
        ),
        (
            "--seed 1 --lang pl --seats human,human,greedy",
            "Przekaż klawiaturę. Gracz 1: wpisz „ok”, gdy nikt nie patrzy:",
            "Twoje karty",
        ),
    ] {
        let mut terminal = Terminal::play(args);
        assert!(!terminal.next_page().contains(hand));
        assert!(terminal.enter("Ok").contains(hand));
        assert!(terminal.enter("1").ends_with(question));
        assert_only_asks_again(&mut terminal, question);
        assert!(terminal.enter("OK").contains(hand));
    }
}

#[test]
fn the_hand_over_shows_the_race_as_a_spectator_sees_it_and_takes_help() {
    let mut terminal = Terminal::play("--seed 1 --seats human,greedy,human");
    assert!(terminal.next_page().contains("Type help for more."));
    assert!(terminal.enter("help").contains("Type the number of a move"));
    terminal.enter("ok");
    let page = terminal.enter("1");
    for part in ["Seat 0: ", "Seat 1: ", "start", "finish", "(R)", "Seat 2, type ok"] {
        assert!(page.contains(part), "{part}: {page}");
    }
    assert!(!page.contains("You") && !page.contains('['), "{page}");
    assert!(terminal.enter("pomoc").contains("Type the number of a move"));
    assert_eq!(terminal.enter(""), page);
}

#[test]
fn an_enter_that_is_pressed_while_a_bot_thinks_shows_nothing() {
    let mut terminal = Terminal::play("--seed 1 --seats human,search,human");
    terminal.next_page();
    terminal.enter("ok");
    let before = terminal.output.len();
    terminal.send("1\r\r\rquit\r");
    terminal.last_screen();
    let out = String::from_utf8_lossy(&terminal.output[before..]);
    assert_eq!((out.matches("Seat 2, type ok").count(), out.contains("Your")), (3, false), "{out}");
}

#[test]
fn after_ctrl_z_the_hand_over_appears_and_takes_ok_again() {
    let mut terminal = Terminal::play(TWO_PEOPLE);
    terminal.next_page();
    terminal.enter("ok");
    let hand_over = terminal.enter("1");
    assert_eq!(suspend(&mut terminal), hand_over);
    let hand = terminal.enter("ok");
    assert!(hand.contains("Your hand"));
    assert_eq!(terminal.enter(""), hand);

    assert_eq!(suspend(&mut terminal), hand_over);
    assert_only_asks_again(&mut terminal, "Seat 1, type ok when only you can see:");
    assert_eq!(terminal.enter("ok"), hand);
    assert!(terminal.enter("1").contains("Seat 0, type ok"));
}

#[test]
fn a_ctrl_z_just_after_ok_needs_a_new_ok() {
    let mut terminal = Terminal::play(TWO_PEOPLE);
    terminal.next_page();
    // The pauses let the signal fall before, within and after the work on `ok`.
    for pause in 0..200 {
        terminal.send("ok\r");
        std::thread::sleep(std::time::Duration::from_micros(pause));
        terminal.send("\x1a");
        terminal.read_until(&[ENTER]);
        let resumed = terminal.output.len();
        terminal.next_page();
        // The first of these may take the place of an `ok` that Ctrl-Z has dropped.
        terminal.send("o\rhelp\r");
        terminal.read_until(&["Type the number of a move"]);
        terminal.next_page();
        assert!(!String::from_utf8_lossy(&terminal.output[resumed..]).contains("Your"));
    }
}

#[test]
fn a_hint_that_ctrl_z_interrupts_is_not_shown() {
    let mut terminal = Terminal::play(TWO_PEOPLE);
    terminal.next_page();
    terminal.enter("ok");
    // With many of them waiting, the game is nearly sure to be at work on one when the signal comes.
    assert!(terminal.enter(&["hint"; 100].join("\r")).contains('%'));
    send("TSTP", &terminal.game);
    terminal.read_until(&[ENTER]);
    let resumed = terminal.output.len();
    terminal.next_page();
    terminal.send("quit\r");
    terminal.last_screen();
    assert!(!terminal.output[resumed..].contains(&b'%'));
}
