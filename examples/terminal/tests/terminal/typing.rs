//! What people type at a real table is understood, and a wrong word is not guessed at.

use crate::save::Save;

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
