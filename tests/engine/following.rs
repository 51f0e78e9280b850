//! A view, advanced by its viewer's events, equals the host's next view. What the view proves
//! impossible is refused and changes nothing, and all else is accepted.

use proptest::{prelude::*, strategy::ValueTree, test_runner::TestRunner};
use serde_json::{Value, json};
use turtle_race::{
    Action, Card, Event, Game, Observation, Record, Shown, Turtle, ViewError, Viewer,
};

use crate::{
    common::{
        self, all_actions, deck, json, random_record, rng, rules_with, seeded, steps, tables,
        viewers,
    },
    model::Track,
};

/// Any games, and some with a forced discard, which is otherwise rare.
fn records() -> impl Strategy<Value = Record> {
    let rules = rules_with(|rules| rules.deck = deck([0, 1, 3, 8, 2, 3, 2]));
    let stuck = (2..=5usize, 1..40usize, any::<u32>()).prop_map(move |(players, turns, seed)| {
        let mut records = (seed.into()..).map(|seed| random_record(rules, players, turns, seed));
        records
            .find(|r| r.turns().iter().any(|t| matches!(t.action, Action::Discard { .. })))
            .unwrap()
    });
    prop_oneof![3 => common::records(), 1 => stuck]
}

/// The end of a game, or its start, where most cards are unplayable.
fn games() -> impl Strategy<Value = Game> {
    (records(), any::<bool>())
        .prop_map(|(r, early)| if early { r.start() } else { r.game() }.clone())
}

/// A viewer's view before each turn, with their version of that turn.
fn turns(record: &Record, viewer: Viewer) -> impl Iterator<Item = (Observation, Vec<Event>)> {
    let views = steps(record).map(move |(game, _)| game.observe(viewer).unwrap());
    views.zip(record.events().map(move |events| events.seen_by(viewer).collect()))
}

fn owners(game: &Game) -> Vec<Turtle> {
    game.position().seats.iter().map(|seat| seat.turtle).collect()
}

/// Whether the events are accepted. If they are not, the view must be untouched.
fn accepts(view: &Observation, events: &[Event]) -> bool {
    let mut copy = view.clone();
    let accepted = copy.advance(events).is_ok();
    assert!(accepted || copy == *view);
    accepted
}

/// Whether some game that gives this view allows the action, by counting cards on the plain model.
fn is_possible(view: &Observation, action: Action) -> bool {
    let (track, unseen) = (Track::of(view.board()), Vec::from_iter(view.unseen_cards()));
    let Some(mover) = view.current_player() else { return false };
    let alone = |card| track.legal_actions(&[card]);
    let is_unplayable = |&&card: &&Card| alone(card) == [Action::Discard { card }];
    let could_hold = unseen.contains(&action.card()) && alone(action.card()).contains(&action);
    match action {
        _ if view.viewer() == mover.into() => track.legal_actions(view.hand()).contains(&action),
        Action::Play { .. } => could_hold,
        Action::Discard { .. } => could_hold && unseen.iter().filter(is_unplayable).count() >= 5,
    }
}

