//! Prints a saved record turn by turn, as a spectator or one seat saw it.

#[path = "../common/mod.rs"]
mod common;
mod review;

use std::{path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;
use common::{console::say, files, language::Language, luck::Luck, track::Look};
use review::Verdict;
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
    /// Mark that seat's mistakes, judged by what it knew then, and chart its chances
    #[arg(long, requires = "seat")]
    review: bool,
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

    // Everything is printed from a view and events, so nothing can show that the viewer did not see.
    let (mut view, mut history) = (record.start().observe(viewer)?, Vec::new());
    let look = Look::of(&view, language);
    say(look.table(&view))?;

    // With a fixed seed, one file always gets one review.
    let (luck, mut verdicts) = (Luck::from_seed(0), Vec::new());
    for (turn, events) in record.turns().iter().zip(record.events()) {
        let events: Vec<_> = events.seen_by(viewer).collect();
        say(format!("\n--- {} {} ---", language.pick("Turn", "Tura"), turn.number))?;
        say(look.turn(&events))?;
        if options.review {
            let mut rng = luck.bots(turn.number.into());
            if let Some(verdict) = Verdict::new(&view, &history, turn.action, &mut rng) {
                say(verdict.remark(look, &view))?;
                verdicts.push(verdict);
            }
        }
        view.advance(&events)?;
        history.extend(events);
        say(format!("\n{}", look.table(&view)))?;
    }

    let unfinished = language.pick("The race is not over yet.", "Wyścig jeszcze trwa.");
    say(format!("\n{}", look.result(&view).as_deref().unwrap_or(unfinished)))?;
    if options.review {
        say(format!("\n{}", review::summary(&verdicts, look)))?;
    }
    Ok(())
}
