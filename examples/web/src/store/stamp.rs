//! Telling whether someone else has put another file at a path, or written over the one there.

use std::{fs, io, path::Path, time::SystemTime};

/// It is read without opening the file, because closing it again would release SQLite's lock.
#[derive(PartialEq)]
pub struct Stamp {
    inode: u64,
    modified: SystemTime,
}

impl Stamp {
    pub fn of(path: &Path) -> io::Result<Self> {
        let metadata = fs::metadata(path)?;
        #[cfg(unix)]
        let inode = std::os::unix::fs::MetadataExt::ino(&metadata);
        // Windows lets nobody move a file that SQLite has open.
        #[cfg(not(unix))]
        let inode = 0;
        Ok(Self { inode, modified: metadata.modified()? })
    }

    /// Takes note of a write by the file's owner, unless the file was replaced meanwhile.
    pub fn renew(&mut self, path: &Path) {
        match Self::of(path) {
            Ok(now) if now.inode == self.inode => *self = now,
            _ => {}
        }
    }
}
