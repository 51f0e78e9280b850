//! `turtle-race play`, for `cargo run --example play`.

use std::{env, iter, process::ExitCode};

fn main() -> ExitCode {
    turtle_race_terminal::run(iter::once("play".into()).chain(env::args_os().skip(1)))
}
