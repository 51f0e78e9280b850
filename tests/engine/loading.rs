//! Whatever is saved loads again, and whatever is invalid is refused with its cause.

use std::fmt::Debug;

use proptest::prelude::*;
use serde::{Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use turtle_race::{
    Action, ActionError, Actions, Board, Card, Deck, Event, Game, Observation, Outcome, Player,
    Position, Record, Rules, Seat, SetupError, Stack, StackWinner, Turn, Turtle, Viewer,
};

use crate::common::{self, deck, json, random_record, records, rng, rules_with, seeded, viewers};

fn assert_round_trip<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T) {
    let text = serde_json::to_string(value).unwrap();
    assert_eq!(&serde_json::from_str::<T>(&text).unwrap(), value);
    assert_eq!(&serde_json::from_reader::<_, T>(text.as_bytes()).unwrap(), value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
}

fn refusal<T: DeserializeOwned + Debug>(value: &Value) -> String {
    serde_json::from_str::<T>(&value.to_string()).unwrap_err().to_string()
}

/// Each row sets what a JSON pointer names, and expects a refusal that holds the given words.
fn assert_refusals<T: DeserializeOwned + Debug>(valid: &Value, rows: &[(&str, Value, &str)]) {
    for (pointer, value, words) in rows {
        let (parent, key) = pointer.rsplit_once('/').unwrap();
        let mut changed = valid.clone();
        match changed.pointer_mut(parent).unwrap() {
            Value::Array(list) => list[key.parse::<usize>().unwrap()] = value.clone(),
            object => object[key] = value.clone(),
        }
        let message = refusal::<T>(&changed);
        assert!(message.contains(words), "{pointer} = {value}: {message}");
    }
}

fn puzzle() -> Game {
    let (stacks, owners) = ([(3, &[Turtle::Green][..])], [Turtle::Red, Turtle::Blue]);
    common::puzzle(Rules::default(), &stacks, &owners, "red+ red+ red++ green- blue+")
}

proptest! {
    #![proptest_config(seeded(96))]

    #[test]
    fn everything_reachable_survives_json_and_postcard(record in records()) {
        let game = record.game();
        assert_round_trip(&record);
        assert_round_trip(&(game.clone(), game.position(), *game.rules(), *game.board()));
        assert_round_trip(&(game.legal_actions(), game.outcome(), record.turns().to_vec()));
        for viewer in viewers(game) {
            assert_round_trip(&(viewer, game.observe(viewer).unwrap()));
            assert_round_trip(&Vec::from_iter(record.events().flat_map(|e| e.seen_by(viewer))));
        }
    }
}

#[test]
fn every_action_survives_json_and_postcard() {
    common::all_actions().for_each(|action| assert_round_trip(&action));
}

#[test]
fn rules_are_refused_just_past_each_limit() {
    let deal = |rules, players| Game::new(rules, players, &mut rng(1)).err();
    let spaces = |spaces| rules_with(|rules| rules.spaces = spaces);
    let cards = |counts| rules_with(|rules| rules.deck = deck(counts));
    use SetupError::*;

    for players in [0, 1, 6, usize::MAX] {
        assert_eq!(deal(Rules::default(), players), Some(PlayerCount { players }));
    }
    assert_eq!(deal(spaces(2), 2), Some(TrackLength { spaces: 2 }));
    assert_eq!((deal(spaces(3), 2), deal(spaces(32), 5)), (None, None));
    assert_eq!(deal(spaces(33), 2), Some(TrackLength { spaces: 33 }));

    assert_eq!(deal(cards([6, 2, 2, 5, 3, 4, 2]), 2), None);
    assert_eq!(deal(cards([6, 2, 2, 5, 3, 4, 3]), 2), Some(DeckTooLarge { cards: 65 }));
    assert_eq!(deal(cards([255; 7]), 2), Some(DeckTooLarge { cards: 19 * 255 }));
    assert_eq!(deal(cards([3, 0, 0, 1, 0, 0, 0]), 3), None);
    assert_eq!(deal(cards([3, 0, 0, 0, 0, 0, 0]), 3), Some(DeckTooSmall { cards: 15, players: 3 }));
    assert_eq!(deal(cards([1, 1, 2, 1, 2, 1, 1]), 2), None);
    let tied = TooFewForwardCards { forward: 13, backward: 13 };
    assert_eq!(deal(cards([1, 1, 2, 1, 3, 1, 1]), 2), Some(tied));
}

#[test]
fn an_invalid_save_is_refused_with_its_cause_and_value() {
    assert_refusals::<Game>(
        &json(&puzzle()),
        &[
            ("/version", json!(2), "version 2 is not supported"),
            ("/seed", json!(7), "unknown field `seed`"),
            ("/seats/0/name", json!("Ala"), "unknown field `name`"),
            ("/rules/jokers", json!(1), "unknown field `jokers`"),
            ("/rules/deck/jokers", json!(1), "unknown field `jokers`"),
            ("/rules/spaces", json!(33), "3 to 32 spaces, not 33"),
            ("/rules/spaces", json!(300), "`300`, expected u8 at line 1"),
            ("/rules/deck/forward", json!(9), "at most 64 cards, not 72"),
            ("/rules/deck/back", json!(-1), "`-1`, expected u8"),
            ("/rules/stack_winner", json!("middle"), "\"middle\" is not an end of a stack"),
            ("/rules/stack_winner", json!(null), "null, expected `top` or `bottom`"),
            ("/rules/spaces", json!(11), "the board has 10 spaces, but the rules say 11"),
            ("/board/3", json!([]), "the green turtle is missing"),
            ("/board/4", json!(["green"]), "the green turtle is on the board twice"),
            ("/board/3/0", json!("pink"), "\"pink\" is not a turtle"),
            ("/board/3/0", json!(3), "`3`, expected the name of a turtle or a card"),
            ("/seats", json!([]), "2 to 5 players, not 0"),
            ("/seats/1/turtle", json!("red"), "share an identity: the red turtle"),
            ("/seats/1/hand", json!(["any+"]), "the hand of seat 1 has 1 cards instead of 5"),
            ("/discards", json!(["any-"]), "3 of any- instead of 2"),
            ("/draw_pile/0", json!("any-"), "4 of red+ instead of 5"),
            ("/current_player", json!(2), "no seat 2 in a game of 2 players"),
            ("/current_player", json!(256), "`256`, expected u8"),
        ],
    );
}

#[test]
fn an_invalid_record_is_refused_at_its_first_bad_turn() {
    assert_refusals::<Record>(
        &json(&random_record(rules_with(|rules| rules.spaces = 32), 5, 29, 2)),
        &[
            ("/version", json!(0), "version 0 is not supported"),
            ("/start/version", json!(2), "version 2 is not supported"),
            ("/names", json!([]), "unknown field `names`"),
            ("/turns/3/time", json!(1), "unknown field `time`"),
            ("/turns/3/action/play/fast", json!(1), "unknown field `fast`"),
            ("/turns/3/number", json!(9), "turn 9 is out of sequence: turn 3 comes next"),
            ("/turns/3/player", json!(4), "turn 3 is illegal (seat 4, "),
            ("/turns/3/reshuffle", json!([]), "turn 3 has a reshuffle"),
            ("/turns/27/reshuffle", json!(null), "turn 27 draws from an empty pile"),
            ("/turns/27/reshuffle", json!([]), "the reshuffle in turn 27 has 0 of red+"),
        ],
    );
}

#[test]
fn an_observation_loads_only_if_some_game_gives_it() {
    let finished =
        json(&random_record(Rules::default(), 2, 999, 1).game().observe(Player(0)).unwrap());
    assert_refusals::<Observation>(
        &json(&puzzle().observe(Player(0)).unwrap()),
        &[
            ("/rules/spaces", json!(11), "the board has 10 spaces"),
            ("/rules/deck/forward", json!(255), "at most 64 cards"),
            ("/board", json!([]), "3 to 32 spaces, not 0"),
            ("/viewer", json!(2), "wrong viewer: there is no seat 2"),
            ("/viewer", json!(null), "the size of a spectator's hand is 5"),
            ("/current_player", json!(9), "no seat 9"),
            ("/current_player", json!(null), "current_player is None"),
            ("/current_player", json!(1), "legal_actions is [\"red+\", "),
            ("/identities", json!(["red"]), "2 to 5 players, not 1"),
            ("/identities/0", json!(null), "identities is [None, None]"),
            ("/identities/1", json!("blue"), "identities is [Some(Red), Some(Blue)]"),
            ("/rules/open_identities", json!(true), "identities is [Some(Red), None]"),
            ("/hand", json!(["red+"]), "has 1 cards instead of 5"),
            ("/hand/0", json!("red++"), "2 of red++ instead of 1"),
            ("/hand_sizes", json!([5, 5, 5]), "the length of hand_sizes is 3"),
            ("/hand_sizes/1", json!(4), "hand_sizes is [5, 4]"),
            ("/draw_pile_size", json!(41), "draw_pile_size is 41"),
            ("/discards", json!(vec!["any+"; 99]), "99 of any+ instead of 5"),
            ("/legal_actions", json!([]), "legal_actions is []"),
            ("/outcome", finished["outcome"].clone(), "an outcome, but no turtle has finished"),
        ],
    );
    assert_refusals::<Observation>(
        &finished,
        &[
            (
                "/outcome/winners",
                json!([0, 1]),
                "the outcome has the winners \"seat 0, seat 1\", but",
            ),
            (
                "/outcome/ranking",
                json!(vec!["red"; 5]),
                "the ranking \"red, red, red, red, red\", but",
            ),
            ("/outcome/identities", json!(["red"]), "the identities \"red\", but the rest of"),
            ("/outcome", json!(null), "a turtle has finished, but there is no outcome"),
            ("/outcome/turns", json!(1), "the outcome's number of turns is 1, but"),
            ("/current_player", json!(0), "current_player is Some("),
            ("/hand_sizes", json!([4, 4]), "hand"),
        ],
    );
}

#[test]
fn a_save_loads_in_any_key_order() {
    let record = random_record(Rules::default(), 2, 3, 1);
    let sorted = json(&record).to_string();
    assert!(sorted.starts_with(r#"{"start":{"board":"#) && sorted.ends_with(r#""version":1}"#));
    assert_eq!(serde_json::from_str::<Record>(&sorted).unwrap(), record);
}

#[test]
fn a_newer_save_is_refused_for_its_version_and_not_for_its_changes() {
    let record = random_record(Rules::default(), 2, 3, 1);
    for written in [serde_json::to_string(&record), serde_json::to_string(record.game())] {
        assert!(written.unwrap().starts_with(r#"{"version":1,"#));
    }
    for change in
        [r#""aliases": []"#, r#""rules": {"jokers": 1}"#, r#""start": 7"#, r#""turn": {}"#]
    {
        let text = format!(r#"{{"version": 2, {change}}}"#);
        let errors = [
            serde_json::from_str::<Game>(&text).err(),
            serde_json::from_str::<Record>(&text).err(),
        ];
        for error in errors.map(|error| error.unwrap().to_string()) {
            assert!(error.starts_with("version 2 is not supported"), "{text}: {error}");
        }
    }

    assert!(refusal::<Game>(&json!({})).starts_with("missing field `version`"));
    assert!(refusal::<Game>(&json(&puzzle().position())).starts_with("missing field `version`"));
    assert!(refusal::<Record>(&json!(7)).contains("expected a record"));
    let twice = serde_json::to_string(&puzzle()).unwrap().replacen("{", r#"{"version": 1, "#, 1);
    assert!(serde_json::from_str::<Game>(&twice).unwrap_err().to_string().contains("`version`"));
}

#[test]
fn a_list_loads_in_place_of_an_object_only_if_it_has_every_field() {
    let whole = json!([12, "bottom", true, [6, 1, 2, 4, 3, 0, 5]]);
    let expected = rules_with(|rules| {
        rules.spaces = 12;
        rules.stack_winner = StackWinner::Bottom;
        rules.open_identities = true;
        rules.deck = deck([6, 1, 2, 4, 3, 0, 5]);
    });
    assert_eq!(serde_json::from_value(whole).ok(), Some(expected));

    let short_deck = "the list is too short: give all of `forward`, `forward_two`, `back`, ";
    for length in 0..7 {
        assert!(refusal::<Rules>(&json!({"deck": vec![2; length]})).starts_with(short_deck));
    }
    assert_refusals::<Game>(
        &json(&puzzle()),
        &[
            ("/rules", json!([]), "the list is too short: give all of `spaces`, "),
            ("/rules", json!([10, "top", false]), "the list is too short"),
            ("/rules/deck", json!([5, 1, 2, 5, 2, 3, 2, 1]), "the list is too long"),
            ("/rules/deck", json!(52), "expected a deck"),
            ("/seats/0", json!(["red"]), "invalid length 1"),
        ],
    );
    assert!(refusal::<Game>(&json!([2, "new"])).starts_with("version 2 is not supported"));
}

#[test]
fn an_error_in_a_save_as_it_was_written_keeps_its_line() {
    let text = serde_json::to_string_pretty(&puzzle()).unwrap();
    let error = serde_json::from_str::<Game>(&text.replace(r#""spaces": 10"#, r#""spaces": 300"#));
    assert_eq!(error.unwrap_err().line(), 4);
}

#[test]
fn a_set_of_actions_loads_only_if_one_hand_could_give_it() {
    let list = |texts: &[&str]| json(&Vec::from_iter(texts.iter().map(|t| common::action(t))));
    for texts in [
        &["red+ blue"][..],
        &["red+", "discard red-"],
        &["red+", "red++", "red-", "any+ red", "any- red", "last+ red"],
    ] {
        assert!(refusal::<Actions>(&list(texts)).contains("no hand has these"));
    }
    assert!(refusal::<Stack>(&json!(vec!["red"; 6])).contains("6 items where 5 fit"));
}

#[test]
fn order_spelling_and_missing_options_do_not_matter() {
    let mut save = json(&puzzle());
    save["rules"] = json!({"deck": {"back": 2}, "stack_winner": " Top"});
    save["board"][0] = json!(["purple", "Blue", " YELLOW ", "red"]);
    save["seats"][0]["hand"] = json!(["blue+", "green−", "Red + +", "red+", "red+"]);
    assert_eq!(serde_json::from_value(save).ok(), Some(puzzle()));
    assert_eq!(serde_json::from_value(json!("BOTTOM")).ok(), Some(StackWinner::Bottom));
}

#[test]
fn observations_and_events_ignore_unknown_fields_of_their_own() {
    let view = puzzle().observe(Player(0)).unwrap();
    let mut newer = json(&view);
    newer["clock"] = json!(30);
    assert_eq!(serde_json::from_value(newer).ok(), Some(view));
    let event = json!({"reshuffled": {"cards": 200, "by": "hand"}});
    assert_eq!(serde_json::from_value(event).ok(), Some(Event::Reshuffled { cards: 200 }));
}

#[test]
fn a_wrong_name_is_quoted_short_and_escaped() {
    let text = json!(format!("\u{1b}[2J\n{}", "x".repeat(9_999)));
    for message in [refusal::<Card>(&text), refusal::<Turtle>(&text), refusal::<StackWinner>(&text)]
    {
        assert!(message.starts_with(r#""\u{1b}[2J\nxxx"#) && message.len() < 200, "{message}");
    }
}

#[test]
fn no_refusal_names_a_private_form() {
    fn check<T: DeserializeOwned + Debug>() {
        for value in [json!("?"), json!({"?": 1}), json!([["?"]])] {
            let message = refusal::<T>(&value);
            assert!(!message.contains("Form"), "{message}");
        }
    }
    macro_rules! check_each { ($($type:ty),+) => { $(check::<$type>();)+ } }
    check_each!(Game, Record, Observation, Position, Seat, Turn, Event, Outcome, Action, Actions);
    check_each!(ActionError, Board, Stack, Card, Turtle, Player, Viewer, StackWinner, Rules, Deck);
}

#[test]
fn a_formats_own_errors_keep_their_kind() {
    let text = json(&puzzle()).to_string();
    assert!(serde_json::from_str::<Game>(&text[..100]).unwrap_err().is_eof());
    let bytes = postcard::to_allocvec(&puzzle()).unwrap();
    assert_eq!(
        postcard::from_bytes::<Game>(&bytes[..100]),
        Err(postcard::Error::DeserializeUnexpectedEnd)
    );
}
