//! Telling whoever runs the server what went wrong.

use std::{
    fmt::Display,
    io::{Write, stderr},
};

/// Unlike `eprintln!`, this does not panic when the log is closed or its disk is full.
pub fn log(message: impl Display) {
    _ = writeln!(stderr(), "{message}");
}
