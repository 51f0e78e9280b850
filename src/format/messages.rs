//! The forms of what passes between a player and the host: actions, refusals and events.

use alloc::vec::Vec;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::serde_as;
use crate::{
    pieces::{
        Action, Card, List, Player, Turtle,
        limits::{MAX_PLAYERS, TURTLES},
    },
    table::{ActionError, Actions, Event, Outcome, Stack},
};

serde_as! {
    Action => ActionForm,
    Actions => ActionsForm,
    ActionError => ActionErrorForm,
    Event => EventForm,
    Outcome => OutcomeForm,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Action", rename = "Action", rename_all = "snake_case", deny_unknown_fields)]
enum ActionForm {
    Play { card: Card, turtle: Turtle },
    Discard { card: Card },
}

/// A list of actions.
struct ActionsForm;

impl ActionsForm {
    fn serialize<S: Serializer>(actions: &Actions, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(actions)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Actions, D::Error> {
        Actions::from_list(&Vec::deserialize(from)?)
            .ok_or_else(|| de::Error::custom("no hand has these as its legal_actions"))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ActionError", rename = "ActionError", rename_all = "snake_case")]
enum ActionErrorForm {
    GameOver,
    NoSuchPlayer,
    NotYourTurn,
    CardNotInHand,
    WrongTurtle,
    NotLast,
    OnStart,
    MustPlay,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Event", rename = "Event", rename_all = "snake_case")]
enum EventForm {
    CardPlayed { player: Player, card: Card, turtle: Turtle },
    CardDiscarded { player: Player, card: Card },
    TurtlesMoved { turtles: Stack, from: u8, to: u8, onto: Option<Turtle> },
    Reshuffled { cards: u8 },
    CardDrawn { player: Player, card: Option<Card> },
    TurnStarted { player: Player, turn: u32 },
    RaceFinished { outcome: Outcome },
}

#[derive(Serialize, Deserialize)]
#[serde(rename = "Outcome", expecting = "an outcome")]
struct OutcomeForm {
    winners: List<Player, MAX_PLAYERS>,
    ranking: [Turtle; TURTLES],
    identities: List<Turtle, MAX_PLAYERS>,
    #[serde(default)]
    turns: Option<u32>,
}

impl OutcomeForm {
    fn serialize<S: Serializer>(outcome: &Outcome, to: S) -> Result<S::Ok, S::Error> {
        let form = Self {
            winners: outcome.winners().collect(),
            ranking: outcome.ranking(),
            identities: outcome.identities(),
            turns: outcome.turns(),
        };
        Serialize::serialize(&form, to)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Outcome, D::Error> {
        let Self { winners, ranking, identities, turns } = Deserialize::deserialize(from)?;
        Ok(Outcome::from_parts(winners, ranking, identities, turns))
    }
}
