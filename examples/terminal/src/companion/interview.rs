//! The questions and answers so far. They are all that the companion knows, and all that it saves.

use turtle_race::{Card, Event, Rules};

use super::{
    question::{Answer, Question},
    saved::rules_line,
};
use crate::language::Language;

pub struct Interview {
    language: Language,
    /// [`Question::Rules`], or [`Question::Players`] if the rules were known from the start.
    first: Question,
    /// Each but the first answers the `next` of the one before it.
    answers: Vec<Answer>,
    /// A card that was typed without its turtle, which is no answer yet.
    begun: Option<Card>,
}

impl Interview {
    pub fn new(rules: Option<Rules>, language: Language) -> Self {
        let first = rules.map_or(Question::Rules, |rules| Question::Players { rules });
        Self { language, first, answers: Vec::new(), begun: None }
    }

    pub fn question(&self) -> &Question {
        self.answers.last().map_or(&self.first, |answer| &answer.next)
    }

    pub fn prompt(&self) -> String {
        self.question().prompt(self.language)
    }

    /// Takes a line as the answer to the open question, or gives the reason why it does not fit.
    pub fn answer(&mut self, line: &str) -> Result<&Answer, String> {
        let question = self.question().clone();
        let answer = question.answer(line, &mut self.begun, self.language)?;
        self.begun = None;
        self.answers.push(answer);
        Ok(&self.answers[self.answers.len() - 1])
    }

    /// Takes back the last turn, or as much of a turn or of the opening as has been entered, or else
    /// the answer about the rules. Gives those questions with their answers, in order.
    pub fn undo(&mut self) -> Vec<String> {
        if let Some(card) = self.begun.take() {
            return vec![format!("{} {}", self.prompt(), self.language.name(card))];
        }
        let mut taken_back = Vec::new();
        let is_first_move = matches!(self.question(), Question::Move { view } if view.turn() == 0);
        if is_first_move {
            return taken_back;
        }
        while let Some(answer) = self.answers.pop() {
            taken_back.insert(0, format!("{} {}", self.prompt(), self.language.name(answer.text)));
            if matches!(self.question(), Question::Players { .. } | Question::Move { .. }) {
                break;
            }
        }
        taken_back
    }

    pub fn history(&self) -> Vec<Event> {
        self.answers.iter().flat_map(|answer| answer.events.iter().copied()).collect()
    }

    /// The contents of a save.
    pub fn text(&self) -> String {
        let mut text = match self.first {
            Question::Players { rules } => rules_line(rules) + "\n",
            _ => String::new(),
        };
        text.extend(self.answers.iter().map(|answer| answer.text.clone() + "\n"));
        text
    }
}
