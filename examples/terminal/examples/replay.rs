//! `turtle-race replay`, for `cargo run --example replay`.

use std::{env, iter, process::ExitCode};

fn main() -> ExitCode {
    turtle_race_terminal::run(iter::once("replay".into()).chain(env::args_os().skip(1)))
}
