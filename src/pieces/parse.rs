//! Reading turtles, cards and actions from text.

use alloc::string::String;
use core::str::FromStr;

use thiserror::Error;

use super::{Action, Card, Turtle};

/// How many characters of the input an error keeps.
const MAX_QUOTED: usize = 32;

/// Why a text is no turtle, card or action. Input is kept only in part if it is long, and the
/// message shows it escaped.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Error)]
#[non_exhaustive]
pub enum ParseError {
    /// This text names no turtle.
    #[error("{0:?} is not a turtle: try red, yellow, green, blue or purple")]
    UnknownTurtle(String),
    /// This text names no card.
    #[error("{0:?} is not a card: try red+, red++, red-, any+, any-, last+ or last++")]
    UnknownCard(String),
    /// This wild card was played without naming a turtle.
    #[error("{0} needs a turtle, as in \"{0} blue\"")]
    NeedsTurtle(Card),
}

/// The start of a text, with an ellipsis if there was more.
pub(crate) fn shorten(text: &str) -> String {
    match text.char_indices().nth(MAX_QUOTED) {
        Some((end, _)) => String::from(&text[..end]) + "…",
        None => text.into(),
    }
}

/// The sign that a character is read as. Word processors turn `-` into a minus or a dash.
const fn sign(character: char) -> Option<char> {
    match character {
        '+' => Some('+'),
        '-' | '−' | '–' => Some('-'),
        _ => None,
    }
}

fn is_sign_or_space(character: char) -> bool {
    sign(character).is_some() || character.is_whitespace()
}

/// Splits a text before the first character that `ends` accepts.
fn split_before(text: &str, ends: impl Fn(char) -> bool) -> (&str, &str) {
    text.split_at(text.find(ends).unwrap_or(text.len()))
}

/// Ignores letter case, and white space around the name.
impl FromStr for Turtle {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let name = text.trim();
        let turtle = Self::ALL.into_iter().find(|turtle| turtle.name().eq_ignore_ascii_case(name));
        turtle.ok_or_else(|| ParseError::UnknownTurtle(shorten(name)))
    }
}

/// Ignores letter case, and white space around the word and the signs. Reads `−` and `–` as `-`.
impl FromStr for Card {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        // A save has dozens of cards, all written exactly so.
        if let Some(card) = Self::ALL.into_iter().find(|card| card.name() == text) {
            return Ok(card);
        }
        let text = text.trim();
        let (word, signs) = split_before(text, is_sign_or_space);
        let signs = signs.chars().filter(|c| !c.is_whitespace()).map(sign);
        let is_named = |card: &Self| {
            let (its_word, its_signs) = split_before(card.name(), |c| sign(c).is_some());
            its_word.eq_ignore_ascii_case(word) && its_signs.chars().map(Some).eq(signs.clone())
        };
        let card = Self::ALL.into_iter().find(is_named);
        card.ok_or_else(|| ParseError::UnknownCard(shorten(text)))
    }
}

/// Reads `red+`, `red+ red`, `any+ blue` and `discard red-`, as leniently as cards are read.
impl FromStr for Action {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = text.trim();
        let (word, rest) = split_before(text, is_sign_or_space);
        if word.eq_ignore_ascii_case("discard") {
            return Ok(Self::Discard { card: rest.parse()? });
        }
        let (_, name) = split_before(rest, |c| !is_sign_or_space(c));
        let card: Card = text[..text.len() - name.len()].parse()?;
        let turtle = match name {
            "" => card.turtle().ok_or(ParseError::NeedsTurtle(card))?,
            name => name.parse()?,
        };
        Ok(Self::Play { card, turtle })
    }
}
