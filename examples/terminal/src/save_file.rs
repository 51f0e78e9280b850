//! Writing a game to a file so that neither a crash nor a second program loses a turn.

use std::{
    fs::{self, File},
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    files::{self, MAX_BYTES, quoted},
    language::Language,
};

/// How the name of a half-written save begins.
const DRAFT: &str = ".turtle-race-draft-";
/// More links in a row than this are a loop.
const MAX_LINKS: usize = 40;

pub struct SaveFile {
    /// As the user gave it.
    path: PathBuf,
    /// What the file held when we last read or wrote it, if it existed.
    known: Option<Vec<u8>>,
}

impl SaveFile {
    /// Reads the file if it exists, and writes nothing.
    pub fn open(path: &Path) -> Result<Self> {
        let known = contents(path).with_context(|| format!("cannot load {}", quoted(path)))?;
        Ok(Self { path: path.to_owned(), known })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// What `parse` makes of the file's text, or `None` if there is no file yet.
    pub fn load<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let Some(bytes) = &self.known else { return Ok(None) };
        let loaded = parse(&files::decode(bytes));
        loaded.map(Some).with_context(|| format!("cannot load {}", quoted(&self.path)))
    }

    /// Replaces the file in one step: whenever the program is killed, it is either old or new.
    pub fn write(&mut self, text: String) -> Result<()> {
        let bytes = text.into_bytes();
        self.replace(&bytes).with_context(|| format!("cannot save {}", quoted(&self.path)))?;
        self.known = Some(bytes);
        Ok(())
    }

    /// How to come back to this game, which also needs these other flags.
    pub fn farewell(&self, flags: &str, language: Language) -> String {
        let advice = language.pick("Saved. To go on, use", "Zapisano. Aby wrócić, użyj");
        format!("{advice}\n  {} {flags}", files::flag("--save", &self.path))
    }

    /// Fails now if writing would, before anyone has thought about a move.
    pub fn prepare(&self) -> Result<()> {
        let prepare = || -> Result<()> {
            let (target, folder) = self.target()?;
            let _lock = Folder::lock(&folder)?;
            self.check(&target)?;
            // Whoever writes a draft holds the lock, so these are left from kills.
            for entry in fs::read_dir(&folder)?.flatten() {
                if entry.file_name().to_string_lossy().starts_with(DRAFT) {
                    _ = fs::remove_file(entry.path());
                }
            }
            Ok(())
        };
        prepare().with_context(|| format!("cannot save {}", quoted(&self.path)))
    }

    fn replace(&self, bytes: &[u8]) -> Result<()> {
        ensure!(bytes.len() <= MAX_BYTES, "the game has grown past 16 MiB, and would not load");
        let (target, folder) = self.target()?;
        let lock = Folder::lock(&folder)?;
        let mut draft = tempfile::Builder::new().prefix(DRAFT).tempfile_in(&folder)?;
        draft.write_all(bytes)?;
        if let Ok(old) = target.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        self.check(&target)?;
        draft.persist(target).map_err(|failure| failure.error)?;
        Ok(lock.sync()?)
    }

    /// A rename would replace the file without asking either of these questions.
    fn check(&self, target: &Path) -> Result<()> {
        let advice = "it is left as it is; start again to go on from it";
        ensure!(contents(target)? == self.known, "another program has changed the file: {advice}");
        if self.known.is_some() {
            ensure!(!target.metadata()?.permissions().readonly(), "the file is read-only");
            File::options().append(true).open(target)?;
        }
        Ok(())
    }

    /// Where the path leads, even by links to a file that does not exist yet, and that folder.
    fn target(&self) -> Result<(PathBuf, PathBuf)> {
        let mut path = std::path::absolute(&self.path)?;
        for _ in 0..MAX_LINKS {
            let folder = path.parent().unwrap_or(&path).to_owned();
            let Ok(next) = path.read_link() else { return Ok((path, folder)) };
            path = folder.join(next);
        }
        bail!("its links go round in a circle")
    }
}

fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    if !path.try_exists()? {
        return Ok(None);
    }
    ensure!(path.is_file(), "it is not an ordinary file");
    files::read(path).map(Some)
}

/// A folder in which no other of our programs is saving. Only Unix can lock or sync one.
struct Folder(Option<File>);

impl Folder {
    fn lock(path: &Path) -> io::Result<Self> {
        let folder = if cfg!(unix) { Some(File::open(path)?) } else { None };
        // Some network drives have no locks. `check` then still leaves only an instant for a race.
        #[cfg(unix)]
        let _ = folder
            .as_ref()
            .map(|f| rustix::fs::flock(f, rustix::fs::FlockOperation::LockExclusive));
        Ok(Self(folder))
    }

    /// Makes a rename in it survive a power cut.
    fn sync(self) -> io::Result<()> {
        self.0.map_or(Ok(()), |folder| folder.sync_all())
    }
}
