//! A game in the terminal, against the computer or between people at one keyboard.

mod dialogue;
mod messages;
mod page;
mod shared_screen;
mod signals;
mod table;
mod terminal;

use std::{
    io::{self, IsTerminal},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use table::Table;
use turtle_race::{Game, Record, Rules};

use crate::{
    console::{Keyboard, say},
    json,
    language::{Language, to_english},
    luck::Luck,
    moves::is_separator,
    save_file::SaveFile,
    setup::{self, Occupant},
};

const USUAL_SEATS: [Occupant; 3] =
    [Occupant::Human, Occupant::Search(None), Occupant::Search(None)];

#[derive(clap::Args)]
pub struct Options {
    /// 2 to 5 of human, random, greedy, search and search:PLAYOUTS [default for a new game:
    /// human,search,search]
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

pub fn run(options: &Options) -> Result<()> {
    let language = options.lang.unwrap_or_else(Language::from_locale);
    let luck = options.seed.map_or_else(|| Luck::from_rng(&mut rand::rng()), Luck::from_seed);
    let rules = options.rules.as_deref().map(setup::rules).transpose()?;
    let save = options.save.as_deref().map(SaveFile::open).transpose()?;

    let mut resumed = None;
    if let Some(save) = &save {
        resumed = resume(save, options, rules, &luck)?;
    }
    let mut keyboard = Keyboard::default();
    let seats = match (&options.seats, &resumed) {
        (Some(seats), _) => seats.clone(),
        (None, None) => USUAL_SEATS.to_vec(),
        (None, Some(record)) => {
            match ask_seats(record.game().players(), &mut keyboard, language)? {
                Some(seats) => seats,
                None => return Ok(()),
            }
        }
    };
    let record = match resumed {
        Some(record) => record,
        None => {
            let game = Game::new(rules.unwrap_or_default(), seats.len(), &mut luck.deal());
            Record::new(game.with_context(|| setup::cannot_deal(options.rules.as_deref()))?)
        }
    };
    Table::new(record, seats, luck, language, save, keyboard).run()
}

/// The saved game, if there is one. The flags that were given must agree with it.
fn resume(
    save: &SaveFile,
    options: &Options,
    rules: Option<Rules>,
    luck: &Luck,
) -> Result<Option<Record>> {
    let Some(record) = save.load(json::record)? else { return Ok(None) };
    let start = record.start();
    let players = start.players();
    if let Some(seats) = &options.seats {
        ensure!(seats.len() == players, "{}: it has {players} seats", save.clash("--seats"));
    }
    save.ensure_same_rules(rules, *start.rules())?;
    if options.seed.is_some() {
        let dealt = Game::new(*start.rules(), players, &mut luck.deal())?;
        ensure!(dealt == *start, "{}: it was not dealt from that seed", save.clash("--seed"));
    }
    Ok(Some(record))
}

/// A record does not say who sat where. A wrong guess would show one person another's hand, or let a
/// bot play their turn, so there is no default. `None` if the player quits.
fn ask_seats(
    players: usize,
    keyboard: &mut Keyboard,
    language: Language,
) -> Result<Option<Vec<Occupant>>> {
    // In a script, a question would take one of the moves for its answer.
    ensure!(
        io::stdin().is_terminal(),
        "a save does not say who sat where: name its {players} seats with --seats"
    );
    loop {
        say(language.pick(
            format!("List the {players} seats in order, each as human, random, greedy or search."),
            format!("Podaj po kolei {players} graczy: człowiek, komputer, zachłanny lub losowy."),
        ))?;
        let question = language.pick("Who sat where?", "Kto gdzie siedział?");
        let Some(line) = keyboard.ask(question)? else { return Ok(None) };
        let line = to_english(line.trim_end_matches('.'));
        let words = line.split(is_separator).filter(|word| !word.is_empty());
        match words.map(str::parse).collect::<Result<Vec<Occupant>, _>>() {
            Ok(seats) if seats.len() == players => return Ok(Some(seats)),
            _ => {}
        }
    }
}
