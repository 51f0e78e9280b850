//! The forms of what the host stores: games and records. They load only through the checks of
//! `Game::try_from` and `Record::push`.

use alloc::{borrow::Cow, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{
    serde_as,
    version::{VERSION, Version},
};
use crate::{
    game::{Game, Position, Record, Seat, Turn},
    pieces::{Action, Card, Player, Rules, Turtle},
};

serde_as! {
    Position => PositionForm,
    Seat => SeatForm,
    Game => GameForm,
    Turn => TurnForm,
    Record => RecordForm<'_>,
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
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields, expecting = "a game")]
struct GameForm {
    version: Version,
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
        let Self { version: _, rules, turn, current_player, board, seats, draw_pile, discards } =
            Deserialize::deserialize(from)?;
        let position = Position { rules, turn, current_player, board, seats, draw_pile, discards };
        Game::try_from(position).map_err(de::Error::custom)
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

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields, expecting = "a record")]
struct RecordForm<'a> {
    version: Version,
    start: Game,
    turns: Cow<'a, [Turn]>,
}

impl RecordForm<'_> {
    fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
        let start = record.start().clone();
        let form = RecordForm { version: VERSION, start, turns: record.turns().into() };
        Serialize::serialize(&form, to)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Record, D::Error> {
        let Self { version: _, start, turns } = Deserialize::deserialize(from)?;
        let mut record = Record::new(start);
        for turn in turns.into_owned() {
            record.push(turn).map_err(de::Error::custom)?;
        }
        Ok(record)
    }
}
