//! `play --save` loses nothing, and `replay` shows what it saved.

use std::io::BufRead;

use turtle_race::Player;

use crate::{games::GOLDEN_RECORD, program::PLAY, save::Save};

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

/// Releases 0.1.0, 0.2.0 and 0.3.0 all wrote these very bytes.
#[test]
fn the_golden_save_resumes_with_its_seed_and_goes_on_as_a_new_game_would() {
    let args = "--seed 7 --seats human,human --rules published";
    let golden = Save::holding(include_str!("play-v1.json"));
    golden.play(args, &"ok\n1\n".repeat(2)).success();
    let new = Save::new();
    new.play(args, &"ok\n1\n".repeat(5)).success();
    assert_eq!((golden.record().turns().len(), golden.record()), (5, new.record()));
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
    save.play("--seats human,random", "").success();
    assert_eq!(save.record(), before);
}

#[test]
fn a_script_must_name_the_seats_of_a_save() {
    let save = Save::new();
    save.play("--seats human,human", "ok\n1\n").success();
    let before = save.text();
    let run = save.play("", "quit\n");
    run.assert_refused("name its 2 seats with --seats");
    assert_eq!((save.text(), run.out), (before, String::new()));
}

#[test]
fn a_replay_shows_what_its_viewer_saw_and_no_more() {
    let save = Save::holding(GOLDEN_RECORD);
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
