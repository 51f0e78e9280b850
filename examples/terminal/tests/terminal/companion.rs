//! `companion` follows a real table from what one seat types.

use serde_json::json;
use turtle_race::{Event, Player, Record, Rules};

use crate::{
    games::{random_record, rules},
    program::{COMPANION, run},
};

const SET_UP: &str = "2\n0\nred\nred+ red++ blue+ any+ last++\n";

fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    Vec::from_iter(items.into_iter().map(|item| item.to_string())).join(", ")
}

/// All that a person in this seat would type during this game.
fn typed(record: &Record, seat: Player) -> String {
    let (start, open) = (record.start().position(), record.start().rules().open_identities);
    let (everyone, own) = (list(start.seats.iter().map(|s| s.turtle)), &start.seats[seat.index()]);
    let known = if open { everyone.clone() } else { own.turtle.to_string() };
    let mut lines = vec![start.seats.len().to_string(), seat.0.to_string(), known, list(&own.hand)];
    for (turn, events) in record.turns().iter().zip(record.events()) {
        lines.push(turn.action.to_string());
        lines.extend(events.seen_by(seat).filter_map(|event| match event {
            Event::CardDrawn { card, .. } => card.map(|card| card.to_string()),
            Event::RaceFinished { .. } if !open => Some(everyone.clone()),
            _ => None,
        }));
    }
    lines.join("\n") + "\n"
}

fn follow(rules: Rules, input: &str) -> String {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, json!(rules).to_string()).unwrap();
    run(COMPANION.command("--rules").arg(file.path()), input).success()
}

#[test]
fn whole_games_are_followed_to_the_right_winner_with_each_reshuffle_announced() {
    let small =
        rules(json!({"deck": {"forward": 1, "any_forward": 6, "any_back": 3, "last_forward": 2}}));
    let open = rules(json!({"open_identities": true}));
    let mut reshuffles = 0;
    for (seed, rules) in (0..24).zip([Rules::default(), Rules::published(), small, open].repeat(6))
    {
        let players = 2 + seed / 4 % 4;
        let (record, seat) =
            (random_record(rules, players, 999, seed as u64), Player((seed % players) as u8));
        let out = follow(rules, &typed(&record, seat));

        let winners = Vec::from_iter(record.game().outcome().unwrap().winners());
        let ending = match winners[..] {
            [winner] => format!("\nSeat {} wins with", winner.0),
            _ => "all share the win".to_owned(),
        };
        assert!(out.contains(&ending) && !out.contains("No:"), "{out}");
        assert!(out.lines().all(|line| line.chars().count() <= 80), "{out}");
        let due = record.turns().iter().filter(|turn| turn.reshuffle.is_some()).count();
        assert_eq!(out.matches("Reshuffle now").count(), due);
        reshuffles += due;
    }
    assert!(reshuffles > 10);
}

#[test]
fn a_slip_gets_its_cause_and_the_same_question_again() {
    let clean = COMPANION.run("--rules default", format!("{SET_UP}red+\nred+\nblue+\n")).success();
    let input = "two\n6\n2\n2\n0\npink\nred\nred+\nred++ red++ red+ red+ red+\nred +,red++ blue+;any+ last++\n\
                 green+\nany+\nred+\nred++\nred+\nred++\nlast+ red\ndiscard blue+\nblue+\n";
    let out = COMPANION.run("--rules default", input).success();
    let mut rest = &out[..];
    for cause in [
        "Type a number",
        "2 to 5 players, not 6",
        "there is no seat 2",
        "\"pink\" is not a turtle",
        "the hand has 1 cards instead of 5",
        "the only red++ has been seen",
        "that card is not in your hand",
        "any+ needs a turtle",
        "the only red++ has been seen.\nWhich card did you draw?",
        "the only red++ has been seen.\nSeat 1 plays>",
        "the rearmost occupied space",
        "seat 1 cannot discard",
    ] {
        rest = rest.split_once(cause).unwrap_or_else(|| panic!("{cause}: {rest}")).1;
    }
    assert!(out.ends_with(&clean[clean.find("Seat 1: blue+").unwrap()..]), "{out}");
}

#[test]
fn undo_takes_back_a_turn_a_half_typed_turn_and_the_finish() {
    let ending = |input: &str| {
        let out = follow(rules(json!({"spaces": 3})), &format!("{SET_UP}{input}"));
        out[out.rfind("=====\n").unwrap()..].to_owned()
    };
    let (plain, won) = (ending("blue+\nred+\n"), ending("red++\nred blue\n"));
    assert!(won.contains("Seat 0 wins with [R] red. That is you!"), "{won}");
    assert!(ending("undo\n").contains("There is no turn to take back."));
    assert_eq!(ending("red+\nundo\nblue+\nred+\n"), plain);
    assert_eq!(ending("red+\nred-\ngreen+\nundo\ncofnij\nblue+\nred+\n"), plain);
    assert_eq!(ending("red++\nred green\nundo\nred++\nblue red\nred\nred blue\n"), won);
}

#[test]
fn undo_says_what_it_took_back() {
    let out = COMPANION
        .run("--rules default", format!("3\nundo\n{SET_UP}1\ngreen-\nany+ blue\nundo\nundo\n"))
        .success();
    for taken_back in [
        "Taken back:\n  How many players? 3\nHow many players?",
        "Taken back:\n  Seat 1 plays> any+ blue\n\n",
        "Taken back:\n  You play> red+\n  Which card did you draw? green-\n\n",
    ] {
        assert!(out.contains(taken_back), "{taken_back}: {out}");
    }
}

#[test]
fn it_speaks_polish_and_gives_advice() {
    let input = "2\n1\nżółty\nzolty+ zolty+ dowolny+ czerwony++ ostatni+\npodpowiedź\nczerwony++\n\
                 zielony+\nkto\npodpowiedz\nkoniec\nzielony+\n";
    let out = COMPANION.run("--lang pl --rules default", input).success();
    for part in [
        "To nie twój ruch.",
        "wszystkie karty czerwony++ (1) już widać",
        "Gracz 0\n  (C) czerwony",
        "Spróbuj: ",
    ] {
        assert!(out.contains(part), "{part}: {out}");
    }
    assert!(out.ends_with("Ty grasz> \n") && !out.contains("nie masz"), "{out}");
}

#[test]
fn rules_that_make_no_game_are_refused_at_once() {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, r#"{"spaces": 2}"#).unwrap();
    run(COMPANION.command("--rules").arg(file.path()), "").assert_refused("3 to 32 spaces, not 2");
}
