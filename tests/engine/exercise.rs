//! Loads bytes as every type, and uses whatever loads in every way.

use serde::de::DeserializeOwned;
use turtle_race::{Action, Actions, Board, Card, Event, Game, Observation, Record, Turtle};

use crate::common::{self, all_actions, json, play_on, rng, viewers};

/// Returns how many types the input loaded as.
pub fn load_and_use(bytes: &[u8]) -> usize {
    let text = String::from_utf8_lossy(bytes);
    let parsed = [
        text.parse::<Turtle>().map(|turtle| assert_eq!(turtle.to_string().parse(), Ok(turtle))),
        text.parse::<Card>().map(|card| assert_eq!(card.to_string().parse(), Ok(card))),
        text.parse::<Action>().map(|action| assert_eq!(action.to_string().parse(), Ok(action))),
    ];
    let messages = parsed.iter().filter_map(|result| result.as_ref().err());
    messages.for_each(|error| assert_readable(&error.to_string()));

    // A string in place of a history is refused by serde's `Vec`, whose message is not ours to cut.
    let string = serde_json::Deserializer::from_slice(bytes).into_iter::<String>().next();
    let histories = match string {
        Some(Ok(_)) => 0,
        _ => load(bytes, |events: &Vec<Event>| use_events(events)),
    };

    parsed.iter().flatten().count()
        + histories
        + load(bytes, use_game)
        + load(bytes, use_record)
        + load(bytes, |view| use_view(view, &[]))
        + load(bytes, |&event: &Event| use_events(&[event]))
        + load(bytes, |board: &Board| {
            all_actions().for_each(|a| drop(board.after(a).map(|b| b.to_string())))
        })
        + load(bytes, |set: &Actions| {
            assert_eq!(set.choose(&mut rng(1)).is_some_and(|a| set.contains(a)), !set.is_empty());
        })
}

fn load<T: DeserializeOwned>(bytes: &[u8], with: impl Fn(&T)) -> usize {
    let from_json = serde_json::from_slice(bytes).map_err(|e| assert_readable(&e.to_string()));
    from_json.ok().iter().chain(&postcard::from_bytes(bytes).ok()).map(with).count()
}

fn assert_readable(message: &str) {
    assert!(message.chars().count() < 1_000 && !message.contains(char::is_control), "{message:?}");
}

fn use_game(game: &Game) {
    let record = play_on(game.clone(), 8, 1);
    for game in [game, record.game()] {
        assert_eq!(Game::try_from(game.position()).as_ref(), Ok(game), "{game:?}");
    }
    viewers(game).for_each(|viewer| use_view(&game.observe(viewer).unwrap(), &[]));
}

fn use_record(record: &Record) {
    use_game(record.game());
    assert_eq!(serde_json::from_value::<Record>(json(record)).unwrap(), *record, "{record:?}");
    let mut rewound = record.clone();
    while rewound.undo().is_some() {}
    assert_eq!(rewound.game(), record.start());
}

fn use_view(view: &Observation, history: &[Event]) {
    let sample = view.sample(&mut rng(1));
    assert_eq!(Game::try_from(sample.position()).unwrap().observe(view.viewer()).unwrap(), *view);
    assert!(all_actions().all(|a| view.check(a).is_ok() == view.legal_actions().contains(a)));
    for event in history {
        assert_readable(&format!(
            "{event} {:?}",
            view.board().before(event).map(|b| b.to_string())
        ));
    }

    let mut followed = view.clone();
    match followed.advance(history) {
        Ok(()) => assert_eq!(serde_json::from_value(json(&followed)).ok(), Some(followed)),
        Err(error) => assert!(followed == *view, "{error}"),
    }

    #[cfg(feature = "bot")]
    for mut bot in common::bots() {
        let choice = bot.choose(view, history, &mut rng(1));
        assert!(choice.map_or(view.legal_actions().is_empty(), |a| view.check(a).is_ok()));
    }
}

/// As the history of a game that they may have nothing to do with.
fn use_events(events: &[Event]) {
    let record = common::random_record(turtle_race::Rules::default(), 3, 12, 1);
    use_view(&record.game().observe(turtle_race::Player(0)).unwrap(), events);
}
