//! Pędzące żółwie in a terminal. This library exists so that the program `turtle-race` and the
//! examples `play`, `companion`, `replay` and `simulate` can share their code. It is not meant for
//! other programs.

// The commands.
mod companion;
mod play;
mod replay;
mod simulate;

// What they share.
mod advice;
mod console;
mod failure;
mod files;
mod json;
mod language;
mod luck;
mod moves;
mod narrate;
mod save_file;
mod setup;
mod track;

use std::{
    ffi::OsString,
    io::{self, Write},
    process::ExitCode,
};

use clap::Parser;

/// Play, follow, replay and simulate Pędzące żółwie (Ribbit).
#[derive(Parser)]
#[command(name = "turtle-race", bin_name = "turtle-race", no_binary_name = true, version)]
enum Program {
    /// Race turtles in the terminal. Type `help` during the game for the rules
    Play(play::Options),
    /// Follow a game on a real table: type each card as it is played. Type `help` for more
    Companion(companion::Options),
    /// Print a saved game turn by turn, or review one seat's moves
    Replay(replay::Options),
    /// Play many games between bots. They sit in every order equally often
    Simulate(simulate::Options),
}

/// Runs a command, given its name and then its flags, and reports any error.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> ExitCode {
    let result = match Program::parse_from(arguments) {
        Program::Play(options) => play::run(&options),
        Program::Companion(options) => companion::run(&options),
        Program::Replay(options) => replay::run(&options),
        Program::Simulate(options) => simulate::run(&options),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen enough, which is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "{}", failure::report(&error));
    ExitCode::FAILURE
}
