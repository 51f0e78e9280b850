//! Follows a game that is played with the real box, from one seat. There is no `Game` here: only a
//! view, which witnesses each turn.

#[path = "../common/mod.rs"]
mod common;
mod messages;
mod questions;

use std::{path::PathBuf, process::ExitCode};

use anyhow::{Context, Result};
use clap::Parser;
use common::{
    advice,
    console::{Command, ask, say},
    language::Language,
    moves::{read, read_move},
    setup,
    track::Look,
};
use questions::{Stop, question, read_list};
use turtle_race::{Event, Game, Observation, Shown, ViewError};

/// Follow a game on a real table: type each card as it is played. Type `help` for more.
#[derive(Parser)]
#[command(name = "companion")]
struct Options {
    /// Who wins from a stack: its top turtle by default, its bottom one as published
    #[arg(long, value_name = "default|published|FILE.json", default_value = "default")]
    rules: PathBuf,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    common::finish(run(&Options::parse()))
}

fn run(options: &Options) -> Result<()> {
    let (rules, language) =
        (setup::rules(&options.rules)?, options.lang.unwrap_or_else(Language::from_locale));
    Game::new(rules, 2, &mut rand::rng()).context("these --rules make no game")?;
    say(messages::welcome(&rules, language))?;
    let result = loop {
        match questions::opening(rules, language) {
            Ok(view) => break follow(view, language),
            Err(Stop::Refused(reason)) => say(reason)?,
            Err(stop) => break Err(stop),
        }
    };
    if let Err(Stop::Failed(error)) = result { Err(error.into()) } else { Ok(()) }
}

fn follow(mut view: Observation, language: Language) -> Result<(), Stop> {
    let look = Look::of(&view, language);
    // For each turn, the view before it and its events.
    let mut turns: Vec<(Observation, Vec<Event>)> = Vec::new();
    say(look.position(&view))?;
    loop {
        let line = ask(&messages::prompt(&view, language))?.ok_or(Stop::Quit)?;
        let history = Vec::from_iter(turns.iter().flat_map(|(_, events)| events.iter().copied()));
        let before = view.clone();
        say(match Command::read(&line) {
            Some(Command::Help) => messages::help(language).to_owned(),
            Some(Command::Hint) => advice::hint(look, &view, &history, &mut rand::rng()),
            Some(Command::Who) => advice::who(look, &view, &history, &mut rand::rng()),
            Some(Command::Undo) => match turns.pop() {
                Some((earlier, _)) => {
                    view = earlier;
                    messages::taken_back(language) + &look.position(&view)
                }
                None => language
                    .pick("There is no turn to take back.", "Nie ma czego cofnąć.")
                    .to_owned(),
            },
            None if line.is_empty() => look.position(&view),
            None => match witness(&mut view, &line, language) {
                Ok(events) => {
                    let told = messages::turn(&events, look);
                    turns.push((before, events));
                    told + "\n" + &look.position(&view)
                }
                Err(Stop::Refused(reason)) => reason,
                Err(stop) => return Err(stop),
            },
        })?;
    }
}

/// Follows the turn in which this was played, and asks for whatever else the view says was shown.
fn witness(view: &mut Observation, played: &str, language: Language) -> Result<Vec<Event>, Stop> {
    let action = read_move(played, view, language).map_err(Stop::Refused)?;
    let is_pile_empty = view.draw_pile_size() == 0;
    let mut follow = |shown: Shown<'_>| view.witness(action, shown).map(Vec::from_iter);
    let explain = |error| messages::impossible(error, language);
    match follow(Shown::Nothing) {
        Err(ViewError::MissingDraw) => {
            if is_pile_empty {
                say(messages::reshuffle(language))?;
            }
            let text = language.pick("Which card did you draw?", "Jaką kartę dobierasz?");
            question(text, language, |line| {
                follow(Shown::Drawn(read(line, language)?)).map_err(explain)
            })
        }
        Err(ViewError::MissingReveal) => {
            let text = language.pick(
                "The finish! Everyone's turtle, from seat 0 on?",
                "Meta! Żółwie wszystkich, od gracza 0?",
            );
            question(text, language, |line| {
                follow(Shown::Identities(&read_list(line, language)?)).map_err(explain)
            })
        }
        result => result.map_err(|error| Stop::Refused(explain(error))),
    }
}
