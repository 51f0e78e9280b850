//! The side that holds every secret: what `lib/game.js` asks of the engine.

use rand::Rng;
use serde::{Deserialize, Serialize, de::IgnoredAny};
use turtle_race::{Game, Observation, Record, Rules, Turn, Viewer, rng_from_fn};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::{
    json::{Json, Refusal, read, read_action, read_luck, write},
    packing::{pack, unpack},
};

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "options with `players`")]
struct Setup {
    players: usize,
    rules: Option<Rules>,
}

/// The fields that a record has, and a saved game has not.
#[derive(Deserialize)]
struct RecordFields {
    start: Option<IgnoredAny>,
    turns: Option<IgnoredAny>,
}

/// One point in a game's history, as JavaScript keeps it.
#[derive(Serialize)]
struct Moment {
    position: String,
    turn: u32,
    /// The turn that led here, unless this is the start.
    played: Option<Turn>,
}

impl Moment {
    fn latest(record: &Record) -> Self {
        let game = record.game();
        Self { position: pack(game), turn: game.turn(), played: record.turns().last().cloned() }
    }
}

/// The first moment of a new game.
#[wasm_bindgen]
pub fn deal(setup: &str, seed: &str) -> Json {
    let Setup { players, rules } = read("bad_setup", setup)?;
    let game = Game::new(rules.unwrap_or_default(), players, &mut read_luck(seed).deal())
        .map_err(|error| Refusal::new("bad_setup", error))?;
    write(Moment::latest(&Record::new(game)))
}

/// Every moment of a save, the oldest first.
#[wasm_bindgen]
pub fn load(save: &str) -> Json {
    let mut record = read_save(save).map_err(|error| Refusal::new("bad_save", error))?;
    let mut moments = vec![Moment::latest(&record)];
    while record.undo().is_some() {
        moments.push(Moment::latest(&record));
    }
    moments.reverse();
    write(moments)
}

#[wasm_bindgen]
pub fn save(position: &str, turns: &str) -> Json {
    write(replay(position, turns))
}

#[wasm_bindgen]
pub fn observe(position: &str, viewer: &str) -> Json {
    write(view(&unpack(position), viewer)?)
}

/// A viewer's version of the events of these turns, which follow this position.
#[wasm_bindgen]
pub fn history(position: &str, turns: &str, viewer: &str) -> Json {
    let record = replay(position, turns);
    write(record.history(view(record.game(), viewer)?.viewer(), u32::MAX))
}

/// The turn's public events, and the moment after it. A seed gives the reshuffles that it does in `play`.
#[wasm_bindgen]
pub fn apply(position: &str, player: &str, action: &str, seed: &str) -> Json {
    let player = read("no_such_player", player)?;
    let action = read_action(action)?;
    let mut record = Record::new(unpack(position));

    // Only a reshuffle needs the generator, which takes long to make.
    let turn = record.game().turn().into();
    let mut table = None;
    let mut rng =
        rng_from_fn(|| table.get_or_insert_with(|| read_luck(seed).table(turn)).next_u64());

    let events = record.apply(player, action, &mut rng)?;
    write((Vec::from_iter(events), Moment::latest(&record)))
}

fn view(game: &Game, viewer: &str) -> Result<Observation, Refusal> {
    let viewer: Viewer = read("no_such_player", viewer)?;
    game.observe(viewer).map_err(|error| Refusal::new("no_such_player", error))
}

/// The turns must be those of the moments that follow this position.
fn replay(position: &str, turns: &str) -> Record {
    let turns: Vec<Turn> = serde_json::from_str(turns).expect("the engine wrote these turns");
    let mut record = Record::new(unpack(position));
    for turn in turns {
        record.push(turn).expect("the turn was played from this position");
    }
    record
}

/// A record, or a saved game with no record around it. The kind is settled first, so that a damaged
/// save is refused for its own fault and not for being the other kind.
fn read_save(save: &str) -> serde_json::Result<Record> {
    match serde_json::from_str(save) {
        Ok(RecordFields { start: None, turns: None }) => {
            serde_json::from_str(save).map(Record::new)
        }
        _ => serde_json::from_str(save),
    }
}
