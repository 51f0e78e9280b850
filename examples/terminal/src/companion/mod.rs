//! Follows a game that is played with the real box, from one seat. There is no `Game` here: only a
//! view, which witnesses each turn.

mod interview;
mod messages;
mod question;

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use interview::Interview;
use question::Question;

use crate::{
    advice,
    console::{Command, Keyboard, say},
    files,
    language::Language,
    save_file::SaveFile,
    setup,
    track::Look,
};

#[derive(clap::Args)]
pub struct Options {
    /// Who wins from a stack: its top turtle by default, its bottom one as published
    #[arg(long, value_name = "default|published|FILE.json", default_value = "default")]
    rules: PathBuf,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Keep your answers here, one a line, and go on from them if the file exists
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let language = options.lang.unwrap_or_else(Language::from_locale);
    let rules = setup::rules(&options.rules)?;
    rules.check(2).context("these --rules make no game")?;
    let mut save = options.save.as_deref().map(SaveFile::open).transpose()?;

    let mut interview = Interview::new(rules, language);
    if let Some(save) = &save {
        save.prepare()?;
        save.load(|text| resume(&mut interview, text, language))?;
    }
    say(messages::welcome(&rules, language))?;
    show(interview.question(), language)?;

    let mut keyboard = Keyboard::default();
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

    if let Some(save) = save.filter(|_| !interview.text().is_empty()) {
        // The rules are no answer, so the file does not hold them.
        say(save.farewell(&files::flag("--rules", &options.rules), language))?;
    }
    Ok(())
}

/// Takes the lines of a save as answers. Each is shown with its number and its question, so that a
/// slip can be found in the file.
fn resume(interview: &mut Interview, text: &str, language: Language) -> Result<()> {
    let text = text.replace("\r\n", "\n");
    for (number, line) in (1..).zip(text.split(['\n', '\r']).map(str::trim)) {
        if line.is_empty() {
            continue;
        }
        let prompt = interview.prompt();
        match interview.answer(line) {
            Ok(answer) => say(format!("{number:>3}  {prompt} {}", language.name(&answer.text)))?,
            Err(reason) => bail!(messages::misfit(number, &prompt, line, &reason, language)),
        }
    }
    Ok(())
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
            Err(reason) => reason,
            Ok(answer) => match &answer.next {
                Question::Move { view } if !answer.events.is_empty() => {
                    messages::turn(&answer.events, Look::of(view, language))
                }
                _ => return None,
            },
        },
    };
    Some(reply)
}

/// Shows what the user needs to see before they answer this question.
fn show(question: &Question, language: Language) -> Result<()> {
    match question {
        Question::Move { view } => say(Look::of(view, language).position(view))?,
        Question::Draw { view, .. } if view.draw_pile_size() == 0 => {
            say(messages::reshuffle(language))?;
        }
        _ => {}
    }
    Ok(())
}
