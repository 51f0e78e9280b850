//! `companion` takes its rules from the flag, the save or the user, and never guesses them.

use crate::{
    games::GOLDEN_RECORD,
    program::{COMPANION, run},
    save::Save,
};

const QUESTION: &str = "top or bottom?";
const OPENING: &str = "2\n0\nred\nred+ red+ red+ red+ red+\n";
/// Blue climbs onto red, which then carries it to the last space before the finish.
const RACE: &str = "red+\nany+\nblue+\nred+\nany+\nred++\nred+\nany+\nany+ red\n\
                    red+\ngreen+\nany+ red\n";
const FINISH: &str = "any+ red\nred blue\n";
const TOP_WINS: &str = "Seat 1 wins with (B) blue.";
const BOTTOM_WINS: &str = "Seat 0 wins with [R] red.";

#[test]
fn the_first_question_has_no_default_and_names_the_rule_in_the_box() {
    for (language, answer, line) in [
        ("en", "top", "top"),
        ("en", "Bottom.", "bottom"),
        ("pl", "górny", "top"),
        ("pl", "gora", "top"),
        ("pl", "wierzch", "top"),
        ("pl", "dolna", "bottom"),
        ("pl", "dół", "bottom"),
        ("pl", "SPÓD", "bottom"),
    ] {
        let save = Save::new();
        let typed = format!("\n2\nb\nd\ndomyślny\ntop or bottom\n{answer}\n3\n");
        save.companion(&format!("--lang {language}"), &typed).success();
        assert_eq!(save.text(), format!("{line}\n3\n"));
    }
    let out = COMPANION.run("", "").success();
    assert!(out.contains("the box give the win to its bottom turtle") && out.contains(QUESTION));
}

#[test]
fn each_name_that_it_prints_for_an_end_of_a_stack_can_be_typed_back() {
    let english = ["top", "top turtle", "its top turtle", "bottom", "its bottom turtle"];
    let polish =
        ["z wierzchu", "żółw z wierzchu", "„górny”", "ze spodu", "żółw ze spodu", "żółw dolny"];
    for (language, names) in [("en", &english[..]), ("pl", &polish[..])] {
        let args = format!("--lang {language}");
        let printed = COMPANION.run(&args, "?!\ntop\nundo\nbottom\n").success();
        for (n, name) in names.iter().enumerate() {
            assert!(printed.contains(name), "{name} is not in {printed}");
            let save = Save::new();
            save.companion(&args, &format!("nie z wierzchu\nz\nturtle\n{name}\n")).success();
            assert_eq!(save.text(), if n < 3 { "top\n" } else { "bottom\n" }, "{name}");
        }
    }
}

#[test]
fn a_resumed_game_has_the_winner_of_the_rules_that_it_began_with() {
    for (args, answer, winner) in [
        ("--rules published", "", BOTTOM_WINS),
        ("--rules default", "", TOP_WINS),
        ("", "bottom\n", BOTTOM_WINS),
        ("", "top\n", TOP_WINS),
    ] {
        let save = Save::new();
        save.companion(args, &format!("{answer}{OPENING}{RACE}")).success();
        assert!(save.text().ends_with(RACE));
        let out = save.companion("", FINISH).success();
        assert!(out.contains(winner) && !out.contains(QUESTION), "{out}");
    }
}

#[test]
fn a_save_holds_the_rules_of_a_file() {
    let rules = Save::holding("// short\n{spaces: 3,\nstack_winner: 'bottom'}");
    let save = Save::new();
    let with_file = |typed: &str| {
        let mut command = COMPANION.command("--rules");
        run(command.arg(&rules.path).arg("--save").arg(&save.path), typed).success()
    };
    with_file(OPENING);
    with_file("red+\nany+\nblue+\n");
    assert!(save.companion("", FINISH).success().contains(BOTTOM_WINS));
    save.companion("--rules published", "").assert_refused("Its rules are {\"spaces\":3,");
}

#[test]
fn the_golden_saves_that_hold_their_rules_are_followed_to_their_winners() {
    for (golden, winner) in [
        (include_str!("companion-v2.txt"), BOTTOM_WINS),
        (include_str!("companion-v2-rules.txt"), "Seat 1 wins with [G] green."),
    ] {
        for text in [golden.to_owned(), format!("\u{feff}\n{golden}").replace('\n', " \r\n")] {
            let save = Save::holding(&text);
            assert!(save.companion("", "").success().contains(winner));
            assert_eq!(save.text(), text);
        }
    }
}

#[test]
fn rules_that_contradict_the_save_are_refused_and_change_nothing() {
    let text = format!("bottom\n{OPENING}");
    let save = Save::holding(&text);
    let run = save.companion("--rules default", "red+\n");
    run.assert_refused("--rules contradicts the game saved in");
    assert_eq!((save.text(), run.out), (text, String::new()));
    save.companion("--rules published", "red+\n").success();
}

#[test]
fn a_save_of_version_1_takes_its_rules_from_the_flag_or_the_question() {
    let old = format!("{OPENING}{RACE}");
    for (args, answer) in [("--rules published", ""), ("", "\n2\nbottom\n")] {
        let save = Save::holding(&old);
        assert!(save.companion(args, &format!("{answer}{FINISH}")).success().contains(BOTTOM_WINS));
        assert_eq!(save.text(), format!("bottom\n{old}{FINISH}"));
    }

    let save = Save::holding(&old);
    let unanswered = save.companion("", FINISH).success();
    assert!(unanswered.contains(QUESTION) && !unanswered.contains("wins with"), "{unanswered}");
    assert!(save.companion("--rules published", "").success().ends_with(" --rules published\n"));
    assert_eq!(save.text(), old);
    save.companion("", "top\n").success();
    assert_eq!(save.text(), format!("top\n{old}"));
}

#[test]
fn a_save_of_version_1_takes_no_rules_that_it_does_not_fit() {
    let open_identities = OPENING.replace("\nred\n", "\nred blue\n");
    let save = Save::holding(&open_identities);
    save.companion("", "top\n").assert_refused("under these rules: line 3 does not fit");
    assert_eq!(save.text(), open_identities);
}

#[test]
fn undo_takes_back_the_answer_about_the_rules_but_not_the_flag() {
    for (args, typed, text) in [
        ("", "top\n3\nundo\n2\n", "top\n2\n"),
        ("", "top\n3\nundo\nundo\nbottom\n2\n", "bottom\n2\n"),
        ("--rules default", "3\nundo\nundo\nbottom\n2\n", "top\n2\n"),
    ] {
        let save = Save::new();
        save.companion(args, typed).success();
        assert_eq!(save.text(), text);
    }
}

#[test]
fn a_save_of_another_command_is_refused_with_the_command_that_opens_it() {
    for text in [
        include_str!("companion-v1.txt"),
        include_str!("companion-v2.txt"),
        include_str!("companion-v2-rules.txt"),
    ] {
        let save = Save::holding(text);
        for run in [save.play("--seats human,random", "1\n"), save.replay("")] {
            run.assert_refused("open it with `companion --save`");
        }
        assert_eq!(save.text(), text);
    }
    let save = Save::holding(GOLDEN_RECORD);
    save.companion("", "top\n").assert_refused("`play --save` or `replay`");
    assert_eq!(save.text(), GOLDEN_RECORD);
}
