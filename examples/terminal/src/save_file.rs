//! Writing a game to a file so that a crash cannot spoil it, and nobody else's changes are lost.

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use tempfile::NamedTempFile;
use turtle_race::Rules;

use crate::{
    failure::Explained,
    files::{self, SAVE_LIMIT, quoted},
    language::Language,
};

/// The errors by which a file system, such as some network shares, says that it cannot sync at all.
#[cfg(unix)]
const CANNOT_SYNC: &[i32] = {
    use nix::libc::{EINVAL, ENOSYS, ENOTSUP, ENOTTY, EOPNOTSUPP};
    &[EINVAL, ENOSYS, ENOTSUP, ENOTTY, EOPNOTSUPP]
};
/// On Windows they are `ERROR_INVALID_FUNCTION` and `ERROR_NOT_SUPPORTED`.
#[cfg(not(unix))]
const CANNOT_SYNC: &[i32] = &[1, 50];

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

    pub fn exists(&self) -> bool {
        self.known.is_some()
    }

    /// What `parse` makes of the file's text, or `None` if there is no file yet.
    pub fn load<T>(&self, parse: impl FnOnce(&str) -> Result<T>) -> Result<Option<T>> {
        let Some(bytes) = &self.known else { return Ok(None) };
        let loaded = files::parse_text(bytes, parse);
        loaded.map(Some).with_context(|| format!("cannot load {}", quoted(&self.path)))
    }

    /// Replaces the file in one step: whenever the program is killed, it is either old or new.
    pub fn write(&mut self, text: String) -> Result<()> {
        let bytes = text.into_bytes();
        self.replace(&bytes, File::sync_all)
            .with_context(|| format!("cannot save {}", quoted(&self.path)))?;
        self.known = Some(bytes);
        Ok(())
    }

    /// The start of the message for a flag that does not agree with the file.
    pub fn clash(&self, flag: &str) -> String {
        format!("{flag} contradicts the game saved in {}", quoted(&self.path))
    }

    pub fn ensure_same_rules(&self, flag: Option<Rules>, saved: Rules) -> Result<()> {
        if flag.is_none_or(|rules| rules == saved) {
            return Ok(());
        }
        let message = self.clash("--rules");
        let lines = vec![format!("Its rules are {}", serde_json::to_string(&saved)?)];
        bail!(Explained { message, lines })
    }

    /// How to come back to this game, which may need another flag too.
    pub fn farewell(&self, other_flag: Option<String>, language: Language) -> String {
        let advice = language.pick("Saved. To go on, use", "Zapisano. Aby wrócić, użyj");
        let mut flags = vec![files::flag("--save", &self.path)];
        flags.extend(other_flag);
        format!("{advice}\n  {}", flags.join(" "))
    }

    /// Fails now if writing would, before anyone has thought about a move.
    pub fn prepare(&self) -> Result<()> {
        let prepared = self.target().and_then(|target| {
            draft_beside(&target)?;
            self.check(&target)
        });
        prepared.with_context(|| format!("cannot save {}", quoted(&self.path)))
    }

    /// `sync` waits until the disk has a file or a folder.
    fn replace(&self, bytes: &[u8], sync: impl Fn(&File) -> io::Result<()>) -> Result<()> {
        let fits = bytes.len() <= SAVE_LIMIT.bytes;
        ensure!(fits, "the game has grown past {}, and would not load", SAVE_LIMIT.name);
        let target = self.target()?;
        let mut draft = draft_beside(&target)?;
        draft.write_all(bytes)?;
        if let Ok(old) = target.metadata() {
            // Some file systems have no permissions to set.
            _ = draft.as_file().set_permissions(old.permissions());
        }
        sync(draft.as_file()).or_else(allow_cannot_sync)?;
        self.check(&target)?;
        draft.persist(&target).map_err(|failure| failure.error)?;
        // The file is replaced by now. Windows opens no folder, and many mounts cannot sync one,
        // each with an error of its own.
        _ = File::open(target.parent().unwrap_or(&target)).and_then(|folder| sync(&folder));
        Ok(())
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

    /// The file that the path leads to. A rename onto a link would replace the link.
    fn target(&self) -> Result<PathBuf> {
        if self.path.is_symlink() {
            self.path.canonicalize().context("it is a link that leads to no file")
        } else {
            Ok(std::path::absolute(&self.path)?)
        }
    }
}

fn contents(path: &Path) -> Result<Option<Vec<u8>>> {
    if !path.try_exists()? {
        return Ok(None);
    }
    ensure!(path.is_file(), "it is not an ordinary file");
    files::read(path, SAVE_LIMIT).map(Some)
}

/// An empty file, which is deleted unless it is given another name.
fn draft_beside(target: &Path) -> io::Result<NamedTempFile> {
    NamedTempFile::with_prefix_in(".turtle-race-draft-", target.parent().unwrap_or(target))
}

fn allow_cannot_sync(error: io::Error) -> io::Result<()> {
    let cannot_sync = error.raw_os_error().is_some_and(|code| CANNOT_SYNC.contains(&code));
    if cannot_sync { Ok(()) } else { Err(error) }
}

#[cfg(all(test, unix))]
mod tests {
    use std::fs;

    use nix::libc::{
        EACCES, EBADF, EINVAL, EIO, ENOENT, ENOSPC, ENOSYS, ENOTSUP, ENOTTY, EROFS, ESTALE,
        ETIMEDOUT,
    };

    use super::*;

    enum Failing {
        File,
        Folder,
    }

    /// Saves "new" over "old" while one sync fails. Gives the result, and what the file then holds.
    fn save_while(failing: Failing, code: i32) -> (Result<()>, String) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("save");
        fs::write(&path, "old").unwrap();
        let sync = |file: &File| match (&failing, file.metadata()?.is_dir()) {
            (Failing::File, false) | (Failing::Folder, true) => {
                Err(io::Error::from_raw_os_error(code))
            }
            _ => Ok(()),
        };
        let result = SaveFile::open(&path).unwrap().replace(b"new", sync);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a draft is left");
        (result, fs::read_to_string(&path).unwrap())
    }

    #[test]
    fn a_failed_sync_keeps_the_old_save_and_names_its_cause() {
        for code in [ESTALE, ETIMEDOUT, EROFS, EACCES, EIO, ENOSPC, EBADF, ENOENT] {
            let (result, saved) = save_while(Failing::File, code);
            let cause = io::Error::from_raw_os_error(code).to_string();
            assert_eq!((result.unwrap_err().to_string(), &*saved), (cause, "old"));
        }
    }

    #[test]
    fn a_file_system_that_cannot_sync_at_all_still_takes_saves() {
        for code in [EINVAL, ENOSYS, ENOTSUP, ENOTTY] {
            let (result, saved) = save_while(Failing::File, code);
            assert_eq!((result.ok(), &*saved), (Some(()), "new"));
        }
    }

    #[test]
    fn no_error_in_syncing_the_folder_stops_a_game() {
        for code in [EBADF, ENOENT, EINVAL, EIO, EACCES] {
            let (result, saved) = save_while(Failing::Folder, code);
            assert_eq!((result.ok(), &*saved), (Some(()), "new"));
        }
    }
}
