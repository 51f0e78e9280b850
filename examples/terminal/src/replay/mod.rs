//! Prints a saved record turn by turn as a spectator or one seat saw it, or reviews that seat's moves.

mod chart;
mod review;
mod verdict;

use std::path::PathBuf;

use anyhow::Result;
use turtle_race::{Observation, Player, Record, Viewer};

use crate::{console::say, files, json, language::Language, track::Look};

#[derive(clap::Args)]
pub struct Options {
    /// A record, such as `play --save` writes
    file: PathBuf,
    /// Show the game as this seat (from 0) saw it [default: as a spectator]
    #[arg(long = "as", value_name = "SEAT", value_parser = clap::value_parser!(u8).range(0..=4))]
    seat: Option<u8>,
    /// Judge that seat's moves by what it knew then, and chart its chances
    #[arg(long, requires = "seat")]
    review: bool,
    /// The language [default: from the locale]
    #[arg(long, ignore_case = true)]
    lang: Option<Language>,
}

pub fn run(options: &Options) -> Result<()> {
    let record = files::load(&options.file, files::SAVE_LIMIT, json::record)?;
    let viewer = options.seat.map_or(Viewer::Spectator, |seat| Player(seat).into());
    let language = options.lang.unwrap_or_else(Language::from_locale);

    // Everything is printed from views and events, so nothing can show that the viewer did not see.
    let first_view = record.start().observe(viewer)?;
    let last_view = record.game().observe(viewer)?;
    let look = Look::of(&first_view, language);
    if options.review {
        let verdicts = verdict::judge(&record, viewer)?;
        if verdicts.is_empty() {
            let none =
                language.pick("You have made no move to review.", "Nie ma twoich ruchów do oceny.");
            return Ok(say(none)?);
        }
        say(review::review(&verdicts, look))?;
    } else {
        tell_turns(&record, first_view, look)?;
    }

    let unfinished = language.pick("The race is not over yet.", "Wyścig jeszcze trwa.");
    Ok(say(format!("\n{}", look.result(&last_view).as_deref().unwrap_or(unfinished)))?)
}

fn tell_turns(record: &Record, mut view: Observation, look: Look) -> Result<()> {
    say(look.table(&view))?;
    for events in record.events() {
        let events = Vec::from_iter(events.seen_by(view.viewer()));
        say(format!("\n--- {} {} ---", look.language.pick("Turn", "Tura"), view.turn()))?;
        say(look.turn(&events))?;
        view.advance(&events)?;
        say(format!("\n{}", look.table(&view)))?;
    }
    Ok(())
}
