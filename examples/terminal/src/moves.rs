//! Reading a move that somebody typed, and saying what is wrong with it.

use std::str::FromStr;

use turtle_race::{Action, ActionError, Card, Observation, ParseError, Shown, Turtle, ViewError};

use crate::language::{Language, as_typed, to_english};

/// How many characters of a line an error repeats.
const MAX_QUOTED: usize = 32;

/// An action by its name, or by its number in the list of the viewer's own; or else the reason why
/// the line is none.
///
/// `begun` is a card that an earlier line named without its turtle, so that a turtle alone completes
/// the move.
pub fn read_move(
    line: &str,
    begun: &mut Option<Card>,
    view: &Observation,
    language: Language,
) -> Result<Action, String> {
    if let (Some(card), Ok(turtle)) = (*begun, read(line, language)) {
        return Ok(Action::Play { card, turtle });
    }
    let legal = view.legal_actions();
    let digits = line.trim_end_matches('.');
    if !legal.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit()) {
        let chosen = (1..).zip(legal).find(|(number, _)| digits.parse() == Ok(*number));
        let advice = language.pick("Choose a number from 1 to", "Wybierz numer od 1 do");
        return chosen.map(|(_, action)| action).ok_or(format!("{advice} {}.", legal.len()));
    }
    match to_english(line).parse() {
        Ok(action) => {
            *begun = None;
            Ok(action)
        }
        Err(ParseError::NeedsTurtle(card)) => {
            let example = movable_turtle(card, view);
            *begun = example.is_some().then_some(card);
            match example {
                Some(turtle) => Err(which_turtle(card, turtle, language)),
                // No answer would do, so any turtle serves to get the card refused for its cause.
                None => Ok(Action::Play { card, turtle: Turtle::Red }),
            }
        }
        Err(error) => Err(unreadable(error, line, language)),
    }
}

/// The reason why a line was refused at a prompt. One that names no move may be meant as a command.
pub fn pointing_to_help(reason: String, line: &str, language: Language) -> String {
    if let Ok(_) | Err(ParseError::NeedsTurtle(_)) = to_english(line).parse::<Action>() {
        return reason;
    }
    let pointer =
        language.pick("Type help for how to play.", "Wpisz „pomoc”, by zobaczyć, jak grać.");
    format!("{reason}\n{pointer}")
}

/// A turtle that the current player can move with this card, for all that the viewer knows.
fn movable_turtle(card: Card, view: &Observation) -> Option<Turtle> {
    Turtle::ALL.into_iter().find(|&turtle| {
        let refusal = view.clone().witness(Action::Play { card, turtle }, Shown::Nothing).err();
        matches!(refusal, None | Some(ViewError::MissingDraw | ViewError::MissingReveal))
    })
}

fn which_turtle(card: Card, example: Turtle, language: Language) -> String {
    let name = language.name(card);
    let action = language.name(Action::Play { card, turtle: example });
    language.pick(
        format!("{name} needs a turtle, as in \"{action}\". Which one?"),
        format!("Wskaż żółwia, jak w \"{action}\". Którego?"),
    )
}

/// Turtles or cards, with spaces or commas between them. A sign belongs to the word before it.
pub fn read_list<T: FromStr<Err = ParseError>>(
    line: &str,
    language: Language,
) -> Result<Vec<T>, String> {
    let mut items: Vec<String> = Vec::new();
    for piece in line.split(is_separator) {
        match items.last_mut() {
            Some(item) if !piece.starts_with(char::is_alphanumeric) => *item += piece,
            _ => items.push(piece.to_owned()),
        }
    }
    items.iter().map(|item| read(item, language)).collect()
}

pub fn is_separator(character: char) -> bool {
    character.is_whitespace() || character == ',' || character == ';'
}

/// A turtle or a card, named in either language.
pub fn read<T: FromStr<Err = ParseError>>(text: &str, language: Language) -> Result<T, String> {
    to_english(text).parse().map_err(|error| unreadable(error, text, language))
}

/// The library's error quotes our translation of `typed`, which the user has never seen.
fn unreadable(mut error: ParseError, typed: &str, language: Language) -> String {
    if let ParseError::UnknownTurtle(quoted) | ParseError::UnknownCard(quoted) = &mut error {
        let own = as_typed(typed, quoted).unwrap_or(typed);
        *quoted = own.chars().take(MAX_QUOTED).collect();
        if quoted.len() < own.len() {
            quoted.push('…');
        }
    }
    match (language, error) {
        (Language::Pl, ParseError::UnknownTurtle(text)) => {
            format!("{text:?} to nie żółw.\nSą: czerwony, żółty, zielony, niebieski i fioletowy.")
        }
        (Language::Pl, ParseError::UnknownCard(text)) => {
            format!(
                "{text:?} to nie karta.\nSą np.: czerwony+, żółty++, zielony-, dowolny+, ostatni++."
            )
        }
        // The reason and the advice get a line each, to stay within 80 columns.
        (_, error) => match error.to_string().rsplit_once(": try") {
            Some((reason, advice)) => format!("{reason}.\nTry{advice}."),
            None => format!("{error}."),
        },
    }
}

pub fn illegal(error: ActionError, language: Language) -> String {
    let polish = match error {
        ActionError::GameOver => "wyścig już się skończył",
        ActionError::CardNotInHand => "nie masz tej karty",
        ActionError::WrongTurtle => "kolorowa karta rusza tylko żółwiem w swoim kolorze",
        ActionError::NotLast => "ta karta rusza tylko żółwiem z ostatniego zajętego pola",
        ActionError::OnStart => "żółw na starcie nie może się cofnąć",
        ActionError::MustPlay => "kartę odrzuca tylko ten, kto żadnej nie może zagrać",
        _ => "ten ruch jest niedozwolony",
    };
    refused(error, polish, language)
}

pub fn refused(error: impl std::fmt::Display, polish: &str, language: Language) -> String {
    language.pick(format!("No: {error}."), format!("Nie da się: {polish}."))
}
