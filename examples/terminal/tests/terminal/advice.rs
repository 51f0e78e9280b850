//! `hint` and `who` speak from one seat's knowledge alone, and say what their numbers mean.

use serde_json::json;
use turtle_race::{Game, Record, Turtle::*};

use crate::{
    games::{last_step, puzzle, rules},
    save::Save,
};

fn percent(line: &str) -> u32 {
    line.split_once('%').unwrap().0.rsplit(' ').next().unwrap().parse().unwrap()
}

fn advice(game: Game, rival: &str, command: &str) -> String {
    let save = Save::of(&Record::new(game));
    let out = save.play(&format!("--seats human,{rival}"), &format!("{command}\n")).success();
    out.split("Seat 0> \n").nth(1).unwrap().to_owned()
}

#[test]
fn a_hint_lists_the_best_moves_with_their_chances_among_equals_and_no_margin() {
    let hint = advice(last_step(Blue), "random", "hint");
    let (heading, moves) = hint.split_once('\n').unwrap();
    assert!(heading.contains("among equally good players") && !hint.contains('±'), "{hint}");
    assert!(moves.starts_with("Try: 100%  red+ "), "{hint}");
    assert_eq!(moves.lines().count(), 3);
    assert!(moves.lines().is_sorted_by_key(|line| 100 - percent(line)), "{hint}");
}

#[test]
fn who_gives_each_possible_turtle_a_bar_and_knows_no_secret() {
    for rival in [Blue, Purple] {
        let who = advice(last_step(rival), "greedy", "kto");
        let bars = Vec::from_iter(who.lines().skip(2));
        assert!(bars.len() == 4 && !who.contains("red"), "{who}");
        assert!(bars.iter().all(|bar| percent(bar) == 25 && bar.contains(" #######")), "{who}");
    }
}

#[test]
fn who_has_no_bars_for_a_seat_that_plays_at_random_unless_its_turtle_is_known() {
    let who = advice(last_step(Blue), "random", "who");
    assert!(who.ends_with(":\nSeat 1 plays at random, so its moves tell nothing.\n"), "{who}");

    let open =
        puzzle(rules(json!({"open_identities": true})), &[], &[Red, Blue], &"red+ ".repeat(5));
    assert!(advice(open, "random", "who").contains("Seat 1\n  (B) blue      100% #"));
}
