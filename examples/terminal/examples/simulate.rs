//! `turtle-race simulate`, for `cargo run --example simulate`.

use std::{env, iter, process::ExitCode};

fn main() -> ExitCode {
    turtle_race_terminal::run(iter::once("simulate".into()).chain(env::args_os().skip(1)))
}
