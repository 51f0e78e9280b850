//! `replay --review` judges a seat's moves by what that seat knew.

use turtle_race::{Game, Player, Record, Rules, Turtle::*};

use crate::{
    games::{last_step, puzzle, random_record, rng},
    save::Save,
};

/// The review of one move, without the result under it.
fn review(game: Game, played: &str) -> String {
    let mut record = Record::new(game);
    record.apply(Player(0), played.parse().unwrap(), &mut rng(1)).unwrap();
    let out = Save::of(&record).replay("--as 0 --review").success();
    out.rsplit_once("\n\n").unwrap().0.to_owned()
}

#[test]
fn a_review_begins_with_the_worst_move_its_cost_and_the_hand_that_was_held() {
    let out = review(last_step(Blue), "blue+");
    let number_after = |words: &str| -> u32 {
        let rest = out.split_once(words).unwrap().1.trim_start();
        rest.split([' ', '%']).next().unwrap().parse().unwrap()
    };
    assert!(out.starts_with("Your worst move was on turn 0. It cost "), "{out}");
    assert_eq!(number_after("It cost") + number_after("Played:"), 100);
    for part in [
        "Your hand: red+  yellow+  green+  blue+  purple+\n",
        "Better: 100%  red+ ",
        "among equally good players",
        "! a mistake; better was red+ (100%)\n  You held:  red+  yellow+",
        "Mistakes: 1 / 1",
    ] {
        assert!(out.contains(part), "{part}: {out}");
    }
    // With blue unowned the move wins, but seat 0 could not know that.
    assert_eq!(review(last_step(Purple), "blue+"), out);
}

#[test]
fn every_move_that_wins_on_the_spot_is_the_best() {
    let hand = "red+ red++ any+ blue+ green+";
    for played in ["red+", "red++", "any+ red"] {
        let out = review(puzzle(Rules::default(), &[(8, &[Red])], &[Red, Blue], hand), played);
        assert!(out.starts_with("None of your moves cost"), "{out}");
        assert!(out.contains("100% | ##\n") && out.ends_with("the best\nMistakes: 0 / 1"), "{out}");
    }
}

#[test]
fn the_chart_and_the_list_number_each_move_of_the_seat_and_no_other() {
    let save = Save::of(&random_record(Rules::default(), 3, 8, 1));
    for (language, axis, heading) in
        [("en", " turn ", "Turn Chance"), ("pl", " tura ", "Tura Szansa")]
    {
        let out = save.replay(&format!("--as 1 --review --lang {language}")).success();
        assert!(out.contains(&format!("\n{axis}  1  4  7\n")), "{out}");
        let moves = out.split_once(heading).unwrap().1.lines().filter(|line| line.contains('%'));
        let turns = Vec::from_iter(moves.map(|line| line.split_whitespace().next().unwrap()));
        assert_eq!(turns, ["1", "4", "7"]);
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
        assert!(out.lines().count() < 50, "{out}");
    }
}

#[test]
fn a_review_needs_a_seat_that_has_moved() {
    let save = Save::of(&Record::new(last_step(Blue)));
    save.replay("--review").assert_refused("--as <SEAT>");
    assert_eq!(save.replay("--as 0 --review").success(), "You have made no move to review.\n");
}
