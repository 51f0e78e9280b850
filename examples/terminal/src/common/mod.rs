//! What the terminal examples share. To start from one of them, copy it with this folder.
#![allow(dead_code, reason = "each example uses its own part")]

pub mod advice;
pub mod console;
pub mod files;
pub mod language;
#[path = "../luck.rs"]
pub mod luck;
pub mod moves;
pub mod narrate;
pub mod setup;
pub mod track;

use std::{
    io::{self, Write},
    process::ExitCode,
};

/// Turns an example's result into its exit code, after reporting any error.
pub fn finish(result: anyhow::Result<()>) -> ExitCode {
    let Err(error) = result else { return ExitCode::SUCCESS };
    // A reader such as `head` has seen enough, which is no failure.
    if error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe) {
        return ExitCode::SUCCESS;
    }
    let _ = writeln!(io::stderr(), "error: {error:#}");
    ExitCode::FAILURE
}
