//! The SQLite file, and all the SQL. These functions block.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode};

use super::stamp::Stamp;
use crate::{log::log, table::Table};

const FILE: &str = "tables.sqlite";
const JOURNAL: &str = "tables.sqlite-journal";
const VERSION: u32 = 1;
/// Deleting a table changes a dozen pages of 4 KiB at most, and the journal takes a copy of each.
const JOURNAL_BYTES: u64 = 128 << 10;

/// The lock keeps a second server out, and the empty transaction takes it. macOS needs `fullfsync`
/// to reach the disk.
///
/// A write-ahead log would need fewer syncs, but it accepts changes that the database has no room
/// for, and then cannot even delete a table. With a rollback journal only that transaction
/// fails. Setting the mode also takes in the log that release 0.2.0 kept.
const SETTINGS: &str = "
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA journal_mode = DELETE;
    BEGIN EXCLUSIVE; COMMIT;";

/// `imported` outlives a table, so that its old file does not bring it back.
const SCHEMA: &str = "
    CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS imported (id TEXT PRIMARY KEY) STRICT;";

pub enum Change {
    Save { id: String, json: String },
    Delete { id: String },
    MarkImported { id: String },
}

pub struct Database {
    connection: Connection,
    path: PathBuf,
    /// The file as this server last left it.
    stamp: Stamp,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).context("cannot make the folder")?;
        let path = std::path::absolute(folder.join(FILE))?;
        create_private(&path).with_context(|| format!("cannot write to {path:?}"))?;

        let connection = Connection::open(&path)?;
        if let Err(error) = prepare(&connection) {
            let code = error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code);
            if code == Some(ErrorCode::DatabaseBusy) {
                bail!("another server is using this folder; stop it, or choose another --data");
            }
            return Err(error.context(format!("cannot read and write {path:?}")));
        }
        // On a disk that is full already, the journal gets what there is.
        _ = reserve_journal(&folder.join(JOURNAL));
        Ok(Self { connection, stamp: Stamp::of(&path)?, path })
    }

    /// Every table, with its id. One that does not load is reported and left alone.
    pub fn tables(&self) -> Result<Vec<(String, Table)>> {
        let mut tables = Vec::new();
        let mut query = self.connection.prepare("SELECT id, json FROM tables")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let id: String = row.get(0)?;
            match Table::from_json(row.get_ref(1)?.as_bytes()?) {
                Ok(table) => tables.push((id, table)),
                Err(error) => log(format_args!("skipping the damaged table {id:?}: {error:#}")),
            }
        }
        Ok(tables)
    }

    /// Whether a table with this id is here, or was imported once.
    pub fn knows(&self, id: &str) -> Result<bool> {
        let query = "SELECT 1 FROM tables WHERE id = ?1 UNION SELECT 1 FROM imported WHERE id = ?1";
        Ok(self.connection.prepare_cached(query)?.exists([id])?)
    }

    /// Makes all of these changes durable, or none.
    pub fn commit(&mut self, changes: &[Change]) -> Result<()> {
        // SQLite would go on writing to the file that it has open, which the next start cannot find.
        ensure!(
            Stamp::of(&self.path).is_ok_and(|stamp| stamp == self.stamp),
            "{:?} has been moved, replaced or deleted; put it back, and restart the server",
            self.path
        );
        let result = self.transact(changes);
        // Even a transaction that failed may have written to the file.
        self.stamp.renew(&self.path);
        Ok(result?)
    }

    fn transact(&mut self, changes: &[Change]) -> rusqlite::Result<()> {
        let transaction = self.connection.transaction()?;
        let sql = |text| transaction.prepare_cached(text);
        for change in changes {
            match change {
                Change::Save { id, json } => {
                    sql("INSERT INTO tables VALUES (?1, ?2) ON CONFLICT DO UPDATE SET json = ?2")?
                        .execute([id, json])?
                }
                Change::Delete { id } => sql("DELETE FROM tables WHERE id = ?1")?.execute([id])?,
                Change::MarkImported { id } => {
                    sql("INSERT INTO imported VALUES (?1)")?.execute([id])?
                }
            };
        }
        transaction.commit()
    }
}

fn prepare(connection: &Connection) -> Result<()> {
    // A server that was just killed may still be letting go.
    connection.busy_timeout(Duration::from_secs(1))?;
    connection.execute_batch(SETTINGS)?;
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(version <= VERSION, "its version, {version}, needs a newer server");
    connection.execute_batch(SCHEMA)?;
    // Writing at every start finds a read-only folder. A full disk must not stop the start, since
    // tables that expire make room.
    match connection.pragma_update(None, "user_version", VERSION) {
        Err(error) if error.sqlite_error_code() == Some(ErrorCode::DiskFull) => Ok(()),
        result => Ok(result?),
    }
}

/// SQLite reuses its journal until it closes, so the room taken now lets tables expire on a full disk.
fn reserve_journal(path: &Path) -> io::Result<u64> {
    let mut journal = File::options().append(true).open(path)?;
    let missing = JOURNAL_BYTES.saturating_sub(journal.metadata()?.len());
    io::copy(&mut io::repeat(0).take(missing), &mut journal)
}

/// Makes the file if it is missing, for its owner's eyes only: it has every hand in it.
fn create_private(path: &Path) -> io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map(drop)
}
