//! A view that refuses says why, in words that a person can act on.

use serde_json::json;
use turtle_race::{
    ActionError, Event, Game, Observation, Player, Position, Rules, Shown,
    Turtle::{self, *},
    ViewError, Viewer,
};

use crate::common::{
    action, cards, deck, json, json_without_turns, play_on, puzzle, random_record, rng, rules_with,
};

const HAND: &str = "red+ red++ red- red- any+";

fn refusal(view: &Observation, played: &str, shown: Shown<'_>) -> String {
    view.clone().witness(action(played), shown).err().unwrap().to_string()
}

fn view(game: &Game, seat: u8) -> Observation {
    game.observe(Player(seat)).unwrap()
}

fn drawn(card: &str) -> Shown<'static> {
    Shown::Drawn(card.parse().unwrap())
}

#[test]
fn an_impossible_opening_is_refused_with_its_cause() {
    let (secret, open) = (Rules::default(), rules_with(|rules| rules.open_identities = true));
    let few = rules_with(|rules| rules.deck = deck([4, 0, 1, 3, 0, 0, 0]));
    let (me, own): (Viewer, &[Option<Turtle>]) = (Player(0).into(), &[Some(Red), None]);
    for (rules, viewer, identities, hand, message) in [
        (secret, me, &own[..1], HAND, "a game takes 2 to 5 players, not 1"),
        (secret, me, &[None; 300], HAND, "a game takes 2 to 5 players, not 300"),
        (secret, Player(2).into(), own, HAND, "there is no seat 2 in a game of 2 players"),
        (secret, me, own, "red+", "the hand has 1 cards instead of 5"),
        (secret, me, own, &"red+ ".repeat(6), "the hand has 6 cards instead of 5"),
        (secret, Viewer::Spectator, &[None; 2], HAND, "the hand has 5 cards instead of 0"),
        (secret, me, own, "red+ red+ red+ red++ red++", "the only red++ has been seen"),
        (secret, me, own, "red- red- red- red+ red+", "both red- have been seen"),
        (few, me, own, "any+ any+ any+ any+ red+", "all three any+ have been seen"),
        (few, me, own, &"red+ ".repeat(5), "all four red+ have been seen"),
        (few, me, own, HAND, "the deck has no red++"),
        (secret, me, &[None, None], HAND, "the turtle of seat 0 is not given"),
        (open, me, own, HAND, "the turtle of seat 1 is not given"),
        (secret, me, &[Some(Red), Some(Blue)], HAND, "the turtle of seat 1 is a secret"),
        (open, me, &[Some(Red), Some(Red)], HAND, "two seats cannot both own the red turtle"),
    ] {
        let error = Observation::opening(rules, viewer, identities, &cards(hand)).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn an_impossible_card_or_draw_is_refused_with_its_cause() {
    let game = puzzle(Rules::default(), &[(3, &[Red, Yellow, Green, Blue])], &[Red, Blue], HAND);
    let (mine, theirs) = (view(&game, 0), view(&game, 1));
    for (view, played, shown, message) in [
        (&mine, "blue+", drawn("red+"), "that card is not in your hand"),
        (&mine, "discard red-", drawn("red+"), "you may discard only when none"),
        (&mine, "red+", Shown::Nothing, "you drew a card: which?"),
        (&mine, "red++", drawn("red++"), "the only red++ has been seen"),
        (&mine, "red+", Shown::Identities(&[Red, Blue]), "nobody shows their turtle yet"),
        (&theirs, "red+", drawn("red+"), "you draw no card in this turn"),
        (&theirs, "last+ purple", Shown::Nothing, "all three last+ have been seen"),
        (&theirs, "red+ blue", Shown::Nothing, "a coloured card moves only"),
        (&theirs, "purple-", Shown::Nothing, "a turtle on the start cannot move back"),
        (&theirs, "discard purple-", Shown::Nothing, "seat 0 cannot discard: they must hold"),
    ] {
        let error = refusal(view, played, shown);
        assert!(error.starts_with(message), "{played}: {error}");
    }
}

#[test]
fn only_a_discard_can_be_drawn_from_a_reshuffle() {
    let rules = rules_with(|rules| (rules.spaces, rules.deck) = (32, deck([0, 0, 0, 10, 0, 0, 1])));
    let mut view = Observation::opening(
        rules,
        Player(1),
        &[None, Some(Red)],
        &cards("any+ any+ any+ any+ last++"),
    )
    .unwrap();
    assert_eq!(view.witness(action("any+ red"), Shown::Nothing).unwrap().count(), 4);
    assert!(refusal(&view, "any+ red", drawn("last++")).starts_with("last++ cannot be drawn"));
    let events = Vec::from_iter(view.witness(action("last++ blue"), drawn("last++")).unwrap());
    assert_eq!(events[2], Event::Reshuffled { cards: 2 });

    let all = turtle_race::ViewError::AllSeen { card: "any+".parse().unwrap(), copies: 10 };
    assert_eq!(all.to_string(), "all 10 any+ have been seen");
}

#[test]
fn an_impossible_finish_is_refused_with_its_cause() {
    let mut view = view(&puzzle(Rules::default(), &[(8, &[Red])], &[Red, Blue, Green], HAND), 0);
    for (shown, message) in [
        (Shown::Nothing, "that ends the race: who owns which turtle?"),
        (drawn("red+"), "you draw no card in this turn"),
        (Shown::Identities(&[Red; 9]), "each of the 3 seats shows one turtle, but 9 are given"),
        (Shown::Identities(&[Blue, Red, Green]), "seat 0 owns the red turtle, not the blue one"),
        (Shown::Identities(&[Red, Blue, Blue]), "two seats cannot both own the blue turtle"),
    ] {
        assert_eq!(refusal(&view, "red+", shown), message);
    }
    let events = Vec::from_iter(
        view.witness(action("red+"), Shown::Identities(&[Red, Blue, Green])).unwrap(),
    );
    assert_eq!(refusal(&view, "red++", Shown::Nothing), "the race is over");
    assert_eq!(view.advance(&events[1..]).unwrap_err().to_string(), "the race is over");
}

#[test]
fn turtles_that_are_open_need_not_be_shown_at_the_finish() {
    let open = rules_with(|rules| rules.open_identities = true);
    let mut view = view(&puzzle(open, &[(8, &[Red])], &[Red, Blue], HAND), 1);
    assert_eq!(view.witness(action("red+"), Shown::Nothing).map(Iterator::count), Ok(3));
    assert_eq!(view.outcome().map(|outcome| outcome.share(Player(0))), Some(1.0));
}

#[test]
fn damaged_events_are_refused_with_the_number_of_their_turn() {
    let record = random_record(Rules::default(), 3, 12, 1);
    let turn = |n| Vec::from_iter(record.events_since(n).next().unwrap().seen_by(Player(0)));
    let refusal =
        |events: &[Event]| view(record.at(7).unwrap(), 0).advance(events).unwrap_err().to_string();
    assert_eq!(refusal(&turn(8)), "turn 7 is missing");
    assert_eq!(refusal(&[turn(7), turn(11)].concat()), "turn 8 is missing");
    assert_eq!(refusal(&turn(5)), "turn 5 has been followed already");
    assert!(refusal(&turn(7)[1..]).starts_with("turn 7 is not whole"));
    assert!(refusal(&[&turn(7)[..3], &turn(8)].concat()).starts_with("turn 7 is not whole"));

    let mut events = turn(7);
    events[2] = Event::Reshuffled { cards: 3 };
    let message = "turn 7 has \"3 discards are reshuffled\" where \"seat 1 draws a card\" is due";
    assert_eq!(refusal(&events), message);
}

#[test]
fn a_finish_that_fits_the_view_is_refused_if_its_number_does_not() {
    let at = |turn| {
        let game = puzzle(Rules::default(), &[(8, &[Red])], &[Red, Blue], HAND);
        Game::try_from(Position { turn, ..game.position() }).unwrap()
    };
    let finish = Vec::from_iter(at(20).apply(Player(0), action("red+"), &mut rng(0)).unwrap());
    for turn in [18, 22] {
        assert_eq!(view(&at(turn), 1).advance(&finish), Err(ViewError::MissingTurn(turn)));
    }
    assert_eq!(view(&at(20), 1).advance(&finish), Ok(()));
}

#[test]
fn an_altered_outcome_is_refused_with_the_part_that_differs() {
    let game = puzzle(Rules::default(), &[(8, &[Red]), (2, &[Blue])], &[Red, Blue], HAND);
    let finish =
        Vec::from_iter(game.clone().apply(Player(0), action("red+"), &mut rng(0)).unwrap());
    for (part, altered, message) in [
        (
            "ranking",
            json!(["red", "green", "yellow", "blue", "purple"]),
            "turn 0 has an outcome with the ranking \"red, green, yellow, blue, purple\" \
             where \"red, blue, yellow, green, purple\" is due",
        ),
        (
            "winners",
            json!([1]),
            "turn 0 has an outcome with the winners \"seat 1\" where \"seat 0\" is due",
        ),
    ] {
        let mut events = json(&finish);
        events[2]["race_finished"]["outcome"][part] = altered;
        let events: Vec<Event> = serde_json::from_value(events).unwrap();
        assert_eq!(view(&game, 1).advance(&events).unwrap_err().to_string(), message);
    }
}

#[test]
fn an_outcome_shows_its_number_of_turns() {
    let record = random_record(Rules::default(), 2, 1_000, 1);
    let shown = format!("{:?}", record.game().outcome().unwrap());
    assert!(shown.ends_with(&format!("turns: Some({}) }}", record.game().turn())), "{shown}");
}

#[test]
fn a_finished_view_knows_a_repeated_turn_wherever_the_events_give_its_number() {
    let record = random_record(Rules::default(), 2, 1_000, 1);
    let turns = Vec::from_iter(record.events().map(|turn| Vec::from_iter(turn.seen_by(Player(0)))));
    let mut finished = view(record.game(), 0);
    for (number, events) in (0..).zip(&turns) {
        assert_eq!(finished.advance(events), Err(ViewError::RepeatedTurn(number)));
    }

    let is_over = Err(ViewError::Illegal(ActionError::GameOver));
    let unnumbered: Vec<Event> = serde_json::from_value(json_without_turns(&turns.last())).unwrap();
    assert_eq!(finished.advance(&unnumbered), is_over);
    let mut later = turns[0].clone();
    later[3] = Event::TurnStarted { player: Player(1), turn: finished.turn() + 1 };
    assert_eq!(finished.advance(&later), is_over);
}

#[test]
fn the_public_events_of_ones_own_turn_are_refused_with_the_way_to_get_the_right_ones() {
    let record = random_record(Rules::default(), 2, 1, 1);
    let public = Vec::from_iter(record.events().flatten());
    let error = view(record.start(), 0).advance(&public).unwrap_err();
    assert!(error.to_string().contains("`advance` needs the seat's own events"), "{error}");
}

#[test]
fn a_view_follows_past_the_last_turn_number() {
    let mut position = random_record(Rules::default(), 2, 0, 1).game().position();
    position.turn = u32::MAX - 1;
    let record = play_on(Game::try_from(position).unwrap(), 3, 1);
    let mut followed = view(record.start(), 0);
    followed.advance(&Vec::from_iter(record.events().flat_map(|e| e.seen_by(Player(0))))).unwrap();
    assert_eq!(followed, view(record.game(), 0));
}
