//! The frontend to copy plays a race, resumes it, says who won and why, and harms no file.

#[path = "../../examples/own_frontend.rs"]
#[allow(dead_code, reason = "the tests call `play` in place of `main`")]
mod example;

use std::{fs, path::Path};

use tempfile::tempdir;
use turtle_race::{Game, Player, Record, Rules, Turtle, Turtle::*};

use crate::common::{action, puzzle};

fn run(path: &Path, input: &str) -> Result<String, String> {
    let mut screen = Vec::new();
    example::play(path, &mut input.as_bytes(), &mut screen).map_err(|error| error.to_string())?;
    Ok(String::from_utf8(screen).unwrap())
}

fn saved(path: &Path) -> Record {
    serde_json::from_slice(&fs::read(path).unwrap()).unwrap()
}

/// What the screen shows, and what is saved, when this game is resumed with this input.
fn resume(game: Game, input: &str) -> (String, Record) {
    let folder = tempdir().unwrap();
    let path = folder.path().join("race.json");
    fs::write(&path, serde_json::to_string(&Record::new(game)).unwrap()).unwrap();
    (run(&path, input).unwrap(), saved(&path))
}

#[test]
fn a_race_is_left_resumed_and_played_to_its_end() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("race.json");
    run(&path, "1\nq\n1\n").unwrap();
    let left = saved(&path);
    assert_eq!(left.turns().len(), 3);

    let screen = run(&path, &"1\n".repeat(1_000)).unwrap();
    let finished = saved(&path);
    assert_eq!((finished.start(), &finished.turns()[..3]), (left.start(), left.turns()));
    assert!(finished.game().outcome().is_some() && screen.contains("The win goes to"));
    for bot in ["seat 1", "seat 2"] {
        let draws = |what| screen.matches(&format!("{bot} draws {what}")).count();
        assert_eq!(draws(""), draws("a card"), "a bot's card is shown");
    }

    assert!(screen.ends_with(&run(&path, "1\n").unwrap()), "the result is shown again");
    assert_eq!(saved(&path), finished);
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn only_the_number_of_a_listed_move_is_played() {
    let game =
        puzzle(Rules::default(), &[(3, &[Red, Green])], &[Red, Blue], "red+ red+ red+ red+ blue+");
    let (screen, record) = resume(game, "0\n3\n-1\n\nred+\n 2 \r\n");
    for shown in ["  3 | red, green\n", "turtle is red", "red+ red+ red+ red+ blue+", "2. blue+\n"]
    {
        assert!(screen.contains(shown), "{shown}: {screen}");
    }
    assert_eq!(screen.matches("is not the number of a move").count(), 5);
    let yours = record.turns().iter().filter(|turn| turn.player == Player(0));
    assert_eq!(Vec::from_iter(yours.map(|turn| turn.action)), [action("blue+")]);
}

#[test]
fn the_result_says_why() {
    let result = |rules, owners: &[Turtle]| {
        resume(puzzle(rules, &[(8, &[Red, Blue])], owners, &"red+ ".repeat(5)), "1\n").0
    };
    for (rules, owners, words) in [
        (
            Rules::default(),
            [Red, Blue],
            "seat 1.\nThe blue turtle finished first.\nIn a stack, the higher",
        ),
        (
            Rules::published(),
            [Red, Blue],
            "you.\nThe red turtle finished first.\nIn a stack, the lower",
        ),
        (Rules::default(), [Red, Green], "goes to you.\nNobody owns blue, so the best turtle"),
        (Rules::default(), [Purple, Green], "goes to you and seat 1.\nIt is shared, because"),
        (Rules::default(), [Purple, Green], "3. green, on space 0, owned by seat 1\n3. purple, "),
    ] {
        let screen = result(rules, &owners);
        assert!(screen.contains(words), "{words}: {screen}");
    }
}

#[test]
fn a_save_resumes_after_an_editor_has_added_a_byte_order_mark() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("race.json");
    let screen = run(&path, "").unwrap();
    fs::write(&path, format!("\u{feff}{}\r\n", fs::read_to_string(&path).unwrap())).unwrap();
    assert_eq!(run(&path, "").unwrap(), screen);
}

#[test]
fn a_file_that_does_not_load_is_left_as_it_is() {
    let folder = tempdir().unwrap();
    let path = folder.path().join("race.json");
    for (bytes, cause) in [
        (&b""[..], "EOF"),
        (br#"{"version": 1, "start": {"#, "EOF"),
        (br#"{"version": 2}"#, "version 2 is not supported"),
        (b"\xff\xfe{\0", "UTF-8"),
    ] {
        fs::write(&path, bytes).unwrap();
        let error = run(&path, "1\n").unwrap_err();
        assert!(error.starts_with("cannot resume") && error.contains(cause), "{error}");
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
}

#[test]
fn a_race_that_cannot_be_saved_does_not_begin() {
    let folder = tempdir().unwrap();
    let error = run(&folder.path().join("missing/race.json"), "").unwrap_err();
    assert!(error.starts_with("cannot save"), "{error}");
}
