//! `play --save` and `replay`: nothing is lost, and files load as people really save them.

use std::{fs, io::BufRead};

use turtle_race::Player;

use crate::{
    example::{PLAY, run},
    save::Save,
};

const RECORD: &str = include_str!("../../../../tests/data/golden/record-v1.json");

#[test]
fn a_game_that_is_left_and_resumed_goes_as_it_would_have() {
    let (whole, broken, args) = (Save::new(), Save::new(), "--seed 5 --seats human,greedy,random");
    whole.play(args, &"1\n".repeat(99)).success();
    assert!(broken.play(args, "1\n1\nquit\n").success().ends_with("--seats human,greedy,random\n"));
    assert_eq!(broken.record().turns().len(), 6);
    assert!(broken.play(args, &"1\n".repeat(99)).success().contains("Resuming"));
    assert!(whole.record().game().outcome().is_some());
    assert_eq!(broken.record(), whole.record());
}

#[test]
fn every_turn_that_was_shown_survives_a_kill() {
    for shown in [1, 4, 9] {
        let save = Save::new();
        let mut child =
            PLAY.command("--seed 1 --seats random,random --save").arg(&save.path).spawn().unwrap();
        let mut lines = std::io::BufReader::new(child.stdout.take().unwrap()).lines();
        lines.by_ref().filter(|line| line.as_ref().unwrap().starts_with("Seat ")).nth(shown - 1);
        child.kill().unwrap();
        child.wait().unwrap();
        assert!(save.record().turns().len() >= shown);
    }
}

#[test]
fn undo_takes_back_your_move_and_the_replies_in_the_file_too() {
    let (undone, plain, args) = (Save::new(), Save::new(), "--seed 5 --seats random,human,random");
    undone.play(args, "1\n1\n1\nundo\ncofnij\n").success();
    plain.play(args, "1\n").success();
    assert_eq!((undone.record().turns().len(), undone.record()), (4, plain.record()));
}

#[test]
fn a_file_that_does_not_load_is_reported_and_never_overwritten() {
    let illegal = RECORD.replace(r#""number":3,"player":3"#, r#""number":3,"player":4"#);
    let too_large = RECORD.to_owned() + &" ".repeat(16 << 20);
    for (bytes, cause) in [
        (&b""[..], "the file is empty"),
        (b"\xef\xbb\xbf\r\n", "the file is empty"),
        (&RECORD.as_bytes()[..1_500], "EOF while parsing"),
        (b"{\n\n\"version\xb5\": 1}", "invalid UTF-8 at line 3"),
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
fn a_save_that_cannot_be_written_is_reported_before_play_begins() {
    let mut save = Save::new();
    save.path.push("no such folder/game.json");
    let run = save.play("", "1\n");
    run.assert_refused("cannot save");
    assert_eq!(run.out, "");
}

#[test]
fn flags_that_contradict_the_save_are_reported() {
    let save = Save::new();
    save.play("--seed 1 --seats human,random --rules published", "1\n").success();
    let before = save.record();
    for flag in ["--seats human,random,random", "--rules default", "--seed 2"] {
        let name = flag.split(' ').next().unwrap();
        save.play(flag, "1\n").assert_refused(&format!("{name} contradicts the game saved in"));
    }
    save.play("", "").success();
    assert_eq!(save.record(), before);
}

#[test]
fn files_as_people_save_them_give_the_same_replay() {
    let pretty = format!("{:#}", serde_json::from_str::<serde_json::Value>(RECORD).unwrap());
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| Vec::from_iter(text.encode_utf16().flat_map(order));
    let (marked, clean) =
        (format!("\u{feff}{RECORD}"), Save::holding(RECORD).replay("--as 1").success());
    for bytes in [
        marked.clone().into_bytes(),
        pretty.replace('\n', "\r\n").into_bytes(),
        RECORD.replace("\"red", "\"Red").into_bytes(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&marked, u16::to_be_bytes),
        utf16(RECORD, u16::to_le_bytes),
        utf16(RECORD, u16::to_be_bytes),
    ] {
        assert_eq!(Save::holding(bytes).replay("--as 1").success(), clean);
    }
}

#[test]
fn a_slip_in_a_typed_rules_file_is_named_with_its_line() {
    for (text, cause) in [
        ("// mine\n{}", "line 1: JSON has no comments"),
        ("{\n\"spaces\": 8 # short\n}", "line 2: JSON has no comments"),
        ("{/* none */}", "line 1: JSON has no comments"),
        ("{“spaces”: 8}", "line 1: JSON needs straight double quotes (\"), not “"),
        ("{\n\"spaces”: 8\n}", "line 2: JSON needs straight double quotes (\"), not ”"),
        ("{„spaces”: 8}", "not „"),
        ("{'spaces': 8}", "not '"),
        ("{spaces: 8}", "spaces is neither a number nor in double quotes"),
        ("{\"stack_winner\": top}", "top is neither"),
        ("```json\n{}\n```", "'`' (U+0060) has no place"),
        ("{\"open_identities\": True}", "write true, not True"),
        ("{\"spaces\" = 8}", "'=' (U+003D) has no place"),
        ("{\"spaces\":\u{a0}8}", "(U+00A0) has no place"),
        ("{\"spaces\": 8,}", "trailing comma"),
        ("{\"open_identities\": tr", "EOF while parsing"),
        ("{\"stack_winner\": \"// “top”\"}", "expected `top` or `bottom`"),
        ("{\"deck\": [2, 1, 1]}", "a deck must be an object"),
    ] {
        run(PLAY.command("--rules").arg(&Save::holding(text).path), "").assert_refused(cause);
    }
}

#[test]
fn a_replay_shows_what_its_viewer_saw_and_no_more() {
    let save = Save::holding(RECORD);
    let (turns, last_turn) = (save.record().turns().to_vec(), "--- Turn 28 ---");

    let public = save.replay("").success();
    let (during, end) = public.split_once(last_turn).unwrap();
    assert!(!during.contains("You") && !during.contains(") purple") && !during.contains('['));
    assert!(end.contains("Seat 0: (B) blue") && end.ends_with("Seat 4 wins with (P) purple.\n"));

    let own = save.replay("--as 1").success();
    let during = own.split_once(last_turn).unwrap().0;
    let draws = turns[..28].iter().filter(|turn| turn.player == Player(1)).count();
    assert_eq!(during.matches("You draw").count(), draws);
    assert!(during.contains("Your turtle: [Y] yellow") && !during.contains(") purple"));

    let two_seats = Save::new();
    two_seats.play("--seats human,random", "").success();
    two_seats.replay("--as 2").assert_refused("there is no seat 2 in a game of 2 players");
    assert!(two_seats.replay("").success().ends_with("The race is not over yet.\n"));
}
