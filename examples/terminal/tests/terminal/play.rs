//! `play`, through its keyboard, its screen and its flags.

use std::process::Stdio;

use serde_json::json;
use turtle_race::{Game, Record, Rules, Turtle::*};

use crate::{
    games::{endless_rules, puzzle, rules},
    program::{PLAY, run},
    save::Save,
};

const TWO_SEATS: &str = "--seats human,random";

/// What is printed when the input is typed into this game, saved beforehand.
fn screen(game: Game, args: &str, input: impl AsRef<[u8]>) -> String {
    let save = Save::of(&Record::new(game));
    run(PLAY.command(args).arg("--save").arg(&save.path), input).success()
}

fn mid_race() -> Game {
    let stacks = [(3, &[Red, Blue, Green][..]), (4, &[Purple])];
    puzzle(Rules::default(), &stacks, &[Red, Blue], "blue+ yellow+ yellow- any+ last++")
}

#[test]
fn a_scripted_game_is_played_to_its_end_within_80_columns_and_without_colour_codes() {
    for (args, ending) in [
        ("--seed 1", "wins with"),
        ("--seed 2 --lang pl --seats human,greedy,random,greedy,random", "Wygrywa gracz"),
        ("--seed 3 --rules published --seats random,greedy", "wins with"),
    ] {
        let out = PLAY.run(args, format!("help\n{}", "1\n".repeat(200))).success();
        assert!(out.lines().last().unwrap().contains(ending), "{out}");
        assert!(out.lines().all(|line| line.chars().count() <= 80) && !out.contains('\u{1b}'));
    }
    let game = || PLAY.run("--seed 4 --seats greedy,random", "").success();
    assert_eq!(game(), game());
}

#[test]
fn the_screen_shows_real_stacks_the_hand_and_where_each_move_lands() {
    let expected = "
                               (G)
                               (B)
      (Y)                      [R]    (P)
=============== ====== ====== ====== ====== ====== ====== ====== ====== ======
     start        1      2      3      4      5      6      7      8    finish

Your turtle: [R] red
Your hand: yellow+  yellow-  blue+  any+  last++

  1. yellow+        (Y) 0 -> 1
  2. blue+          (B)(G) 3 -> 4, onto (P)
";
    let out = screen(mid_race(), TWO_SEATS, "");
    assert!(out.contains(expected), "{out}");
}

#[test]
fn a_long_track_wraps() {
    let rules = rules(json!({"spaces": 32}));
    let out =
        screen(puzzle(rules, &[(30, &[Blue])], &[Red, Blue], &"red+ ".repeat(5)), TWO_SEATS, "");
    assert!(out.contains(" (B)\n====== ======\n  30   finish\n"), "{out}");
    assert!(out.lines().all(|line| line.chars().count() <= 80));
}

#[test]
fn a_move_is_a_number_or_a_name_in_either_language() {
    for typed in
        ["1", " 1. \r", "\u{feff}1", "Yellow +", "żółty+", "ZOLTY+", "z\u{307}o\u{301}łty+ żółty"]
    {
        let out = screen(mid_race(), TWO_SEATS, format!("{typed}\n"));
        assert!(out.contains("Seat 0: yellow+        (Y) 0 -> 1\n"), "{typed}: {out}");
    }
    let out = screen(mid_race(), "--seats human,random --lang pl", "dowolny+ niebieski\nkoniec\n");
    assert!(
        out.contains("(ż)")
            && screen(mid_race(), "--seats human,random --lang pl", "zielony\n")
                .contains("\"zielony\" to nie")
    );
    assert!(out.contains("Gracz 0: dowolny+ niebieski   (N)(Z) 3 -> 4, na (F)"), "{out}");
}

#[test]
fn a_card_without_its_turtle_is_completed_by_the_next_line() {
    let game = |typed: &str| screen(mid_race(), TWO_SEATS, typed);
    for typed in ["any+\nyellow\n", "a+\nyelow\n\nhelp\nY\n", "last++\nany+\nżółtego\n"] {
        assert!(game(typed).contains("Seat 0: any+ yellow "), "{typed}");
    }
    let out = game("last++\nblue\nyellow\n");
    for part in ["as in \"last++ yellow\"", "the rearmost occupied", "Seat 0: last++ yellow "] {
        assert!(out.contains(part), "{part}: {out}");
    }
    for typed in ["any+\nred+\nyellow\n", "any+\nany-\nyellow\n"] {
        let out = game(typed);
        assert!(out.contains("not in your hand.\nSeat 0> \n\"yellow\" is not a card"), "{out}");
    }
}

#[test]
fn a_line_may_end_in_any_way_and_utf_16_is_named() {
    let game = |end: &str| {
        PLAY.run("--seed 1 --seats human,random", ["1", "", "1", "quit", "1"].join(end)).success()
    };
    assert_eq!(game("\n").matches("You draw").count(), 2);
    assert_eq!([game("\r"), game("\r\n")], [game("\n"), game("\n")]);
    PLAY.run("", b"\xff\xfe1\0\n\0").assert_refused("UTF-16");
}

