//! Running the program's commands as a user would.

use std::{
    io::{Read, Write},
    process::{Child, Command, Stdio},
};

pub struct Subcommand(&'static str);

pub const COMPANION: Subcommand = Subcommand("companion");
pub const PLAY: Subcommand = Subcommand("play");
pub const REPLAY: Subcommand = Subcommand("replay");
pub const SIMULATE: Subcommand = Subcommand("simulate");

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_turtle-race");

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Subcommand {
    /// `args` is split at spaces; a path goes in with `.arg`. The language is English unless `args`
    /// chooses one.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(PROGRAM);
        command.arg(self.0).env_remove("CLICOLOR_FORCE");
        if self.0 != SIMULATE.0 && !args.contains("--lang") {
            command.args(["--lang", "en"]);
        }
        command.args(args.split_whitespace());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        run(&mut self.command(args), input)
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    let input = input.as_ref().to_vec();
    // The program may well stop reading before the input ends.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// Waits until a running program has printed this, and gives all that it printed.
pub fn read_until(child: &mut Child, awaited: &str) -> String {
    let mut seen = Vec::new();
    while !seen.ends_with(awaited.as_bytes()) {
        let mut byte = [0];
        child.stdout.as_mut().unwrap().read_exact(&mut byte).unwrap();
        seen.extend(byte);
    }
    String::from_utf8(seen).unwrap()
}

impl Run {
    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!((self.code, &*self.err), (Some(0), ""));
        self.out
    }

    #[track_caller]
    pub fn assert_refused(&self, words: &str) {
        assert!(matches!(self.code, Some(1 | 2)) && self.err.contains(words), "{}", self.err);
    }
}
