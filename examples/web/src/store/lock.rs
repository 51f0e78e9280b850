//! Keeping a second server out of a folder.

use std::{
    fs, io,
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode};

use super::open_private;

const FILE: &str = "tables.lock";

/// An empty database with a transaction that never ends. That locks a file on every system, until
/// the process ends in whatever way, and leaves the real database free to be backed up.
pub struct Lock {
    _connection: Connection,
    path: PathBuf,
    inode: u64,
}

impl Lock {
    pub fn take(folder: &Path) -> Result<Self> {
        let path = folder.join(FILE);
        let connection = open_private(&path)?;
        // A server that was just killed may still be letting go.
        connection.busy_timeout(Duration::from_secs(1))?;
        match connection.execute_batch("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE;") {
            Err(error) if error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy) => {
                bail!("another server is using this folder; stop it, or choose another --data")
            }
            result => result.with_context(|| format!("cannot lock {path:?}"))?,
        }
        Ok(Self { _connection: connection, inode: inode(&path)?, path })
    }

    /// A lock that was moved no longer keeps another server from its old path. SQLite finds its
    /// journal by that path, and would play the other server's journal back into this database.
    pub fn check(&self) -> Result<()> {
        ensure!(
            inode(&self.path).is_ok_and(|inode| inode == self.inode),
            "{:?} has been moved or deleted; put it back, or restart the server",
            self.path
        );
        Ok(())
    }
}

#[cfg(unix)]
fn inode(path: &Path) -> io::Result<u64> {
    fs::metadata(path).map(|metadata| std::os::unix::fs::MetadataExt::ino(&metadata))
}

/// Windows lets nobody move a file that SQLite has open.
#[cfg(not(unix))]
fn inode(path: &Path) -> io::Result<u64> {
    fs::metadata(path).map(|_| 0)
}
