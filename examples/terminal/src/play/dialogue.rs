//! What a person may type at their turn, and what they are answered.

use turtle_race::{Action, Card, Event, Observation, Player};

use super::messages;
use crate::{
    advice,
    console::Command,
    luck::Luck,
    moves::{illegal, pointing_to_help, read_move},
    track::Look,
};

/// Of the game, it is given only that person's view and events.
pub struct Dialogue {
    pub view: Observation,
    pub history: Vec<Event>,
    pub look: Look,
    pub luck: Luck,
    pub random_seats: Vec<Player>,
    pub why_not_undo: Option<&'static str>,
    /// A card that was typed without its turtle.
    pub begun: Option<Card>,
}

/// How a turn ends.
pub enum Choice {
    Play(Action),
    Undo,
    Quit,
}

pub enum Reply {
    Chosen(Choice),
    Answer(String),
    ShowTable,
}

impl Dialogue {
    pub fn reply(&mut self, line: &str) -> Reply {
        let Self { view, history, look, .. } = &*self;
        let rng = &mut self.luck.bots(view.turn().into());
        Reply::Answer(match Command::read(line) {
            Some(Command::Help) => messages::help(view.rules(), look.language),
            Some(Command::Hint) => advice::hint(*look, view, history, rng),
            Some(Command::Who) => advice::who(*look, view, history, &self.random_seats, rng),
            Some(Command::Undo) => match self.why_not_undo {
                Some(reason) => reason.to_owned(),
                None => return Reply::Chosen(Choice::Undo),
            },
            None if line.is_empty() => return Reply::ShowTable,
            None => match self.read_move(line) {
                Ok(action) => return Reply::Chosen(Choice::Play(action)),
                Err(reason) => reason,
            },
        })
    }

    fn read_move(&mut self, line: &str) -> Result<Action, String> {
        let language = self.look.language;
        let action = read_move(line, &mut self.begun, &self.view, language)
            .map_err(|reason| pointing_to_help(reason, line, language))?;
        self.view.check(action).map_err(|error| illegal(error, language))?;
        Ok(action)
    }
}
