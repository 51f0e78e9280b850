//! At a shared terminal every page fits, nothing scrolls, and the user's own screen comes back.
//! The emulator checks for scrolling at every byte.

use std::fs;

use serde_json::json;
use turtle_race::{Record, Rules, Turtle::*};

use crate::{
    emulator::{EARLIER_WORK, LEAVE, Terminal},
    games::{puzzle, rules},
    save::Save,
    signals::send,
};

/// The tallest stack, and 21 moves: every turtle is last, and can go either way.
fn fullest(rules: Rules) -> Save {
    let stacks = [(3, &[Red, Yellow, Green, Blue, Purple][..])];
    Save::of(&Record::new(puzzle(rules, &stacks, &[Red, Blue], "blue+ any+ any- last+ last++")))
}

fn resume(save: &Save, columns: u16, rows: u16, language: &str) -> Terminal {
    let path = save.path.to_str().unwrap();
    let args = ["--seats", "human,human", "--lang", language, "--save", path];
    let mut terminal = Terminal::sized(columns, rows, args.into_iter());
    terminal.next_page();
    terminal
}

fn assert_has_all(page: &str, moves: usize) {
    assert!(page.contains("start") && page.contains("[") && page.contains("======"), "{page}");
    assert!(page.contains("Your hand") || page.contains("Twoje karty"), "{page}");
    for number in 1..=moves {
        assert!(page.contains(&format!("{number:>3}. ")), "{number}: {page}");
    }
}

#[test]
fn whole_games_fit_80_by_24_and_leave_their_result_under_the_earlier_screen() {
    for (args, ending) in [
        ("--seed 398 --seats human,human", "wins with"),
        ("--seed 398 --seats human,human --lang pl", "Wygrywa"),
        ("--seed 2 --seats human,greedy,human,random,human --lang pl", "Wygrywa"),
    ] {
        let save = Save::new();
        let path = save.path.to_str().unwrap();
        let mut terminal = Terminal::sized(80, 24, args.split(' ').chain(["--save", path]));
        let mut hand_over = terminal.next_page();
        while terminal.is_playing() {
            assert!(hand_over.contains("start") && !hand_over.contains("(Enter"), "{hand_over}");
            assert_has_all(&terminal.enter("ok"), save.record().game().legal_actions().len());
            hand_over = terminal.enter("1");
        }
        let end = terminal.last_screen();
        assert!(end.contains("notes.txt") && end.lines().last().unwrap().contains(ending), "{end}");
    }
}

#[test]
fn the_fullest_page_fits_80_by_24() {
    for language in ["en", "pl"] {
        for rules in [Rules::default(), rules(json!({"open_identities": true, "spaces": 20}))] {
            assert_has_all(&resume(&fullest(rules), 80, 24, language).enter("ok"), 21);
        }
    }
}

#[test]
fn an_answer_stands_below_the_page_or_starts_a_new_one() {
    let mut terminal = Terminal::play("--seed 1 --seats human,human,greedy,greedy,greedy");
    terminal.next_page();
    let page = terminal.enter("ok");
    let hint = terminal.enter("hint");
    assert!(hint.contains("Your hand") && hint.contains("Try: "), "{hint}");
    let who = terminal.enter("who");
    assert!(who.starts_with("Who seems") && who.ends_with("(Enter: more) Seat 0>"), "{who}");
    assert_eq!(terminal.enter(""), page);
}

#[test]
fn a_held_enter_or_a_pasted_text_scrolls_no_page_away() {
    let save = fullest(Rules::default());
    let mut terminal = resume(&save, 80, 24, "en");
    terminal.enter("ok");
    terminal.send(&format!("{}{}\rquit\r", "\r".repeat(40), "龜".repeat(600)));
    assert!(terminal.last_screen().starts_with(EARLIER_WORK));
}

#[test]
fn a_small_terminal_shows_the_page_in_parts_and_stays_playable() {
    for (columns, rows, spaces) in [(80, 10, 10), (40, 12, 10), (30, 8, 10), (80, 24, 32)] {
        let save = fullest(rules(json!({"spaces": spaces})));
        let mut terminal = resume(&save, columns, rows, "en");
        let mut sheets = vec![terminal.enter("ok")];
        while sheets[sheets.len() - 1].contains("(Enter: more)") {
            sheets.push(terminal.enter(""));
        }
        let page = sheets.concat().replace('\n', "");
        assert!(sheets.len() > 1 && page.contains("Your hand") && page.contains("21."), "{page}");
        assert_eq!(terminal.enter(""), sheets[0]);
        terminal.enter("help");
        terminal.enter("21");
        assert_eq!(save.record().turns().len(), 1);
    }
}

#[test]
fn the_earlier_screen_comes_back_however_the_game_stops() {
    let stop = |how: &dyn Fn(&mut Terminal, &Save)| {
        let save = fullest(Rules::default());
        let mut terminal = resume(&save, 80, 24, "en");
        terminal.enter("ok");
        how(&mut terminal, &save);
        terminal.last_screen().strip_prefix(EARLIER_WORK).unwrap().to_owned()
    };
    for keys in ["quit\r", "\x04"] {
        assert!(stop(&|terminal, _| terminal.send(keys)).starts_with("\nSaved. To go on"));
    }
    assert_eq!(stop(&|terminal, _| terminal.send("\x03")), "");
    for signal in ["TERM", "HUP"] {
        assert_eq!(stop(&|terminal, _| send(signal, &terminal.game)), "");
    }
    let spoil_the_save = |terminal: &mut Terminal, save: &Save| {
        fs::write(&save.path, "").unwrap();
        terminal.send("1\r");
    };
    assert!(stop(&spoil_the_save).starts_with("\nerror: cannot save"));

    let mut terminal = Terminal::play("--seats human,human");
    terminal.next_page();
    terminal.enter("ok");
    terminal.send("\x1a");
    terminal.read_until(&[LEAVE]);
    assert_eq!(terminal.screen(), EARLIER_WORK);
}
