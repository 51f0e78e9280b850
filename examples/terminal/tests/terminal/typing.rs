//! What people type at a real table is understood, and a wrong word is not guessed at.

use crate::{program::PLAY, save::Save};

const OPENING: &str = "2\n1\nred\nred+ red+ red+ red+ red+\n";

/// What `companion` prints, and the answers that it accepts after the opening.
fn follow(language: &str, typed: &str) -> (String, String) {
    let save = Save::holding(OPENING);
    let out = save.companion(&format!("--rules default --lang {language}"), typed).success();
    (out, save.text().split_once(OPENING).unwrap().1.to_owned())
}

#[test]
fn a_name_is_also_its_first_letter_or_its_polish_with_any_ending() {
    for (hand, meaning) in [
        ("R+ Y+ G++ b- p +", "red+ yellow+ green++ blue- purple+"),
        ("c+ ż+ z++ N- f+", "red+ yellow+ green++ blue- purple+"),
        ("Ż+, Z+, z\u{307}-, a+, l++", "yellow+ green+ yellow- any+ last++"),
        (
            "czerwona+ żółtą+ ZIELONE++ niebieskiego- fioletowej+",
            "red+ yellow+ green++ blue- purple+",
        ),
        ("dowolna+ ostatnia+ d- o++ zolta+", "any+ last+ any- last++ yellow+"),
    ] {
        for language in ["en", "pl"] {
            let save = Save::new();
            let args = format!("--rules default --lang {language}");
            save.companion(&args, &format!("2\n1\nżółtego\n{hand}\n")).success();
            assert!(save.text().ends_with(&format!("\nyellow\n{meaning}\n")), "{hand}");
        }
    }
    assert_eq!(follow("pl", "d+ż\n").1, "any+ yellow\n");
}

#[test]
fn a_misspelling_is_no_colour() {
    for word in [
        "black",
        "brown",
        "grey",
        "pink",
        "reed",
        "bl",
        "x",
        "czarny",
        "żółw",
        "niebo",
        "zielonx",
        "czerwonyzielony",
    ] {
        let (out, answers) = follow("en", &format!("{word}+\nany+ {word}\n"));
        assert!(out.contains("is not a card") && out.contains("is not a turtle"), "{out}");
        assert_eq!(answers, "");
    }
}

#[test]
fn a_card_and_then_its_turtle_are_one_answer() {
    let (out, answers) = follow("en", "any+\nyellow\nyellow\n");
    assert_eq!(answers, "any+ yellow\n");
    assert!(out.contains("\"yellow\" is not a card"), "{out}");

    let (out, answers) = follow("en", "blue+\n1\ngreen+\nany+\nundo\nyellow\n");
    assert_eq!(answers, "blue+\nred+\ngreen+\n");
    assert!(out.contains("Taken back:\n  Seat 0 plays> any+\n"), "{out}");
}

#[test]
fn the_example_for_a_missing_turtle_is_a_legal_move() {
    let only_purple_is_last = "y+\nr+\ng+\nb+\ng+\ng+\n";
    for (language, example) in [("en", "\"last+ purple\""), ("pl", "\"ostatni+ fioletowy\"")] {
        let (out, answers) = follow(language, &format!("{only_purple_is_last}last+\nblue\nf\n"));
        assert!(out.contains(example) && answers.ends_with("\nlast+ purple\n"), "{out}");
    }
    let (out, _) = follow("en", "any-\n");
    assert!(out.contains("on the start cannot move back") && !out.contains("Which one?"), "{out}");
}

#[test]
fn an_error_quotes_what_was_typed_and_not_its_translation() {
    let long = format!("a {}", "ż".repeat(40));
    for (typed, quoted) in [
        ("\u{1b}[A", r#""\u{1b}[A""#),
        ("r", r#""r""#),
        ("ZIELONA", r#""ZIELONA""#),
        ("green", r#""green""#),
        ("c+++", r#""c+++""#),
        ("czerwony beer", r#""czerwony""#),
        ("d+ kto", r#""kto""#),
        ("a+ b g", r#""b g""#),
        ("discard any", r#""any""#),
        ("odrzuć ż", r#""ż""#),
        ("r+ x: try", r#""x: try""#),
        (&long, r#""a""#),
        (&long[2..], &format!("\"{}…\"", "ż".repeat(32))),
    ] {
        for (language, words) in [("en", "is not a"), ("pl", "to nie")] {
            let args = format!("--seats human,random --lang {language}");
            let played = PLAY.run(&args, format!("{typed}\n")).success();
            for out in [played, follow(language, &format!("{typed}\n")).0] {
                assert!(out.contains(&format!("\n{quoted} {words}")), "{typed}: {out}");
            }
        }
    }
    let out = Save::new().companion("--rules default", "2\n1\nd\nr\nr+ c\n").success();
    assert!(out.contains("\"d\" is not a turtle") && out.contains("\"c\" is not a card"), "{out}");
}

#[test]
fn a_line_that_is_no_move_points_to_help() {
    for (language, pointer) in [("en", "Type help for how"), ("pl", "Wpisz „pomoc”, by zobaczyć")]
    {
        let typed = "rules\nzasady\nback\nany+\nred-\n";
        let played = PLAY.run(&format!("--seats human,random --lang {language}"), typed).success();
        for out in [played, follow(language, typed).0] {
            assert_eq!(out.matches(pointer).count(), 3, "{out}");
        }
    }
}

#[test]
fn the_polish_opening_names_the_seats_in_polish() {
    let out = PLAY.run("--lang pl --seats human,search,search:50,greedy,random", "").success();
    let seats = "Gracze: 0 człowiek, 1 komputer, 2 komputer:50, 3 zachłanny, 4 losowy\n";
    assert!(out.contains(seats), "{out}");
}
