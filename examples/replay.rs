//! Prints a saved record turn by turn, as a spectator or one seat saw it.

mod common;

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;
use common::{files, language::Language, track::Look};
use turtle_race::{Player, Record, Viewer};

/// Prints a saved game turn by turn.
#[derive(Parser)]
#[command(name = "replay")]
struct Options {
    /// A record, such as `play --save` writes
    file: PathBuf,
    /// Show the game as this seat (from 0) saw it [default: as a spectator]
    #[arg(long = "as", value_name = "SEAT", value_parser = clap::value_parser!(u8).range(0..=4))]
    seat: Option<u8>,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

fn main() -> ExitCode {
    common::finish(replay(&Options::parse()))
}

fn replay(options: &Options) -> Result<()> {
    let record: Record = files::load(&options.file)?;
    let viewer = options.seat.map_or(Viewer::Spectator, |seat| Player(seat).into());
    let language = options.lang.unwrap_or_else(Language::from_locale);
    let mut out = anstream::stdout().lock();

    // Everything is printed from views and events, so nothing can show that the viewer did not see.
    let mut replayed = Record::new(record.start().clone());
    let mut view = replayed.game().observe(viewer)?;
    let look = Look::of(&view, language);
    writeln!(out, "{}", look.table(&view))?;

    for turn in record.turns() {
        let events = replayed.push(turn.clone())?.seen_by(viewer);
        writeln!(out, "\n--- {} {} ---", language.pick("Turn", "Tura"), turn.number)?;
        writeln!(out, "{}\n", look.turn(view.board(), events))?;
        view = replayed.game().observe(viewer)?;
        writeln!(out, "{}", look.table(&view))?;
    }

    let unfinished = language.pick("The race is not over yet.", "Wyścig jeszcze trwa.");
    writeln!(out, "\n{}", look.result(&view).as_deref().unwrap_or(unfinished))?;
    Ok(())
}
