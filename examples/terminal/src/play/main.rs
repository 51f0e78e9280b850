//! A game in the terminal, against the computer or between people at one keyboard.

#[path = "../common/mod.rs"]
mod common;
mod messages;
mod privacy;
mod save_file;
mod table;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
    process::ExitCode,
};

use anyhow::{Context, Result, ensure};
use clap::Parser;
use common::{
    console, files,
    language::Language,
    luck::Luck,
    setup::{self, Occupant},
};
use save_file::SaveFile;
use table::Table;
use turtle_race::{Game, Record, Rules};

/// Race turtles in the terminal. Type `help` during the game for the rules.
#[derive(Parser)]
#[command(name = "play")]
struct Options {
    /// 2 to 5 of human, random, greedy, search and search:PLAYOUTS [default: human,search,search]
    #[arg(long, value_delimiter = ',', value_name = "WHO,WHO")]
    seats: Option<Vec<Occupant>>,
    /// Who wins from a stack: its top turtle by default, its bottom one as published
    #[arg(long, value_name = "default|published|FILE.json")]
    rules: Option<PathBuf>,
    /// Deal the same game every time. Whoever knows the number knows every secret
    #[arg(long, value_name = "N", value_parser = setup::seed)]
    seed: Option<u64>,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
    /// Save the game here after every turn, and resume it if the file exists
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
}

fn main() -> ExitCode {
    common::finish(play(Options::parse()))
}

fn play(options: Options) -> Result<()> {
    let luck = options.seed.map_or_else(|| Luck::from_rng(&mut rand::rng()), Luck::from_seed);
    let rules = options.rules.as_deref().map(setup::rules).transpose()?;
    let players = options.seats.as_ref().map(Vec::len);
    let deal = |rules: Rules, players: usize| Game::new(rules, players, &mut luck.deal());

    let (save, saved) = options.save.map(SaveFile::open).transpose()?.unzip();
    let (record, is_resumed) = match save.as_ref().zip(saved.flatten()) {
        Some((save, record)) => {
            let (start, saved) = (record.start(), record.start().players());
            let clash = |flag| {
                format!("{flag} contradicts the game saved in {}", files::quoted(&save.path))
            };
            let same_seats = players.is_none_or(|players| players == saved);
            ensure!(same_seats, "{}: it has {saved} seats", clash("--seats"));
            let its_rules = serde_json::to_string(start.rules())?;
            let same_rules = rules.is_none_or(|rules| rules == *start.rules());
            ensure!(same_rules, "{}: its rules are {its_rules}", clash("--rules"));
            let same_deal = options.seed.is_none() || deal(*start.rules(), saved)? == *start;
            ensure!(same_deal, "{}: it was not dealt from that seed", clash("--seed"));
            (record, true)
        }
        None => {
            let game = deal(rules.unwrap_or_default(), players.unwrap_or(3));
            let game = game.with_context(|| setup::cannot_deal(options.rules.as_deref()))?;
            (Record::new(game), false)
        }
    };

    let language = options.lang.unwrap_or_else(Language::from_locale);
    let mut usual = vec![Occupant::Search(None); record.game().players()];
    usual[0] = Occupant::Human;
    let seats = match options.seats {
        None if is_resumed && io::stdin().is_terminal() => ask_seats(usual, language)?,
        seats => Some(seats.unwrap_or(usual)),
    };
    seats.map_or(Ok(()), |seats| Table::new(record, seats, luck, language, save).run())
}

/// A record does not say who sat where, and a wrong guess would show one person another's hand, and
/// let a bot play their turn. `None` if the player quits.
fn ask_seats(usual: Vec<Occupant>, language: Language) -> Result<Option<Vec<Occupant>>> {
    let question =
        language.pick("Who sat where? Press Enter for", "Kto gdzie siedział? Enter oznacza");
    loop {
        let line = console::ask(&format!("{question} {}:", setup::flag_value(&usual)))?;
        let Some(line) = line else { return Ok(None) };
        match line.split(',').map(str::parse).collect::<Result<Vec<Occupant>, _>>() {
            _ if line.is_empty() => return Ok(Some(usual)),
            Ok(seats) if seats.len() == usual.len() => return Ok(Some(seats)),
            _ => console::say(language.pick(
                format!("List {} of human, random, greedy and search, with commas.", usual.len()),
                format!(
                    "Podaj po przecinku {} spośród: human, random, greedy, search.",
                    usual.len()
                ),
            ))?,
        }
    }
}
