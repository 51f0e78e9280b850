//! `turtle-race companion`, for `cargo run --example companion`.

use std::{env, iter, process::ExitCode};

fn main() -> ExitCode {
    turtle_race_terminal::run(iter::once("companion".into()).chain(env::args_os().skip(1)))
}
