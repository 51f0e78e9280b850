//! The forms of what the host stores: games and records. They load only through the checks of
//! `Game::try_from` and `Record::push`.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    serde_as,
    version::{self, Contents, VERSION},
};
use crate::{
    game::{Game, Position, Record, Seat, Turn},
    pieces::{Action, Card, Player, Rules, Turtle},
};

serde_as! {
    Position => PositionForm as ByName,
    Seat => SeatForm as ByName,
    Game => GameForm as ByName,
    Turn => TurnForm as ByName,
    Record => RecordForm<'_> as ByName,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Position", rename = "Position", deny_unknown_fields, expecting = "a position")]
struct PositionForm {
    rules: Rules,
    turn: u32,
    current_player: Player,
    board: Vec<Vec<Turtle>>,
    seats: Vec<Seat>,
    draw_pile: Vec<Card>,
    discards: Vec<Card>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Seat", rename = "Seat", deny_unknown_fields, expecting = "a seat")]
struct SeatForm {
    turtle: Turtle,
    hand: Vec<Card>,
}

/// A version and a position's fields. `#[serde(flatten)]` would shut out binary formats.
#[derive(Serialize)]
#[serde(rename = "Game")]
struct GameForm {
    version: u32,
    rules: Rules,
    turn: u32,
    current_player: Player,
    board: Vec<Vec<Turtle>>,
    seats: Vec<Seat>,
    draw_pile: Vec<Card>,
    discards: Vec<Card>,
}

impl GameForm {
    fn serialize<S: Serializer>(game: &Game, to: S) -> Result<S::Ok, S::Error> {
        let Position { rules, turn, current_player, board, seats, draw_pile, discards } =
            game.position();
        let version = VERSION;
        let form = Self { version, rules, turn, current_player, board, seats, draw_pile, discards };
        Serialize::serialize(&form, to)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Game, D::Error> {
        Game::try_from(version::load::<Position, D>(from)?).map_err(de::Error::custom)
    }
}

impl Contents for Position {
    const NAME: &str = "Game";
    const EXPECTED: &str = "a saved game";
    const FIELDS: &[&str] =
        &["version", "rules", "turn", "current_player", "board", "seats", "draw_pile", "discards"];

    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        PositionForm::deserialize(from)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Turn", rename = "Turn", deny_unknown_fields, expecting = "a turn")]
struct TurnForm {
    number: u32,
    player: Player,
    action: Action,
    reshuffle: Option<Vec<Card>>,
}

#[derive(Serialize)]
#[serde(rename = "Record")]
struct RecordForm<'a> {
    version: u32,
    start: &'a Game,
    turns: &'a [Turn],
}

impl RecordForm<'_> {
    fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
        let form = RecordForm { version: VERSION, start: record.start(), turns: record.turns() };
        Serialize::serialize(&form, to)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
        let RecordContents { start, turns } = version::load(from)?;
        let mut record = Record::new(start);
        for turn in turns {
            record.push(turn).map_err(de::Error::custom)?;
        }
        Ok(record)
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a record")]
struct RecordContents {
    start: Game,
    turns: Vec<Turn>,
}

impl Contents for RecordContents {
    const NAME: &str = "Record";
    const EXPECTED: &str = "a record";
    const FIELDS: &[&str] = &["version", "start", "turns"];

    fn read<'de, D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Self::deserialize(from)
    }
}
