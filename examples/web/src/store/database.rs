//! The SQLite file, and all the SQL. These functions block.

use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    time::Duration,
};

use anyhow::{Context, Result, bail, ensure};
use rusqlite::{Connection, ErrorCode};

use crate::table::Table;

const FILE: &str = "tables.sqlite";
const VERSION: u32 = 1;

/// The lock keeps a second server out. With it and the log held open, a save needs no new
/// descriptor. macOS needs `fullfsync` to reach the disk.
const SETTINGS: &str = "
    PRAGMA locking_mode = EXCLUSIVE;
    PRAGMA journal_mode = WAL;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY;";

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
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).context("cannot make the folder")?;
        let path = std::path::absolute(folder.join(FILE))?;
        create_private(&path).with_context(|| format!("cannot write to {path:?}"))?;

        let database = Self { connection: Connection::open(&path)?, path };
        let Err(error) = database.prepare() else { return Ok(database) };
        match error.downcast_ref().and_then(rusqlite::Error::sqlite_error_code) {
            Some(ErrorCode::DatabaseBusy) => {
                bail!("another server is using this folder; stop it, or choose another --data")
            }
            _ => Err(error.context(format!("cannot read and write {:?}", database.path))),
        }
    }

    fn prepare(&self) -> Result<()> {
        // A server that was just killed may still be letting go.
        self.connection.busy_timeout(Duration::from_secs(1))?;
        self.connection.execute_batch(SETTINGS)?;
        let version: u32 =
            self.connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        ensure!(version <= VERSION, "its version, {version}, needs a newer server");
        self.connection.execute_batch(SCHEMA)?;
        Ok(self.write_version()?)
    }

    fn write_version(&self) -> rusqlite::Result<()> {
        self.connection.pragma_update(None, "user_version", VERSION)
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
                Err(error) => eprintln!("skipping the damaged table {id:?}: {error:#}"),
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
        // SQLite would go on writing to a deleted file, which the next start cannot find.
        ensure!(self.path.exists(), "{:?} has been moved or deleted", self.path);
        let result = self.transact(changes);
        if result.is_err() {
            // If only the sync failed, the log has the whole transaction, and a restart would
            // honour it. Any later one is written over it.
            _ = self.write_version();
        }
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

/// Makes the file if it is missing, for its owner's eyes only: it has every hand in it.
fn create_private(path: &Path) -> std::io::Result<()> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true).open(path).map(drop)
}
