//! Messages for people. One may quote a damaged file or a stranger's request, so it is made safe
//! here, on its way to the log or to a client.

use std::{
    fmt::Display,
    io::{Write, stderr},
};

/// How many characters are kept at each end of a long message. The end often says where the fault is.
const KEPT: usize = 250;

/// One short line, with nothing in it that a terminal would obey.
pub fn safe(message: impl Display) -> String {
    let mut line = Vec::new();
    for character in message.to_string().chars() {
        match character {
            '"' | '\'' | '\\' => line.push(character),
            _ => line.extend(character.escape_debug()),
        }
    }
    if line.len() > 2 * KEPT {
        line.splice(KEPT..line.len() - KEPT, ['…']);
    }
    String::from_iter(line)
}

/// Unlike `eprintln!`, this does not panic when the log is closed or its disk is full.
pub fn log(message: impl Display) {
    _ = writeln!(stderr(), "{}", safe(message));
}
