//! A frontend to copy: you play against two bots, and the race is saved after every turn.
//!
//! `cargo run --release --example own_frontend -- my-race.json`
//!
//! It needs the crates `turtle-race`, `rand` 0.10 and `serde_json`. Without `--release` the bots
//! are slow.

use std::error::Error;
use std::fs::{self, File};
use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};
use std::process::{self, ExitCode};

use turtle_race::bot::{Bot, Search};
use turtle_race::{Action, Game, Observation, Outcome, Player, Record, Rules, StackWinner};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const PLAYERS: usize = 3;
const YOU: Player = Player(0);

/// Plays the race in the file that the command line names, or in `race.json`.
fn main() -> ExitCode {
    let path = PathBuf::from(std::env::args_os().nth(1).unwrap_or("race.json".into()));
    if let Err(error) = play(&path, &mut io::stdin().lock(), &mut io::stdout()) {
        // The message may quote a damaged file, so it is cut short and loses its control characters.
        eprintln!("{:.300}", error.to_string().replace(char::is_control, "?"));
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

/// Resumes the race in that file, or deals one, and plays until it ends or you leave.
///
/// # Errors
///
/// If the file cannot be read or written, or the terminal fails.
pub fn play(path: &Path, input: &mut impl BufRead, out: &mut impl Write) -> Result<()> {
    let mut rng = rand::rng();
    let mut bot = Search::with_playouts(500);

    // The record holds every secret. The screen and the bots get only their own views and events.
    let mut record = match load(path).map_err(|e| format!("cannot resume {path:?}: {e}"))? {
        Some(record) => record,
        None => {
            let record = Record::new(Game::new(Rules::default(), PLAYERS, &mut rng)?);
            save(&record, path)?;
            record
        }
    };

    while let Some(player) = record.game().current_player() {
        let view = record.game().observe(player)?;
        let choice = if player == YOU {
            show_table(&view, out)?;
            ask(&view, input, out)?
        } else {
            bot.choose(&view, &record.history(player, view.turn()), &mut rng)
        };
        let Some(action) = choice else { return Ok(()) };

        let events = record.apply(player, action, &mut rng)?;
        save(&record, path)?;
        for event in events.seen_by(YOU) {
            writeln!(out, "{event}")?;
        }
    }

    let view = record.game().observe(YOU)?;
    if let Some(outcome) = view.outcome() {
        show_result(&view, outcome, out)?;
    }
    writeln!(out, "\nFor a new race, delete {path:?} or name another file.")?;
    Ok(())
}

/// Only a missing file means a new race. One that cannot be read is an error, and is left alone.
fn load(path: &Path) -> Result<Option<Record>> {
    match fs::read_to_string(path) {
        // Some editors put a byte-order mark in front.
        Ok(text) => Ok(Some(serde_json::from_str(text.trim_start_matches('\u{feff}'))?)),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        Err(error) => Err(error.into()),
    }
}

/// Writes a new file and renames it, so that a crash or a full disk cannot leave half a save.
fn save(record: &Record, path: &Path) -> Result<()> {
    let draft = path.with_extension(format!("{}.tmp", process::id()));
    let write = || {
        let mut file = File::create(&draft)?;
        file.write_all(&serde_json::to_vec(record)?)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    };
    write().map_err(|e| format!("cannot save {path:?}: {e}").into())
}

fn show_table(view: &Observation, out: &mut impl Write) -> Result<()> {
    let finish = view.board().spaces() - 1;
    writeln!(out, "\nThe race runs from 0 to {finish}. Stacks are listed from the bottom up.")?;
    for (space, stack) in view.board().stacks().enumerate() {
        writeln!(out, "{space:>3} | {stack}")?;
    }
    if let Some(turtle) = view.own_turtle() {
        writeln!(out, "You are {YOU} of {} players, and your turtle is {turtle}.", view.players())?;
    }
    let hand: Vec<String> = view.hand().iter().map(|card| card.to_string()).collect();
    writeln!(out, "Your hand: {}", hand.join(" "))?;
    Ok(())
}

/// Asks until it gets the number of a legal move. `None` means that you leave.
fn ask(
    view: &Observation,
    input: &mut impl BufRead,
    out: &mut impl Write,
) -> Result<Option<Action>> {
    let actions: Vec<Action> = view.legal_actions().iter().collect();
    for (number, action) in (1..).zip(&actions) {
        writeln!(out, "{number:>3}. {action}")?;
    }
    loop {
        write!(out, "Your move (1 to {}, or q to leave): ", actions.len())?;
        out.flush()?;
        let mut line = String::new();
        if input.read_line(&mut line)? == 0 || line.trim().eq_ignore_ascii_case("q") {
            return Ok(None);
        }
        match line.trim().parse::<usize>() {
            Ok(number) if (1..=actions.len()).contains(&number) => {
                return Ok(Some(actions[number - 1]));
            }
            _ => writeln!(out, "{:?} is not the number of a move.", line.trim())?,
        }
    }
}

fn show_result(view: &Observation, outcome: Outcome, out: &mut impl Write) -> Result<()> {
    let board = view.board();
    let stack_winner = view.rules().stack_winner;
    let name = |player: Player| if player == YOU { "you".into() } else { player.to_string() };

    writeln!(out)?;
    for turtle in outcome.ranking() {
        let place = board.place(turtle, stack_winner);
        let owner = outcome.owner(turtle).map_or("nobody".into(), name);
        writeln!(out, "{place}. {turtle}, on space {}, owned by {owner}", board.space_of(turtle))?;
    }

    let winners: Vec<String> = outcome.winners().map(name).collect();
    writeln!(out, "The win goes to {}.", winners.join(" and "))?;
    if winners.len() > 1 {
        writeln!(out, "It is shared, because every player's turtle is still on the start.")?;
        return Ok(());
    }
    let first = outcome.ranking()[0];
    match outcome.owner(first) {
        Some(_) => writeln!(out, "The {first} turtle finished first.")?,
        None => writeln!(out, "Nobody owns {first}, so the best turtle that has an owner wins.")?,
    }
    match stack_winner {
        StackWinner::Top => writeln!(out, "In a stack, the higher turtle is ahead.")?,
        StackWinner::Bottom => writeln!(out, "In a stack, the lower turtle is ahead.")?,
    }
    Ok(())
}
