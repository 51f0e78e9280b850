//! Records and rules load as people really save and type them, or the message names the cause.

use std::fs;

use serde_json::{Value, json};
use turtle_race::{Game, Record};

use crate::{
    games::{GOLDEN_RECORD as RECORD, rules},
    program::{Run, SIMULATE, run},
    save::{Save, utf16},
};

fn simulate(rules: impl AsRef<[u8]>) -> Run {
    let file = Save::holding(rules);
    run(SIMULATE.command("--games 1 --json --rules").arg(&file.path), "")
}

#[test]
fn records_as_people_save_them_give_the_same_replay() {
    let pretty = format!("{:#}", serde_json::from_str::<Value>(RECORD).unwrap());
    let clean = Save::holding(RECORD).replay("--as 1").success();
    for bytes in [
        format!("\u{feff}{RECORD}").into_bytes(),
        pretty.replace('\n', "\r\n").into_bytes(),
        RECORD.replace("\"red", "\"Red").into_bytes(),
        utf16(RECORD, u16::to_le_bytes),
        utf16(RECORD, u16::to_be_bytes),
    ] {
        assert_eq!(Save::holding(bytes).replay("--as 1").success(), clean);
    }
}

#[test]
fn a_record_that_does_not_load_is_reported_and_never_overwritten() {
    let illegal = RECORD.replace(r#""number":3,"player":3"#, r#""number":3,"player":4"#);
    let too_large = RECORD.to_owned() + &" ".repeat(16 << 20);
    for (bytes, cause) in [
        (&b""[..], "the file is empty"),
        (b"\xef\xbb\xbf\r\n", "the file is empty"),
        (&RECORD.as_bytes()[..1_500], "EOF while parsing"),
        (b"{\n\n\"version\"\xb5: 1}", "line 3 column 10\n  \"version\"�: 1}\n           ^"),
        (b"{\0\"\0v\0", "line 1 column 2\n  {\\0\"\\0v\\0\n   ^"),
        (RECORD.replacen("\"red\"", "\"pink\"", 1).as_bytes(), "or purple at line 1 column"),
        (b" [1]", "a list, not a JSON object"),
        (illegal.as_bytes(), "turn 3 is illegal"),
        (too_large.as_bytes(), "larger than 16 MiB"),
    ] {
        let save = Save::holding(bytes);
        for run in [save.play("", "1\n"), save.replay("")] {
            run.assert_refused(cause);
            run.assert_refused("moja gra ż.json");
        }
        assert_eq!(fs::read(&save.path).unwrap(), bytes);
    }
}

#[test]
fn typed_rules_may_have_comments_bare_keys_and_trailing_commas() {
    let typed =
        "// żółwie\r\n{stack_winner: 'bottom', /* short */ spaces:\u{a0}8, deck: {back: 1,},}";
    let expected = rules(json!({"stack_winner": "bottom", "spaces": 8, "deck": {"back": 1}}));
    let windows_1250 = encoding_rs::WINDOWS_1250.encode(&typed.replace('\u{a0}', " ")).0.to_vec();
    for bytes in [typed.into(), utf16(typed, u16::to_le_bytes), windows_1250] {
        let report: Value = serde_json::from_str(&simulate(bytes).success()).unwrap();
        assert_eq!(rules(report["rules"].clone()), expected);
    }
}

#[test]
fn a_deck_may_be_a_list_of_all_its_counts() {
    let out = simulate("{deck: [4, 1, 2, 5, 2, 3, 2], spaces: 8}").success();
    let report: Value = serde_json::from_str(&out).unwrap();
    assert_eq!(report["rules"], json!(rules(json!({"deck": {"forward": 4}, "spaces": 8}))));
}

#[test]
fn a_fault_in_rules_is_shown_in_its_line() {
    for (text, excerpt) in [
        (
            "{\r\n\"spaces\": 8 # short\r\n}",
            "line 2 column 13\n  \"spaces\": 8 # short\n              ^\n",
        ),
        (
            "/* żółw */ {“spaces”: 8}",
            "line 1 column 13\n  /* żółw */ {“spaces”: 8}\n              ^\n",
        ),
        ("{\tspaces = 8}", "line 1 column 10\n  {\\tspaces = 8}\n            ^\n"),
        ("{\u{1b}[2J}", "line 1 column 2\n  {\\u{1b}[2J}\n   ^\n"),
        ("{deck: {\rback: -1}}", "`-1`, expected u8 at line 2 column 7\n  back: -1}}\n        ^\n"),
    ] {
        simulate(text).assert_refused(excerpt);
    }
}

#[test]
fn a_wrong_value_is_refused_as_it_was_written() {
    for (text, cause) in [
        ("{spaces: 264}", "integer `264`"),
        ("{spaces: -10}", "integer `-10`"),
        ("{spaces: -0x8}", "integer `-8`"),
        ("{spaces: 8.5}", "`8.5`"),
        ("{spaces: 8", "EOF"),
        ("{spaces: 8} {spaces: 9}", "trailing characters"),
        ("{stack_winner: 'middle'}", "top or bottom"),
        ("{spaces: 8, spaces: 9}", "duplicate field `spaces`"),
        ("{space: 8}", "unknown field `space`"),
        ("{deck: [5, 1, 2, 5, 2, 3, 2], spaces: 8, spaces: 9}", "duplicate field `spaces`"),
        ("{deck: [5, 1, 2, 5, 2, 3, 2], space: 8}", "unknown field `space`"),
        ("{deck: [2, 1, 1]}", "the list is too short"),
        ("{deck: [5, 1, 2, 5, 2, 3, 2, 9]}", "the list is too long"),
    ] {
        simulate(text).assert_refused(cause);
    }
}

#[test]
fn what_an_error_quotes_from_a_file_is_escaped_and_cut_short() {
    let text = format!(r#""\u001b[2J\nerror: \u202e{}""#, "x".repeat(9_999));
    let record = RECORD.replacen("\"spaces\"", &text, 1);
    for run in [simulate(format!("{{{text}: 8}}")), Save::holding(record).replay("")] {
        run.assert_refused(r"\u{1b}[2J\nerror: \u{202e}xxx");
        run.assert_refused("expected one of `spaces`");
        assert!(run.err.len() < 1_000 && !run.err.contains(['\u{1b}', '\u{202e}']), "{}", run.err);
    }
}

#[test]
fn rules_have_at_most_16_kib() {
    let padded = |bytes: usize| "{spaces: 8}".to_owned() + &" ".repeat(bytes - 11);
    simulate(padded(16 << 10)).success();
    simulate(padded((16 << 10) + 1)).assert_refused("the file is larger than 16 KiB");
}

#[cfg(unix)]
#[test]
fn no_nesting_in_rules_overflows_a_stack_of_1_mb() {
    for start in ["/**/", "{spaces:", "{other:", "{deck:", "{deck:[5,1,2,5,2,3,2,"] {
        for part in ["-", "+", "[", "{a:", "[{deck:"] {
            for times in [60, 16_000 / part.len()] {
                let file = Save::holding(start.to_owned() + &part.repeat(times));
                let script = r#"ulimit -s 1024 && exec "$0" simulate --rules "$1""#;
                let mut shell = std::process::Command::new("sh");
                shell.args(["-c", script, crate::program::PROGRAM]).arg(&file.path);
                assert_eq!(shell.output().unwrap().status.code(), Some(1), "{start}{part}");
            }
        }
    }
}

#[test]
fn a_saved_game_opens_as_a_record_with_no_turns() {
    let text = include_str!("../../../../tests/data/golden/save-v1.json");
    let game: Game = serde_json::from_str(text).unwrap();
    let save = Save::holding(text);
    let replay = Save::of(&Record::new(game.clone())).replay("--as 0").success();
    assert_eq!(save.replay("--as 0").success(), replay);

    let seats = format!("--seats {}", vec!["human"; game.players()].join(","));
    assert!(save.play(&seats, "ok\nquit\n").success().contains("Resuming"));
    assert_eq!(save.text(), text, "a look at it changes nothing");
    save.play(&seats, "ok\n1\n").success();
    assert_eq!((save.record().start(), save.record().turns().len()), (&game, 1));

    Save::holding(&text[..200]).replay("").assert_refused("EOF while parsing");
    Save::holding(text.replace("\"board\"", "\"bord\"")).replay("").assert_refused("field `bord`");
}

#[test]
fn a_damaged_record_is_not_taken_for_a_game() {
    for (field, cause) in [("start", "expected one of `version`, `start`"), ("turns", "`turns`")] {
        let save = Save::holding(RECORD.replacen(&format!("\"{field}\""), "\"rules\"", 1));
        save.replay("").assert_refused("unknown field `rules`");
        save.replay("").assert_refused(cause);
    }
}

#[test]
fn a_refused_file_with_bad_bytes_is_said_not_to_be_utf_8() {
    let windows_1250 = |text: &str| encoding_rs::WINDOWS_1250.encode(text).0.to_vec();
    for text in ["top\n2\n0\nżółty\n", "górny\n2\n", "2\n0\nżółty\n"] {
        let save = Save::holding(windows_1250(text));
        save.companion("--rules default", "").assert_refused("it is not UTF-8: ");
        assert_eq!(fs::read(&save.path).unwrap(), windows_1250(text));
        Save::holding(text).companion("--rules default", "").success();
    }
    simulate(windows_1250("{stack_winner: 'dół'}")).assert_refused("it is not UTF-8: ");
    let record = RECORD.replacen("\"red\"", "\"żółty\"", 1);
    Save::holding(windows_1250(&record)).replay("").assert_refused("it is not UTF-8: ");
    assert!(!Save::holding(record).replay("").err.contains("UTF-8"));
}
