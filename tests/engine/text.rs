//! The text forms: what is printed, what is read, and what is refused.

use std::fmt::Display;

use serde_json::json;
use turtle_race::{
    Action, ActionError, Card, Event, ParseError, Player, Rules, Stack, Turtle, Turtle::*,
};

use crate::common::{action, all_actions, json, puzzle, random_record};

#[test]
fn turtles_and_cards_have_fixed_names_in_a_fixed_order() {
    let names = |names: &[String]| names.join(" ");
    assert_eq!(names(&Turtle::ALL.map(|t| t.to_string())), "red yellow green blue purple");
    assert_eq!(
        names(&Card::ALL.map(|card| card.to_string())),
        "red+ red++ red- yellow+ yellow++ yellow- green+ green++ green- blue+ blue++ blue- \
         purple+ purple++ purple- any+ any- last+ last++"
    );
    assert!(Card::ALL.is_sorted_by(|a, b| a < b) && Turtle::ALL.is_sorted_by(|a, b| a < b));
    assert!(Card::ALL.map(Card::index).into_iter().eq(0..19));
    assert!(Turtle::ALL.map(Turtle::index).into_iter().eq(0..5));
}

#[test]
fn every_value_is_padded_and_cut_as_its_text_would_be() {
    fn check(value: impl Display) {
        let text = value.to_string();
        assert_eq!(format!("{value:<14}|{value:ż^200}"), format!("{text:<14}|{text:ż^200}"));
        assert_eq!(format!("{value:>9.3}"), format!("{text:>9.3}"));
    }
    let game = puzzle(Rules::default(), &[(3, &[Blue, Red])], &[Red, Blue], &"red+ ".repeat(5));
    check(Red);
    check(Card::AnyBack);
    check(Player(1));
    check(game.board());
    game.board().stacks().for_each(check);
    all_actions().for_each(check);
    random_record(Rules::default(), 5, 999, 1).events().flatten().for_each(check);
}

#[test]
fn the_longest_event_is_shown_whole() {
    let (winners, turtles) = ([4; 5], [Purple; 5]);
    let outcome = json!({"winners": winners, "ranking": turtles, "identities": turtles});
    let event: Event =
        serde_json::from_value(json!({"race_finished": {"outcome": outcome}})).unwrap();
    assert_eq!(
        event.to_string(),
        format!("the race is over{}", "; seat 4 wins with purple".repeat(5))
    );
}

#[test]
fn every_action_reads_back_from_its_text() {
    for action in all_actions() {
        assert_eq!(action.to_string().parse(), Ok(action));
    }
}

#[test]
fn case_spaces_and_typographic_dashes_are_forgiven() {
    for (typed, meant) in [
        ("Red +", "red+"),
        (" RED + + \r\n", "red++"),
        ("red+ red", "red+"),
        ("red+ blue", "red+ blue"),
        ("red−", "red-"),
        ("any –blue", "any- blue"),
        ("last++\u{a0}Green", "last++ green"),
        ("Discard\tred -", "discard red-"),
    ] {
        assert_eq!(action(typed).to_string(), meant);
    }
    assert_eq!(" Purple\n".parse(), Ok(Purple));
}

#[test]
fn a_refusal_names_the_part_that_is_wrong() {
    let card = |text: &str| ParseError::UnknownCard(text.into());
    let turtle = |text: &str| ParseError::UnknownTurtle(text.into());
    for (typed, error) in [
        ("", card("")),
        ("red", card("red")),
        ("r ed+", card("r")),
        ("red+++", card("red+++")),
        ("red+-", card("red+-")),
        ("any++ blue", card("any++")),
        ("last- blue", card("last-")),
        ("discard", card("")),
        ("discardred-", card("discardred-")),
        ("discard red- red", card("red- red")),
        ("any+ pink", turtle("pink")),
        ("any+ blue red", turtle("blue red")),
        ("any+", ParseError::NeedsTurtle(Card::AnyForward)),
    ] {
        assert_eq!(typed.parse::<Action>(), Err(error), "{typed:?}");
    }
    assert!("last++".parse::<Action>().unwrap_err().to_string().contains("last++ needs a turtle"));
}

#[test]
fn quoted_input_is_escaped_and_cut_short() {
    let message =
        format!("\u{1b}[2J{}", "ż".repeat(999)).parse::<Turtle>().unwrap_err().to_string();
    assert!(message.starts_with(&format!("\"\\u{{1b}}[2J{}…\" is not a turtle", "ż".repeat(28))));
}

#[test]
fn events_read_as_plain_sentences() {
    let ranking = Turtle::ALL;
    for (event, text) in [
        (
            json!({"card_played": {"player": 0, "card": "any+", "turtle": "blue"}}),
            "seat 0 plays any+ blue",
        ),
        (json!({"card_discarded": {"player": 1, "card": "red-"}}), "seat 1 discards red-"),
        (
            json!({"turtles_moved": {"turtles": ["red"], "from": 0, "to": 2}}),
            "red moves from 0 to 2",
        ),
        (
            json!({"turtles_moved": {"turtles": ["red", "blue"], "from": 3, "to": 2, "onto": "green"}}),
            "red, blue move from 3 to 2, onto green",
        ),
        (json!({"reshuffled": {"cards": 43}}), "43 discards are reshuffled"),
        (json!({"card_drawn": {"player": 2, "card": null}}), "seat 2 draws a card"),
        (json!({"card_drawn": {"player": 2, "card": "last+"}}), "seat 2 draws last+"),
        (json!({"turn_started": {"player": 1, "turn": 7}}), "turn 7: seat 1 is to move"),
        (
            json!({"race_finished": {"outcome": {"winners": [1], "ranking": ranking, "identities": ["blue", "red"]}}}),
            "the race is over; seat 1 wins with red",
        ),
    ] {
        assert_eq!(serde_json::from_value::<Event>(event).unwrap().to_string(), text);
    }
}

#[test]
fn boards_stacks_and_sets_print_their_contents() {
    let game = puzzle(Rules::default(), &[(3, &[Blue, Red])], &[Red, Blue], &"red+ ".repeat(5));
    let board = game.board();
    assert_eq!(board.to_string(), "0: yellow, green, purple | 3: blue, red");
    assert_eq!(format!("{:?}", board.stack(3)), "[Blue, Red]");
    assert_eq!(format!("{:?}", game.legal_actions()), format!("{{{:?}}}", action("red+")));
    let mut stacks: [Stack; 3] = [3, 1, 0].map(|space| board.stack(space));
    stacks.sort();
    assert_eq!(stacks, [1, 0, 3].map(|space| board.stack(space)));
}

#[test]
fn a_refused_action_has_a_code_that_is_also_its_json() {
    use ActionError::*;
    let errors = [
        GameOver,
        NoSuchPlayer,
        NotYourTurn,
        CardNotInHand,
        WrongTurtle,
        NotLast,
        OnStart,
        MustPlay,
    ];
    assert_eq!(
        errors.map(ActionError::code).join(" "),
        "game_over no_such_player not_your_turn card_not_in_hand wrong_turtle not_last on_start must_play"
    );
    for error in errors {
        assert_eq!(json(&error), error.code());
        assert_eq!(serde_json::from_value(json!(error.code())).ok(), Some(error));
    }
}
