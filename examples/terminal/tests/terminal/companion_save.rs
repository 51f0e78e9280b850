//! `companion --save` keeps every answer, in a file that a person can correct.

use std::{fs, io::Write};

use crate::{
    program::{COMPANION, read_until},
    save::{Save, utf16},
};

const GOLDEN_V1: &str = include_str!("companion-v1.txt");
const OPENING: &str = "top\n2\n0\nred\nred+ red++ blue+ any+ last++\n";

#[test]
fn the_golden_save_is_followed_to_its_winner_however_an_editor_stores_it() {
    let clean = Save::holding(GOLDEN_V1).companion("--rules default", "").success();
    assert!(clean.contains("\nSeat 4 wins with (P) purple."), "{clean}");
    let position =
        |out: &str| out[out.find("I follow").unwrap()..out.find("Saved").unwrap()].to_owned();
    for bytes in [
        GOLDEN_V1.replace('\n', " \r\n\r\n").into_bytes(),
        GOLDEN_V1.replace('\n', "\r").trim_end().to_uppercase().into_bytes(),
        format!("\u{feff}{}", GOLDEN_V1.replace("yellow", "żółty")).into_bytes(),
        utf16(GOLDEN_V1, u16::to_le_bytes),
    ] {
        let save = Save::holding(&bytes);
        assert_eq!(position(&save.companion("--rules default", "").success()), position(&clean));
        assert_eq!(fs::read(&save.path).unwrap(), bytes);
    }
}

#[test]
fn a_game_can_be_left_after_any_answer() {
    let save = Save::new();
    let answers = format!("top\n{GOLDEN_V1}");
    for answer in answers.lines() {
        save.companion("", &format!("{answer}\n")).success();
    }
    assert_eq!(save.text(), answers);
}

#[test]
fn only_accepted_answers_are_kept_and_moves_by_their_names() {
    let save = Save::new();
    let typed = "6\n2.\n0\nCzerwony\npomoc\nred +,red++ blue+;any+ last++\n\n1\nred++\nzolty-\n\
                 kto\ngreen+\ncofnij\nblue+\n";
    let out = save.companion("--lang pl --rules default", typed).success();
    assert_eq!(save.text(), format!("{OPENING}red+\nyellow-\nblue+\n"));
    assert!(out.ends_with("ż.json'\n"), "{out}");
}

#[test]
fn an_answer_is_on_the_disk_before_the_next_question() {
    let save = Save::new();
    let mut child = COMPANION.command("--save").arg(&save.path).spawn().unwrap();
    writeln!(child.stdin.as_mut().unwrap(), "{OPENING}red+").unwrap();
    read_until(&mut child, "Which card did you draw?");
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!(save.text(), format!("{OPENING}red+\n"));
}

#[test]
fn a_slip_is_found_by_its_line_number_and_corrected_in_the_file() {
    let save = Save::holding(format!("{OPENING}red+\ngreen-\nblue+\n"));
    let out = save.companion("", "").success();
    assert!(out.contains("\n  7  Which card did you draw? green-\n"), "{out}");

    fs::write(&save.path, save.text().replace("green-", "green+").replace("any+", "any-")).unwrap();
    let out = save.companion("", "").success();
    assert!(out.contains("Your hand: red++  green+  blue+  any-  last++\n"), "{out}");
}

#[test]
fn a_line_that_does_not_fit_is_named_and_the_file_is_left_whole() {
    for (text, cause) in [
        (
            format!("{OPENING}\r\ngreen+\nred+\nblue+\n"),
            "line 7 does not fit\n  You play> green+\nNo: that card is not in your hand.",
        ),
        (format!("{OPENING}undo\n"), "line 6 does not fit"),
        (format!("{OPENING}any+\nred+\n"), "line 6 does not fit\n  You play> any+\n"),
        (OPENING.replace("top", "tpo"), "top or bottom? tpo\nType top or bottom."),
        (OPENING.replace("top", "rules {spaces: -1}"), "its rules do not load: invalid value"),
        (OPENING.replace("top", "rules {spaces: 2}"), "3 to 32 spaces, not 2"),
        (format!("top\n{GOLDEN_V1}red+\n"), "line 42 does not fit"),
        ("top\n\u{1b}[2J".to_owned(), "line 2 does not fit\n  How many players? \\u{1b}[2J\n"),
    ] {
        let save = Save::holding(&text);
        save.companion("", "2\n").assert_refused(cause);
        assert_eq!(save.text(), text);
    }
}

#[test]
fn a_line_that_is_longer_than_one_can_type_is_refused_unread() {
    // Read word by word, each of these lines would fit.
    let stretched = |line: &str| line.replacen(' ', &" ".repeat(1 << 20), 1);
    let rules = Save::holding(stretched("the top"));
    rules.replay("").assert_refused("expected ident");
    let hand = Save::holding(stretched(OPENING));
    for (save, line) in [(rules, "line 1"), (hand, "line 5")] {
        let run = save.companion("", "");
        run.assert_refused(&format!("{line} does not fit"));
        run.assert_refused("That is too long for an answer.");
    }

    let long_rules = format!("rules {{spaces: 12 /*{}*/}}\n", " long".repeat(1_000));
    assert!(Save::holding(long_rules).companion("", "").success().contains("How many players?"));
}

#[test]
fn a_file_that_is_edited_during_the_game_is_not_overwritten() {
    let save = Save::holding(OPENING);
    let mut child = COMPANION.command("--save").arg(&save.path).spawn().unwrap();
    read_until(&mut child, "You play>");
    let edited = OPENING.replace("any+", "any-");
    fs::write(&save.path, &edited).unwrap();
    child.stdin.take().unwrap().write_all(b"red+\n").unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(1));
    assert_eq!(save.text(), edited);
}
