//! The form of a save: the rules on the first line, and then an answer a line.

use anyhow::{Context, Result, ensure};
use turtle_race::Rules;

use super::{
    messages::misfit,
    question::{Question, number, stack_winner},
};
use crate::{files::RULES_LIMIT, json, language::Language};

/// Comes before rules that `top` or `bottom` cannot express, so that no rules file passes for a save.
const JSON_RULES: &str = "rules ";

#[derive(Default)]
pub struct Saved {
    /// A save of version 1 has none, and begins with the number of players.
    pub rules: Option<Rules>,
    text: String,
}

impl Saved {
    pub fn read(text: &str, language: Language) -> Result<Self> {
        ensure!(
            !text.trim_start().starts_with('{'),
            "it is JSON: a save of `play` opens with `play --save` or `replay`"
        );
        let text = text.replace("\r\n", "\n");
        let rules = match numbered_lines(&text).next() {
            Some((line_number, line)) if number(line, language).is_err() => {
                Some(read_rules(line_number, line, language)?)
            }
            _ => None,
        };
        Ok(Self { rules, text })
    }

    /// The lines after the rules, each with its number.
    pub fn answers(&self) -> impl Iterator<Item = (usize, &str)> {
        numbered_lines(&self.text).skip(if self.rules.is_some() { 1 } else { 0 })
    }
}

/// Whether a text begins as a save does.
pub fn is_save(text: &str) -> bool {
    let Some((_, line)) = numbered_lines(text).next() else { return false };
    line.starts_with(JSON_RULES)
        || number(line, Language::En).is_ok()
        || stack_winner(line, Language::En).is_ok()
}

/// The first line of a save.
pub fn rules_line(rules: Rules) -> String {
    if rules == Rules::default() {
        "top".to_owned()
    } else if rules == Rules::published() {
        "bottom".to_owned()
    } else {
        format!("{JSON_RULES}{}", serde_json::to_string(&rules).expect("rules are plain data"))
    }
}

fn read_rules(line_number: usize, line: &str, language: Language) -> Result<Rules> {
    let Some(text) = line.strip_prefix(JSON_RULES) else {
        let prompt = Question::Rules.prompt(language);
        return stack_winner(line, language)
            .map_err(|reason| misfit(line_number, &prompt, line, &reason, language).into());
    };
    ensure!(text.len() <= RULES_LIMIT.bytes, "its rules are larger than {}", RULES_LIMIT.name);
    let rules = json::rules(text).context("its rules do not load")?;
    rules.check(2).context("its rules make no game")?;
    Ok(rules)
}

/// The lines that are not blank.
fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split(['\n', '\r']).map(str::trim)).filter(|(_, line)| !line.is_empty())
}
