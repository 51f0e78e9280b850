//! Whatever a serde format writes, it reads back: alone, and inside a user's own types.

use std::{error::Error, fmt::Debug};

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use turtle_race::{Action, ActionError, Event, Game, Player, Record, Rules, Turtle, Viewer};

trait Value: Serialize + DeserializeOwned + Clone + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + Clone + PartialEq + Debug> Value for T {}

type Attempt<T> = Result<T, Box<dyn Error>>;

/// Writes a value, and reads it back.
trait Format {
    fn copy<T: Value>(value: &T) -> Attempt<T>;
}

fn record() -> Record {
    serde_json::from_str(include_str!("../data/golden/record-v1.json")).unwrap()
}

// serde buffers what is inside each of these three, and forgets which format it came from.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "type")]
enum Tagged<T> {
    Update { body: T },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
enum Untagged<T> {
    Number(u64),
    Body(T),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Flattened<T> {
    title: String,
    #[serde(flatten)]
    body: T,
}

/// Copies a value alone, tagged, untagged and flattened.
fn copies<F: Format, T: Value>(value: &T) -> [(&'static str, Attempt<()>); 4] {
    fn same<F: Format, T: Value>(value: T) -> Attempt<()> {
        let copy = F::copy(&value)?;
        if copy == value { Ok(()) } else { Err(format!("it came back as {copy:?}").into()) }
    }
    [
        ("alone", same::<F, _>(value.clone())),
        ("tagged", same::<F, _>(Tagged::Update { body: value.clone() })),
        ("untagged", same::<F, _>(Untagged::Body(value.clone()))),
        ("flattened", same::<F, _>(Flattened { title: "Friday".into(), body: value.clone() })),
    ]
}

/// A struct that serde alone derives. What a format cannot do with it is no fault of the library.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Plain<T> {
    number: u8,
    inner: T,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
enum PlainEnum {
    Unit,
    Fields { name: String },
}

/// Asserts that a value survives wherever a plain one of the same shape does.
fn assert_like<F: Format>(plain: &impl Value, value: &impl Value) {
    let controls = copies::<F, _>(plain);
    assert!(controls[0].1.is_ok(), "the format cannot hold even {plain:?}");
    for ((wrapping, control), (_, copy)) in controls.into_iter().zip(copies::<F, _>(value)) {
        match control {
            Ok(()) => assert!(copy.is_ok(), "{wrapping}: {copy:?} for {value:?}"),
            Err(error) => println!("{wrapping}: not even a plain type survives: {error}"),
        }
    }
}

/// The types that hold neither an enum nor a list with gaps.
fn assert_saves_survive<F: Format>() {
    let game = record().game().clone();
    let position = game.position();
    let mut rules = Rules::published();
    rules.deck.any_back = 3;
    let small = (
        (Turtle::Blue, position.discards[0], Player(3), Viewer::Player(Player(1))),
        (rules, rules.deck, rules.stack_winner),
        (*game.board(), game.board().stack(9), game.outcome().unwrap()),
        (position.seats[0].clone(), position),
    );
    let plain = Plain { number: 1, inner: Plain { number: 2, inner: vec![String::from("red")] } };
    assert_like::<F>(&plain, &rules);
    assert_like::<F>(&plain, &game);
    assert_like::<F>(&plain, &Plain { number: 1, inner: small });
}

/// The types that hold an enum: actions, refusals, events, turns and records.
fn assert_histories_survive<F: Format>() {
    let record = record();
    let mut events = record.history(Player(1), u32::MAX);
    events.push(Event::CardDiscarded { player: Player(0), card: "red-".parse().unwrap() });
    let messages = (Action::ALL.to_vec(), record.start().legal_actions(), ActionError::NotLast);
    let variants = vec![PlainEnum::Unit, PlainEnum::Fields { name: "red".into() }];
    let plain = Plain { number: 1, inner: Plain { number: 2, inner: variants } };
    assert_like::<F>(&plain, &record);
    assert_like::<F>(&plain, &Plain { number: 1, inner: (messages, events) });
}

fn assert_views_survive<F: Format>() {
    let record = record();
    let action = PlainEnum::Fields { name: "red".into() };
    let lists = (vec![action], vec![Some(1), None]);
    let plain = Plain { number: 1, inner: Plain { number: 2, inner: lists } };
    for game in [record.start(), record.game()] {
        for viewer in [Viewer::Player(Player(0)), Viewer::Spectator] {
            assert_like::<F>(&plain, &game.observe(viewer).unwrap());
        }
    }
}

/// Makes a test of each format, from the expression that copies `value`.
macro_rules! formats {
    ($($name:ident: |$value:ident| $copy:expr,)+) => {$(
        #[test]
        fn $name() {
            struct This;
            impl Format for This {
                fn copy<T: Value>($value: &T) -> Attempt<T> {
                    Ok($copy?)
                }
            }
            assert_saves_survive::<This>();
            assert_histories_survive::<This>();
            assert_views_survive::<This>();
        }
    )+};
}

fn ron_with_names(value: &impl Serialize) -> Result<String, ron::Error> {
    ron::ser::to_string_pretty(value, ron::ser::PrettyConfig::new().struct_names(true))
}

formats! {
    json_text: |value| serde_json::from_str(&serde_json::to_string(value)?),
    json_with_sorted_keys: |value| serde_json::from_str(&serde_json::to_value(value)?.to_string()),
    ron_plain: |value| ron::from_str(&ron::to_string(value)?),
    ron_named: |value| ron::from_str(&ron_with_names(value)?),
    messagepack_lists: |value| rmp_serde::from_slice(&rmp_serde::to_vec(value)?),
    messagepack_maps: |value| rmp_serde::from_slice(&rmp_serde::to_vec_named(value)?),
    messagepack_values: |value| rmpv::ext::from_value(rmpv::ext::to_value(value)?),
    cbor_named: |value| serde_cbor::from_slice(&serde_cbor::to_vec(value)?),
    cbor_packed: |value| serde_cbor::from_slice(&serde_cbor::ser::to_vec_packed(value)?),
    postcard_bytes: |value| postcard::from_bytes(&postcard::to_allocvec(value)?),
}

/// TOML has no null to put in a view's list of identities.
#[test]
fn toml_holds_everything_but_a_view_with_a_hidden_turtle() {
    struct Toml;
    impl Format for Toml {
        fn copy<T: Value>(value: &T) -> Attempt<T> {
            Ok(toml::from_str(&toml::to_string(value)?)?)
        }
    }
    assert_saves_survive::<Toml>();
    assert_histories_survive::<Toml>();

    let record = record();
    assert!(toml::to_string(&record.start().observe(Player(0)).unwrap()).is_err());
    let revealed = record.game().observe(Viewer::Spectator).unwrap();
    assert_eq!(Toml::copy(&revealed).unwrap(), revealed);
}

#[test]
fn ron_writes_and_reads_only_the_public_names() {
    let record = record();
    let view = record.game().observe(Player(0)).unwrap();
    let text = ron_with_names(&(&record, record.game().position(), view)).unwrap();
    assert!(!text.contains("Form"), "{text}");

    let rules: Rules = ron::from_str("Rules(spaces: 12, deck: Deck(back: 1))").unwrap();
    assert_eq!((rules.spaces, rules.deck.back, rules.deck.forward), (12, 1, 5));
    for error in [
        ron::from_str::<Action>("jump(card: \"red+\")").unwrap_err(),
        ron::from_str::<Game>("Save()").unwrap_err(),
    ] {
        assert!(!error.to_string().contains("Form"), "{error}");
    }
}

#[test]
fn a_newer_save_is_refused_for_its_version_in_formats_that_keep_the_order() {
    #[derive(Serialize)]
    struct Newer {
        version: u32,
        clock: u32,
    }
    let newer = Newer { version: 2, clock: 30 };
    let packed = serde_cbor::ser::to_vec_packed(&newer).unwrap();
    for error in [
        ron::from_str::<Game>("Game(version: 2, clock: 30)").unwrap_err().to_string(),
        rmp_serde::from_slice::<Game>(&rmp_serde::to_vec(&newer).unwrap()).unwrap_err().to_string(),
        serde_cbor::from_slice::<Record>(&packed).unwrap_err().to_string(),
    ] {
        assert!(error.contains("version 2 is not supported"), "{error}");
    }
}
