//! Follows a game that is played with the real box, from one seat. There is no `Game` here: only a
//! view, which witnesses each turn.

mod interview;
mod messages;
mod question;
mod resume;
mod saved;

use std::path::PathBuf;

use anyhow::{Context, Result};
use interview::Interview;
use question::Question;
use resume::resume;
use saved::Saved;
pub use saved::is_save;

use crate::{
    advice,
    console::{Command, Keyboard, say},
    files,
    language::Language,
    moves::pointing_to_help,
    save_file::SaveFile,
    setup,
    track::Look,
};

#[derive(clap::Args)]
pub struct Options {
    /// With `default` the top turtle of a stack wins, with `published` the bottom one. Without this
    /// flag the save says, or you are asked
    #[arg(long, value_name = "default|published|FILE.json")]
    rules: Option<PathBuf>,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Keep the rules and your answers here, one a line, and go on from them if the file exists
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let language = options.lang.unwrap_or_else(Language::from_locale);
    let rules = options.rules.as_deref().map(setup::rules).transpose()?;
    if let Some(rules) = rules {
        rules.check(2).context("these --rules make no game")?;
    }
    let mut save = options.save.as_deref().map(SaveFile::open).transpose()?;

    let mut keyboard = Keyboard::default();
    let interview = match &mut save {
        Some(save) => resume(save, rules, &mut keyboard, language)?,
        None => Some(Interview::new(rules, language)),
    };
    let Some(mut interview) = interview else { return Ok(()) };
    say(messages::welcome(language))?;
    if let Some(rules) = interview.question().rules() {
        say(messages::rule_in_force(rules, language))?;
    }
    show(interview.question(), language)?;

    while let Some(line) = keyboard.ask(&interview.prompt())? {
        let before = interview.text();
        let reply = respond(&mut interview, &line, language);
        let after = interview.text();
        let has_changed = after != before;
        if let Some(save) = save.as_mut().filter(|_| has_changed) {
            save.write(after)?;
        }
        if let Some(reply) = reply {
            say(reply)?;
        }
        if has_changed || line.is_empty() {
            show(interview.question(), language)?;
        }
    }
    save.map_or(Ok(()), |save| farewell(&save, options, language))
}

fn farewell(save: &SaveFile, options: &Options, language: Language) -> Result<()> {
    let Some(saved) = save.load(|text| Saved::read(text, language))? else { return Ok(()) };
    // Looking at a save does not change it, so one that lacked its rules may lack them still.
    let flag = options.rules.as_deref().filter(|_| saved.rules.is_none());
    let flag = flag.map(|path| files::flag("--rules", path));
    Ok(say(save.farewell(flag, language))?)
}

/// Obeys a command or takes an answer, and gives what there is to say to it.
fn respond(interview: &mut Interview, line: &str, language: Language) -> Option<String> {
    let reply = match (Command::read(line), interview.question()) {
        (Some(Command::Help), _) => messages::help(language).to_owned(),
        (Some(Command::Undo), _) => messages::taken_back(&interview.undo(), language),
        (Some(Command::Hint), Question::Move { view }) => {
            advice::hint(Look::of(view, language), view, &interview.history(), &mut rand::rng())
        }
        (Some(Command::Who), Question::Move { view }) => {
            let look = Look::of(view, language);
            advice::who(look, view, &interview.history(), &[], &mut rand::rng())
        }
        (Some(_), _) => language.pick("Answer this first.", "Najpierw odpowiedz.").to_owned(),
        (None, _) if line.is_empty() => return None,
        (None, _) => match interview.answer(line) {
            Err(reason) => match interview.question() {
                Question::Move { .. } => pointing_to_help(reason, line, language),
                _ => reason,
            },
            Ok(answer) => match &answer.next {
                Question::Move { view } if !answer.events.is_empty() => {
                    messages::turn(&answer.events, Look::of(view, language))
                }
                Question::Players { rules } => messages::rule_in_force(rules, language),
                _ => return None,
            },
        },
    };
    Some(reply)
}

/// Shows what the user needs to see before they answer this question.
fn show(question: &Question, language: Language) -> Result<()> {
    match question {
        Question::Rules => say(messages::rule_in_the_box(language))?,
        Question::Move { view } => say(Look::of(view, language).position(view))?,
        Question::Draw { view, .. } if view.draw_pile_size() == 0 => {
            say(messages::reshuffle(language))?;
        }
        _ => {}
    }
    Ok(())
}
