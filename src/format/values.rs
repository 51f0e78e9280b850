//! The forms of the vocabulary, the rules and the board.

use alloc::vec::Vec;
use core::{fmt, marker::PhantomData, str::FromStr};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{serde_as, whole::Whole};
use crate::{
    pieces::{
        Card, Deck, Item, List, ParseError, Player, Rules, StackWinner, Turtle, Viewer,
        limits::TURTLES, shorten,
    },
    table::{Board, Stack},
};

serde_as! {
    Turtle => Text<Turtle>,
    Card => Text<Card>,
    Player => PlayerForm,
    Viewer => ViewerForm,
    Rules => RulesForm as Whole,
    StackWinner => StackWinnerForm,
    Deck => DeckForm as Whole,
    Stack => StackForm,
    Board => BoardForm,
}

/// A string, written by `Display` and read by `FromStr`.
struct Text<T>(PhantomData<T>);

impl<T: fmt::Display + FromStr<Err = ParseError>> Text<T> {
    fn serialize<S: Serializer>(value: &T, to: S) -> Result<S::Ok, S::Error> {
        to.collect_str(value)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<T, D::Error> {
        from.deserialize_str(Self(PhantomData))
    }
}

impl<T: FromStr<Err = ParseError>> de::Visitor<'_> for Text<T> {
    type Value = T;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("the name of a turtle or a card")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<T, E> {
        text.parse().map_err(E::custom)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player", transparent)]
struct PlayerForm(u8);

/// The seat, or nothing for a spectator.
struct ViewerForm;

impl ViewerForm {
    fn serialize<S: Serializer>(viewer: &Viewer, to: S) -> Result<S::Ok, S::Error> {
        viewer.player().serialize(to)
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Viewer, D::Error> {
        Ok(Option::deserialize(from)?.map_or(Viewer::Spectator, Viewer::Player))
    }
}

/// An option added later must be left out at its default, or older readers would refuse it.
#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Rules",
    rename = "Rules",
    default = "Rules::default",
    deny_unknown_fields,
    expecting = "rules"
)]
struct RulesForm {
    spaces: u8,
    stack_winner: StackWinner,
    open_identities: bool,
    deck: Deck,
}

/// A string. People write it by hand, so it is read as leniently as a turtle's name.
struct StackWinnerForm;

impl StackWinnerForm {
    fn serialize<S: Serializer>(winner: &StackWinner, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(if *winner == StackWinner::Top { "top" } else { "bottom" })
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<StackWinner, D::Error> {
        from.deserialize_str(Self)
    }
}

impl de::Visitor<'_> for StackWinnerForm {
    type Value = StackWinner;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("`top` or `bottom`")
    }

    fn visit_str<E: de::Error>(self, text: &str) -> Result<StackWinner, E> {
        match text.trim() {
            word if word.eq_ignore_ascii_case("top") => Ok(StackWinner::Top),
            word if word.eq_ignore_ascii_case("bottom") => Ok(StackWinner::Bottom),
            word => Err(E::custom(format_args!(
                "{:?} is not an end of a stack: try top or bottom",
                shorten(word)
            ))),
        }
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    remote = "Deck",
    rename = "Deck",
    default = "Deck::default",
    deny_unknown_fields,
    expecting = "a deck"
)]
struct DeckForm {
    forward: u8,
    forward_two: u8,
    back: u8,
    any_forward: u8,
    any_back: u8,
    last_forward: u8,
    last_forward_two: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stack", transparent)]
struct StackForm(List<Turtle, TURTLES>);

/// A list for each space.
struct BoardForm;

impl BoardForm {
    fn serialize<S: Serializer>(board: &Board, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(board.stacks())
    }

    fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Board, D::Error> {
        Board::from_stacks(&Vec::deserialize(from)?).map_err(de::Error::custom)
    }
}

impl<T: Serialize, const N: usize> Serialize for List<T, N> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter())
    }
}

impl<'de, T: Item + Deserialize<'de>, const N: usize> Deserialize<'de> for List<T, N> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let items = Vec::deserialize(from)?;
        match items.len() {
            len if len <= N => Ok(Self::copied(&items)),
            len => Err(de::Error::custom(format_args!("a list has {len} items where {N} fit"))),
        }
    }
}
