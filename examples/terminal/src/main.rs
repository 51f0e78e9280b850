//! The program `turtle-race`.

use std::{env, process::ExitCode};

fn main() -> ExitCode {
    turtle_race_terminal::run(env::args_os().skip(1))
}
