//! `hint`, `who` and `replay --review` speak from one seat's knowledge alone.

use turtle_race::{Game, Player, Record, Rules, Turtle::*};

use crate::{
    common::{action, play_on, puzzle, rng},
    save::Save,
};

fn percent(line: &str) -> u32 {
    line.split_once('%').unwrap().0.rsplit([' ', '(']).next().unwrap().parse().unwrap()
}

/// Seat 0 can win with `red+`, and loses with `blue+`.
fn last_step() -> Game {
    let stacks = [(7, &[Green][..]), (8, &[Red, Blue])];
    puzzle(Rules::published(), &stacks, &[Red, Blue], "red+ blue+ green+ yellow+ purple+")
}

/// The same game to seat 0, with other secrets.
fn twin(game: &Game) -> Game {
    let twin = game.observe(Player(0)).unwrap().sample_with_identities(&[Red, Purple], &mut rng(1));
    twin.unwrap()
}

fn advice(game: Game, command: &str) -> String {
    let save = Save::of(&Record::new(game));
    let out = save.play("--seats human,random", &format!("{command}\n")).success();
    out.split("Seat 0> \n").nth(1).unwrap().to_owned()
}

#[test]
fn a_hint_lists_the_best_moves_with_their_chances() {
    let hint = advice(last_step(), "hint");
    let lines = Vec::from_iter(hint.lines().skip(1));
    assert!(
        lines.len() == 3 && lines[0].starts_with("Try: 100% ") && lines[0].contains(" red+ "),
        "{hint}"
    );
    assert!(lines.is_sorted_by_key(|line| 100 - percent(line)), "{hint}");
}

#[test]
fn who_gives_each_possible_turtle_a_bar_and_knows_no_secret() {
    for game in [twin(&last_step()), last_step()] {
        let who = advice(game, "kto");
        let bars = Vec::from_iter(who.lines().skip(2));
        assert!(bars.len() == 4 && !who.contains("red"), "{who}");
        assert!(bars.iter().all(|bar| percent(bar) == 25 && bar.contains(" #######")), "{who}");
    }
}

#[test]
fn a_review_marks_a_mistake_with_the_better_move_by_what_the_seat_knew() {
    let review = |game: Game, played: &str| {
        let mut record = Record::new(game);
        record.apply(Player(0), action(played), &mut rng(1)).unwrap();
        let out = Save::of(&record).replay("--as 0 --review").success();
        let remarks = out.lines().filter(|line| {
            line.contains('%')
                || line.contains('!') && line.len() < 9
                || line.starts_with("Mistakes")
        });
        Vec::from_iter(remarks).join("\n")
    };
    let bad = review(last_step(), "blue+");
    assert!(bad.starts_with("! A mistake:") && bad.contains("Better:      100%"), "{bad}");
    assert!(
        bad.contains("Mistakes: 1 / 1\n  Turn 0: blue+ (")
            && bad.ends_with("better was red+ (100%)"),
        "{bad}"
    );
    // With blue unowned the move wins, but seat 0 could not know that.
    assert_eq!(review(twin(&last_step()), "blue+"), bad);

    let good = review(last_step(), "red+");
    assert!(good.starts_with("  Your chance: 100%") && good.contains("100% |##"), "{good}");
    assert!(good.ends_with("Mistakes: 0 / 1"), "{good}");
}

#[test]
fn a_review_has_a_verdict_on_each_move_of_its_seat_and_needs_one() {
    let record = play_on(Game::new(Rules::default(), 3, &mut rng(1)).unwrap(), 7, 1);
    let save = Save::of(&record);
    let out = save.replay("--as 1 --review --lang pl").success();
    assert_eq!(out.matches("Twoja szansa: ").count() + out.matches("! Błąd").count(), 2, "{out}");
    assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
    save.replay("--review").assert_refused("--as <SEAT>");
    let unplayed = Save::of(&Record::new(record.start().clone())).replay("--as 0 --review");
    assert!(unplayed.success().ends_with("no move to review.\n"));
}
