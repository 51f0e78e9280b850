//! Makes values of any bytes, and uses whatever is accepted in every way.

use serde::de::DeserializeOwned;
use turtle_race::{
    Action, Actions, Board, Card, Event, Game, Observation, Player, Record, Shown, Turtle, Viewer,
};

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

    let update = serde_json::from_slice(bytes).ok().or_else(|| postcard::from_bytes(bytes).ok());
    let updates = update.iter().map(|(view, events): &(_, Vec<_>)| use_view(view, events)).count();

    parsed.iter().flatten().count()
        + load(bytes, |events: &Vec<Event>| use_events(events))
        + load(bytes, use_game)
        + load(bytes, use_record)
        + load(bytes, |view| use_view(view, &[]))
        + updates
        + load(bytes, |&event: &Event| use_events(&[event]))
        + load(bytes, |board: &Board| {
            all_actions().for_each(|a| drop(board.after(a).map(|b| b.to_string())))
        })
        + load(bytes, |set: &Actions| {
            assert_eq!(set.choose(&mut rng(1)).is_some_and(|a| set.contains(a)), !set.is_empty());
        })
}

/// Reads a table, an opening and then turns from the bytes. Returns how many turns were accepted.
pub fn open_and_follow(bytes: &[u8]) -> u32 {
    let Some((&[spaces, players, seat, flags, a, b, c, d, e, f, g], bytes)) =
        bytes.split_first_chunk()
    else {
        return 0;
    };
    let Some((hand, turns)) = bytes.split_first_chunk::<5>() else { return 0 };
    let rules = common::rules_with(|rules| {
        (rules.spaces, rules.open_identities) = (spaces % 34, flags & 1 == 1);
        if flags & 2 == 2 {
            rules.deck = common::deck([a, b, c, d, e, f, g].map(|copies| copies % 8));
        }
    });
    let card = |byte: u8| Card::ALL[usize::from(byte) % 19];
    let owners =
        Vec::from_iter((0..players % 7).map(|n| Turtle::ALL[usize::from(n + (flags >> 4)) % 5]));
    let viewer = if flags & 4 == 4 { Viewer::Spectator } else { Player(seat % 6).into() };
    let is_known =
        |n: u8| (rules.open_identities || viewer == Player(n).into()) != (flags == 8 + n);
    let known =
        Vec::from_iter((0..).zip(&owners).map(|(n, &turtle)| is_known(n).then_some(turtle)));
    let hand = if flags & 4 == 4 { &[][..] } else { &hand.map(card) };
    let Ok(mut view) = Observation::opening(rules, viewer, &known, hand) else { return 0 };

    let actions = Vec::from_iter(all_actions());
    for turn in turns.chunks_exact(2) {
        let listed = Action::ALL.get(usize::from(turn[0] / 4));
        let action = *listed
            .unwrap_or(&actions[usize::from(turn[0]) * usize::from(turn[1]) % actions.len()]);
        let shown = match turn[1] % 4 {
            0 => Shown::Drawn(card(turn[1] / 4)),
            1 => Shown::Identities(&owners[usize::from(turn[1] > 250)..]),
            _ => Shown::Nothing,
        };
        let mut follower = view.clone();
        match view.witness(action, shown).map(Vec::from_iter) {
            Ok(events) => assert_eq!(follower.advance(&events), Ok(())),
            Err(error) => assert_readable(&error.to_string()),
        }
        assert_eq!(follower, view);
    }
    assert_eq!(serde_json::from_value(json(&view)).ok().as_ref(), Some(&view));
    view.turn()
}

fn load<T: DeserializeOwned>(bytes: &[u8], with: impl Fn(&T)) -> usize {
    let from_json = serde_json::from_slice(bytes).ok();
    from_json.iter().chain(&postcard::from_bytes(bytes).ok()).map(with).count()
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
    for sample in [view.sample(&mut rng(1)), view.sample_with_history(history, &mut rng(1))] {
        let checked = Game::try_from(sample.position()).unwrap();
        assert_eq!(checked.observe(view.viewer()).unwrap(), *view);
    }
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
    use_view(&record.game().observe(Player(0)).unwrap(), events);
}
