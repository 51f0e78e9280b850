//! Running the terminal examples as a user would.

use std::{
    io::Write,
    path::{Path, PathBuf},
    process::{Command, Stdio},
    sync::LazyLock,
};

pub struct Example(&'static str);

pub const COMPANION: Example = Example("companion");
pub const PLAY: Example = Example("play");
pub const REPLAY: Example = Example("replay");
pub const SIMULATE: Example = Example("simulate");

/// Where the examples are, once they are up to date. `cargo test --workspace` has just built them
/// with these very features, so then nothing is compiled again.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let target = Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap();
    let mut build = Command::new(env!("CARGO"));
    build.args(["build", "--quiet", "--workspace", "--examples", "--target-dir"]).arg(target);
    assert!(build.status().unwrap().success());
    target.join("debug/examples")
});

pub struct Run {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Example {
    /// `args` is split at spaces; a path goes in with `.arg`.
    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(FOLDER.join(self.0));
        command.args(args.split_whitespace()).env_remove("CLICOLOR_FORCE").env("LANGUAGE", "en");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, args: &str, input: impl AsRef<[u8]>) -> Run {
        run(&mut self.command(args), input)
    }
}

pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Run {
    let mut child = command.spawn().unwrap();
    let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref().to_vec());
    // The program may well stop reading before the input ends.
    std::thread::spawn(move || stdin.write_all(&input));
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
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
