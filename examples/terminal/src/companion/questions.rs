//! Asking until an answer is possible.

use std::{io, str::FromStr};

use turtle_race::{Observation, ParseError, Player, Rules, Turtle};

use crate::{
    common::{
        console::{Command, ask, say},
        language::Language,
        moves::read,
    },
    messages::{help, impossible, taken_back},
};

/// Why there is no answer.
pub enum Stop {
    /// What was typed is dropped, for this reason, and the program goes on.
    Refused(String),
    Quit,
    Failed(io::Error),
}

impl From<io::Error> for Stop {
    fn from(error: io::Error) -> Self {
        Self::Failed(error)
    }
}

/// Asks until `accept` takes an answer, and tells its reason each time that it does not.
pub fn question<T>(
    text: &str,
    language: Language,
    mut accept: impl FnMut(&str) -> Result<T, String>,
) -> Result<T, Stop> {
    loop {
        let line = ask(text)?.ok_or(Stop::Quit)?;
        match Command::read(&line) {
            Some(Command::Undo) => return Err(Stop::Refused(taken_back(language))),
            Some(Command::Help) => say(help(language))?,
            Some(_) => say(language.pick("Answer this first.", "Najpierw odpowiedz."))?,
            None if line.is_empty() => {}
            None => match accept(&line) {
                Ok(answer) => return Ok(answer),
                Err(reason) => say(reason)?,
            },
        }
    }
}

/// Turtles or cards, with spaces or commas between them. A sign belongs to the word before it.
pub fn read_list<T: FromStr<Err = ParseError>>(
    line: &str,
    language: Language,
) -> Result<Vec<T>, String> {
    let mut items: Vec<String> = Vec::new();
    for piece in line.split(|c: char| c.is_whitespace() || c == ',' || c == ';') {
        match items.last_mut() {
            Some(item) if !piece.starts_with(char::is_alphanumeric) => *item += piece,
            _ => items.push(piece.to_owned()),
        }
    }
    items.iter().map(|item| read(item, language)).collect()
}

/// The view at the deal, from what the user says of it.
pub fn opening(rules: Rules, language: Language) -> Result<Observation, Stop> {
    let number = |line: &str| {
        let advice = language.pick("Type a number, such as 2.", "Wpisz liczbę, np. 2.");
        line.trim_end_matches('.').parse::<u8>().map_err(|_| advice.to_owned())
    };
    // Each answer is tried at once, with a possible guess for those that are still to come.
    let open = |seat, owners: &[Turtle], hand: &[_]| {
        let is_known = |n| rules.open_identities || Player(n) == seat;
        let known =
            Vec::from_iter((0..=u8::MAX).zip(owners).map(|(n, &t)| is_known(n).then_some(t)));
        Observation::opening(rules, seat, &known, hand).map_err(|error| impossible(error, language))
    };
    let any_hand = Vec::from_iter(rules.deck.cards().take(5));

    let mut owners =
        question(language.pick("How many players?", "Ilu jest graczy?"), language, |line| {
            let owners = Vec::from_iter(Turtle::ALL.into_iter().cycle().take(number(line)?.into()));
            open(Player(0), &owners, &any_hand).map(|_| owners)
        })?;
    let text =
        language.pick("Your seat? Whoever begins is 0:", "Twoje miejsce? Kto zaczyna, ma 0:");
    let seat = question(text, language, |line| {
        let seat = Player(number(line)?);
        open(seat, &owners, &any_hand).map(|_| seat)
    })?;
    if rules.open_identities {
        let text =
            language.pick("Everyone's turtle, from seat 0 on?", "Żółwie wszystkich, od gracza 0?");
        owners = question(text, language, |line| {
            let (turtles, expected) = (read_list(line, language)?, owners.len());
            if turtles.len() != expected {
                let error = turtle_race::ViewError::RevealSize { found: turtles.len(), expected };
                return Err(impossible(error, language));
            }
            open(seat, &turtles, &any_hand).map(|_| turtles)
        })?;
    } else {
        let text = language.pick("Your turtle?", "Twój żółw?");
        owners[seat.index()] = question(text, language, |line| read(line, language))?;
    }
    let text = language.pick("Your cards?", "Twoje karty?");
    question(text, language, |line| open(seat, &owners, &read_list(line, language)?))
}
