//! A save in a folder of its own.

use std::{fs, path::PathBuf};

use turtle_race::Record;

use crate::program::{COMPANION, PLAY, REPLAY, Run, run};

pub struct Save {
    pub path: PathBuf,
    _folder: tempfile::TempDir,
}

impl Save {
    pub fn new() -> Self {
        let folder = tempfile::tempdir().unwrap();
        Self { path: folder.path().join("moja gra ż.json"), _folder: folder }
    }

    pub fn holding(bytes: impl AsRef<[u8]>) -> Self {
        let save = Self::new();
        fs::write(&save.path, bytes).unwrap();
        save
    }

    pub fn of(record: &Record) -> Self {
        Self::holding(serde_json::to_vec(record).unwrap())
    }

    /// How many files its folder has, itself included.
    pub fn neighbours(&self) -> usize {
        fs::read_dir(self.path.parent().unwrap()).unwrap().count()
    }

    pub fn play(&self, args: &str, input: &str) -> Run {
        run(PLAY.command(args).arg("--save").arg(&self.path), input)
    }

    pub fn companion(&self, args: &str, input: &str) -> Run {
        run(COMPANION.command(args).arg("--save").arg(&self.path), input)
    }

    pub fn text(&self) -> String {
        fs::read_to_string(&self.path).unwrap()
    }

    pub fn replay(&self, args: &str) -> Run {
        run(REPLAY.command(args).arg(&self.path), "")
    }

    pub fn record(&self) -> Record {
        serde_json::from_str(&self.text()).unwrap()
    }
}

/// A text as Windows saves "Unicode": UTF-16 with a byte-order mark.
pub fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(order).collect()
}