/// Each way to change one number or name in an event, with the name of its field.
fn alterations(value: &Value, field: &str) -> Vec<(String, Value)> {
    let with = |key: &dyn Fn(&mut Value) -> &mut Value, (field, new)| {
        let mut copy = value.clone();
        *key(&mut copy) = new;
        (field, copy)
    };
    let others = match value {
        Value::Object(fields) => {
            let each = fields.iter().flat_map(|(key, old)| {
                alterations(old, key).into_iter().map(move |new| with(&|v| &mut v[key], new))
            });
            return each.collect();
        }
        Value::Array(list) => {
            let each = list.iter().enumerate().flat_map(|(n, old)| {
                alterations(old, field).into_iter().map(move |new| with(&|v| &mut v[n], new))
            });
            return each.chain([(field.to_owned(), json!(list[1..]))]).collect();
        }
        Value::Number(n) => vec![json!(n.as_i64().unwrap() + 1), json!(n.as_i64().unwrap() - 1)],
        _ => vec![json!(null), json!("red"), json!("blue"), json!("any+"), json!("red-")],
    };
    others.into_iter().filter(|new| new != value).map(|new| (field.to_owned(), new)).collect()
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn the_opening_is_the_hosts_first_view((rules, players) in tables(), seed: u64) {
        let game = Game::new(rules, players, &mut rng(seed)).unwrap();
        for viewer in viewers(&game) {
            let view = game.observe(viewer).unwrap();
            let reversed = Vec::from_iter(view.hand().iter().rev().copied());
            prop_assert_eq!(Observation::opening(rules, viewer, view.identities(), &reversed), Ok(view));
        }
    }

    #[test]
    fn a_view_advanced_by_its_events_is_the_hosts_next_view(record in records()) {
        for viewer in viewers(record.game()) {
            let first = record.start().observe(viewer).unwrap();
            let mut view = first.clone();
            for ((_, events), (_, next)) in turns(&record, viewer).zip(steps(&record)) {
                prop_assert_eq!(view.advance(&events), Ok(()));
                prop_assert_eq!(&view, &next.observe(viewer).unwrap());
            }
            let mut at_once = first;
            prop_assert_eq!(at_once.advance(&record.history(viewer, u32::MAX)), Ok(()));
            prop_assert_eq!(at_once.advance(&[]), Ok(()));
            prop_assert_eq!(at_once, view);
        }
    }

    #[test]
    fn witnessing_a_turn_gives_the_hosts_events(record in records()) {
        let owners = owners(record.game());
        for viewer in viewers(record.game()) {
            for ((mut view, events), turn) in turns(&record, viewer).zip(record.turns()) {
                let shown = events.iter().find_map(|event| match *event {
                    Event::CardDrawn { card, .. } => card.map(Shown::Drawn),
                    Event::RaceFinished { .. } => Some(Shown::Identities(&owners)),
                    _ => None,
                });
                let witnessed = view.witness(turn.action, shown.unwrap_or(Shown::Nothing));
                prop_assert_eq!(witnessed.map(Vec::from_iter), Ok(events));
                prop_assert_eq!(Ok(view), record.at(turn.number + 1).unwrap().observe(viewer));
            }
        }
    }

    #[test]
    fn exactly_the_possible_turns_are_witnessed(game in games()) {
        let owners = owners(&game);
        let showings = Card::ALL.map(Shown::Drawn).into_iter().chain([Shown::Nothing, Shown::Identities(&owners)]);
        for view in viewers(&game).map(|viewer| game.observe(viewer).unwrap()) {
            let is_own = view.current_player().is_some_and(|mover| view.viewer() == mover.into());
            for action in all_actions() {
                let finishes = view.board().after(action).is_some_and(|board| board.is_finished());
                let pile = match view.draw_pile_size() {
                    0 => [view.discards(), &[action.card()]].concat(),
                    _ => view.unseen_cards().collect(),
                };
                let is_possible = is_possible(&view, action);
                for shown in showings.clone() {
                    let fits = match shown {
                        Shown::Nothing if finishes => view.rules().open_identities,
                        Shown::Nothing => !is_own,
                        Shown::Drawn(card) => is_own && !finishes && pile.contains(&card),
                        Shown::Identities(_) => finishes,
                    };
                    let mut next = view.clone();
                    let accepted = next.witness(action, shown).is_ok();
                    prop_assert_eq!(accepted, is_possible && fits, "{} with {:?}", action, shown);
                    prop_assert_eq!(next == view, !accepted);
                }
                let mut next = view.clone();
                if next.witness(action, Shown::Nothing).is_ok() {
                    prop_assert_eq!(serde_json::from_value(json(&next)).ok(), Some(next));
                }
            }
        }
    }

    #[test]
    fn a_lost_repeated_or_reordered_event_is_refused(record in records()) {
        for viewer in viewers(record.game()) {
            let turns = Vec::from_iter(turns(&record, viewer));
            for (view, events) in &turns {
                for n in 0..events.len() {
                    let (before, after) = (&events[..n], &events[n + 1..]);
                    prop_assert!(!accepts(view, &[before, after].concat()));
                    prop_assert!(!accepts(view, &[&events[..=n], &events[n..]].concat()));
                    prop_assert!(n == 0 || !accepts(view, &[&events[n..=n], before, after].concat()));
                }
                prop_assert!(!accepts(view, &events.repeat(2)));
            }
            for pair in turns.windows(2) {
                let [(view, first), (_, second)] = pair else { unreachable!() };
                prop_assert_eq!(view.clone().advance(second), Err(ViewError::MissingTurn(view.turn())));
                prop_assert!(!accepts(view, &[&first[..], &second[..second.len() - 1]].concat()));
            }
        }
    }

    /// The view is at one turn and the events go on from another, so a run of turns is left out or
    /// repeated. They come alone, or after the turn before, and stop after a turn or at the end.
    #[test]
    fn a_run_of_lost_or_repeated_turns_never_gives_a_view_that_the_host_did_not_have(record in records()) {
        for viewer in viewers(record.game()) {
            let (views, turns): (Vec<_>, Vec<_>) = turns(&record, viewer).unzip();
            let remainders = Vec::from_iter((0..turns.len()).map(|from| turns[from..].concat()));
            for (at, view) in views.iter().enumerate() {
                for from in 0..turns.len() {
                    let after_a_turn = [&turns[at][..], &turns[from]].concat();
                    let tries = [(&turns[from], at), (&remainders[from], at), (&after_a_turn, at + 1)];
                    for (events, due) in tries {
                        let mut next = view.clone();
                        let accepted = next.advance(events).is_ok();
                        let expected = if accepted { next.turn() } else { view.turn() };
                        prop_assert_eq!(Ok(next), record.at(expected).unwrap().observe(viewer));
                        prop_assert_eq!(accepted, from == due, "turn {} where {} is due", from, due);
                    }
                }
            }
        }
    }

    /// Another card may have made the same move or have been drawn, and a seat that did not win may
    /// own another turtle. Nothing else in a turn is free.
    #[test]
    fn an_altered_event_is_refused_unless_the_view_cannot_know(record in records(), pick: prop::sample::Index) {
        let viewer = *pick.get(&Vec::from_iter(viewers(record.game())));
        let turns = Vec::from_iter(turns(&record, viewer));
        for (view, events) in turns.iter().rev().step_by(9) {
            for (field, altered) in alterations(&json(events), "") {
                let Ok(altered) = serde_json::from_value::<Vec<Event>>(altered) else { continue };
                let accepted = accepts(view, &altered);
                prop_assert!(!accepted || field == "card" || field == "identities", "{altered:?}");
            }
        }
    }

    #[test]
    fn no_events_from_another_game_cause_a_panic(record in records(), other in records()) {
        for viewer in viewers(record.game()) {
            let foreign = turns(&other, Viewer::Spectator).map(|(_, events)| events);
            for ((view, _), events) in turns(&record, viewer).zip(foreign) {
                let mut next = view.clone();
                match next.advance(&events) {
                    Ok(()) => prop_assert_eq!(next.turn(), view.turn() + 1),
                    Err(error) => prop_assert!(next == view, "{error}"),
                }
            }
        }
    }
}

#[test]
fn those_games_have_reshuffles_forced_discards_and_finishes() {
    let mut runner = TestRunner::new(seeded(128));
    let records = (0..128).map(|_| records().new_tree(&mut runner).unwrap().current());
    let events = Vec::from_iter(records.flat_map(|r| r.history(Viewer::Spectator, u32::MAX)));
    let count = |is_wanted: fn(&&Event) -> bool| events.iter().filter(is_wanted).count();
    assert!(count(|event| matches!(event, Event::Reshuffled { .. })) > 50);
    assert!(count(|event| matches!(event, Event::CardDiscarded { .. })) > 20);
    assert!(count(|event| matches!(event, Event::RaceFinished { .. })) > 20);
}
