//! Going on from a save.

use anyhow::{Context, Result, bail};
use turtle_race::Rules;

use super::{interview::Interview, messages, saved::Saved};
use crate::{
    console::{Keyboard, say},
    language::Language,
    save_file::SaveFile,
};

/// The interview as a save has it, which is empty if there is no file yet. `None` if the save lacks
/// its rules, and the user quits rather than give them.
pub fn resume(
    save: &mut SaveFile,
    flag: Option<Rules>,
    keyboard: &mut Keyboard,
    language: Language,
) -> Result<Option<Interview>> {
    save.prepare()?;
    let saved = save.load(|text| Saved::read(text, language))?.unwrap_or_default();
    if let Some(rules) = saved.rules {
        save.ensure_same_rules(flag, rules)?;
    }
    let rules = saved.rules.or(flag);
    let mut interview = Interview::new(rules, language);

    let must_ask = rules.is_none() && saved.answers().next().is_some();
    if must_ask {
        say(messages::save_without_rules(language))?;
        say(messages::rule_in_the_box(language))?;
        loop {
            let Some(line) = keyboard.ask(&interview.prompt())? else { return Ok(None) };
            let Err(reason) = interview.answer(&line) else { break };
            say(reason)?;
        }
    }
    // Through `load`, an error names the file, and says if that is not UTF-8.
    save.load(|_| {
        let taken = take_answers(&mut interview, &saved, language);
        if saved.rules.is_some() { taken } else { taken.context("under these rules") }
    })?;
    if must_ask {
        save.write(interview.text())?;
    }
    Ok(Some(interview))
}

/// Each answer of a save is shown with its line's number and its question, so that a slip can be
/// found in the file.
fn take_answers(interview: &mut Interview, saved: &Saved, language: Language) -> Result<()> {
    for (number, line) in saved.answers() {
        let prompt = interview.prompt();
        match interview.answer(line) {
            Ok(answer) => say(format!("{number:>3}  {prompt} {}", language.name(&answer.text)))?,
            Err(reason) => bail!(messages::misfit(number, &prompt, line, &reason, language)),
        }
    }
    Ok(())
}
