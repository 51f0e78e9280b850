//! The forms of what the host stores: games and records. They load only through the checks of
//! `Game::try_from` and `Record::push`.

use alloc::{borrow::Cow, vec::Vec};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::serde_as;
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

const VERSION: u32 = 1;

/// Written first and checked as soon as it is read, so that a newer save is refused for its version
/// and not for whatever that version has added.
fn version<'de, D: Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    match u32::deserialize(from)? {
        VERSION => Ok(VERSION),
        other => Err(de::Error::custom(format_args!(
            "version {other} is not supported: this release reads version {VERSION}"
        ))),
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Position", deny_unknown_fields, expecting = "a position")]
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
#[serde(remote = "Seat", deny_unknown_fields, expecting = "a seat")]
struct SeatForm {
    turtle: Turtle,
    hand: Vec<Card>,
}

/// A version and a position's fields. `#[serde(flatten)]` would shut out binary formats.
#[derive(Serialize, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields, expecting = "a saved game")]
struct GameForm {
    #[serde(deserialize_with = "version")]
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
        let Self { version: _, rules, turn, current_player, board, seats, draw_pile, discards } =
            Deserialize::deserialize(from)?;
        Game::try_from(Position { rules, turn, current_player, board, seats, draw_pile, discards })
            .map_err(de::Error::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Turn", deny_unknown_fields, expecting = "a turn")]
struct TurnForm {
    number: u32,
    player: Player,
    action: Action,
    reshuffle: Option<Vec<Card>>,
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Record", deny_unknown_fields, expecting = "a record")]
struct RecordForm<'a> {
    #[serde(deserialize_with = "version")]
    version: u32,
    start: Game,
    turns: Cow<'a, [Turn]>,
}

impl RecordForm<'_> {
    fn serialize<S: Serializer>(record: &Record, to: S) -> Result<S::Ok, S::Error> {
        let (start, turns) = (record.start().clone(), record.turns().into());
        Serialize::serialize(&RecordForm { version: VERSION, start, turns }, to)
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