#[test]
fn a_bad_move_gets_its_reason_and_another_prompt() {
    let long = format!("1{}x", " ".repeat(100_000));
    for (typed, reason) in [
        (b"0".as_slice(), "Choose a number from 1 to 8."),
        (b"99999999999999999999999", "Choose a number from 1 to 8."),
        (b"any+", "any+ needs a turtle"),
        (b"any+ pink", "\"pink\" is not a turtle"),
        (b"red+", "that card is not in your hand"),
        (b"yellow-", "a turtle on the start cannot move back"),
        (b"last++ red", "the rearmost occupied space"),
        (b"discard yellow-", "only when none of your cards can be played"),
        (b"\xff\xfe\x1b[2J", "is not a card"),
        (long.as_bytes(), "is not a"),
        (b"undo", "You have no move to take back."),
        (b"hint", "Try: "),
    ] {
        let out = screen(mid_race(), TWO_SEATS, [typed, b"\n"].concat());
        assert!(out.contains(reason) && !out.contains('\u{1b}'), "{reason}: {out}");
        assert_eq!((out.matches("Seat 0>").count(), out.contains("You draw")), (2, false));
    }
}

#[test]
fn the_ending_reveals_everyone_and_says_why() {
    let hand = &"red+ ".repeat(5);
    let ending =
        |rules, stacks: &[_], owners| screen(puzzle(rules, stacks, owners, hand), TWO_SEATS, "1\n");

    let out = ending(Rules::default(), &[(8, &[Red, Blue][..])], &[Red, Blue]);
    let why = "Seat 1: (B) blue\n\nWhen a stack finishes, its top turtle comes first: (B) blue.\nSeat 1 wins";
    assert!(out.contains(why), "{out}");

    let out = ending(Rules::published(), &[(8, &[Red, Blue])], &[Red, Blue]);
    assert!(
        out.contains("bottom turtle comes first: [R] red.\nSeat 0 wins with [R] red. That is you!")
    );

    let out = ending(Rules::default(), &[(8, &[Red]), (1, &[Blue])], &[Green, Blue]);
    assert!(out.contains("(R) red reaches the finish.\nNobody owns it, so the player whose turtle ranks best wins.\nSeat 1"));

    assert!(
        ending(Rules::default(), &[(8, &[Red])], &[Green, Blue]).ends_with("all share the win.\n")
    );
}

#[test]
fn people_at_one_keyboard_never_see_each_others_secrets() {
    let out = screen(mid_race(), "--seats human,human", "ok\nundo\n1\nok\nquit\n");
    assert!(!screen(mid_race(), "--seats human,human", "Q\n").contains("Your"));
    let screens: Vec<_> = out.split(&"\n".repeat(60)).collect();
    assert!(
        screens[0].contains("Your turtle: [R] red")
            && screens[0].contains("No undo between people")
    );
    let (pause, second) = screens[1].split_once("type ok").unwrap();
    assert!(pause.contains("Seat 0: yellow+") && pause.ends_with("Pass the keyboard. Seat 1, "));
    assert!(!pause.contains("You") && !pause.contains('['), "{pause}");
    assert!(second.contains("Seat 0: yellow+") && second.contains("Your turtle: [B] blue"));
    assert!(
        !second.contains("[R]") && !second.contains("You draw") && screens[2].contains("Saved.")
    );
}

#[test]
fn a_shared_game_that_bots_begin_says_its_welcome_once() {
    let out = PLAY.run("--seats greedy,greedy,human,human", "ok\n1\n").success();
    assert_eq!(out.matches("Type help for more.").count(), 1);
}

/// Elsewhere the locale is not set through the environment.
#[cfg(target_os = "linux")]
#[test]
fn the_language_follows_the_locale() {
    for (locale, welcome) in [("pl_PL.UTF-8", "Pędzące żółwie"), ("de_DE.UTF-8", "Turtle race")]
    {
        let mut command = std::process::Command::new(crate::program::PROGRAM);
        let output = command.arg("play").env_clear().env("LC_ALL", locale).output().unwrap();
        assert!(output.stdout.starts_with(welcome.as_bytes()));
    }
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let mut child = PLAY.command("--seats human,random").spawn().unwrap();
    drop(child.stdout.take());
    let _ = std::io::Write::write_all(child.stdin.as_mut().unwrap(), b"help\n");
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &*output.stderr), (Some(0), &b""[..]));
}

#[test]
fn bots_alone_stop_at_a_turn_cap() {
    let rules = tempfile::NamedTempFile::new().unwrap();
    serde_json::to_writer(&rules, &endless_rules()).unwrap();
    let mut command = PLAY.command("--seats random,random --rules");
    run(command.arg(rules.path()).stdout(Stdio::null()), "")
        .assert_refused("no turtle finished in 2000 turns");
}

#[test]
fn bad_flags_say_what_is_allowed() {
    for (args, allowed) in [
        ("--seats human,robot", "human, random, greedy, search or search:PLAYOUTS"),
        ("--seats human", "2 to 5 players, not 1"),
        ("--rules official", "default, published or a JSON file"),
        ("--lang de", "en, pl"),
        ("--seed soon", "a whole number from 0"),
    ] {
        PLAY.run(args, "").assert_refused(allowed);
    }
}
