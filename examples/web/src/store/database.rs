//! The SQLite file, and all the SQL. These functions block.

use std::{
    fs,
    path::Path,
    time::{Duration, SystemTime, UNIX_EPOCH},
};

use anyhow::{Context, Result, ensure};
use rusqlite::{Connection, params};

use super::{Stored, lock::Lock, open_private};
use crate::{message::log, table::Table};

const FILE: &str = "tables.sqlite";
const VERSION: u32 = 2;

/// macOS needs `fullfsync` to reach the disk. A change waits for a backup that is being made.
///
/// A write-ahead log would need fewer syncs, but it accepts changes that the database has no room
/// for, and then cannot even delete a table. With a rollback journal only that transaction
/// fails. Setting the mode also takes in the log that release 0.2.0 kept.
const SETTINGS: &str = "
    PRAGMA busy_timeout = 5000;
    PRAGMA synchronous = FULL;
    PRAGMA fullfsync = ON;
    PRAGMA temp_store = MEMORY;
    PRAGMA secure_delete = ON;
    PRAGMA journal_mode = PERSIST;";

/// `imported` outlives a table, so that its old file does not bring it back.
const VERSION_1: &str = "
    CREATE TABLE IF NOT EXISTS tables (id TEXT PRIMARY KEY, json TEXT NOT NULL) STRICT;
    CREATE TABLE IF NOT EXISTS imported (id TEXT PRIMARY KEY) STRICT;";

/// `changed` is in milliseconds since 1970. The tables of version 1 count from the upgrade.
const VERSION_2: &str = "
    ALTER TABLE tables ADD COLUMN changed INTEGER NOT NULL DEFAULT 0;
    UPDATE tables SET changed = round(1000 * unixepoch('subsec'));";

const SAVE: &str =
    "INSERT INTO tables VALUES (?1, ?2, ?3) ON CONFLICT DO UPDATE SET json = ?2, changed = ?3";

pub enum Change {
    Save { id: String, json: String, changed: SystemTime },
    Delete { id: String },
    MarkImported { id: String },
}

impl Change {
    pub fn save(id: &str, table: &Table, changed: SystemTime) -> Self {
        let json = serde_json::to_string(table).expect("a table has a JSON form");
        Self::Save { id: id.into(), json, changed }
    }
}

pub struct Database {
    connection: Connection,
    lock: Lock,
}

impl Database {
    pub fn open(folder: &Path) -> Result<Self> {
        fs::create_dir_all(folder).context("cannot make the folder")?;
        let lock = Lock::take(folder)?;
        let path = folder.join(FILE);
        let mut connection = open_private(&path)?;
        prepare(&mut connection).with_context(|| format!("cannot read and write {path:?}"))?;
        Ok(Self { connection, lock })
    }

    /// A table that does not load is reported and left alone.
    pub fn tables(&self) -> Result<Vec<Stored>> {
        let mut tables = Vec::new();
        let mut query = self.connection.prepare("SELECT id, json, changed FROM tables")?;
        let mut rows = query.query([])?;
        while let Some(row) = rows.next()? {
            let id: String = row.get(0)?;
            let changed = UNIX_EPOCH + Duration::from_millis(row.get(2)?);
            match Table::from_json(row.get_ref(1)?.as_bytes()?) {
                Ok(table) => tables.push(Stored { id, table, changed }),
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
    pub fn commit(&mut self, changes: &[&Change]) -> Result<()> {
        self.lock.check()?;
        // The journal has the old contents of what changes, so a deletion must leave it empty.
        let deletes = changes.iter().any(|change| matches!(change, Change::Delete { .. }));
        self.connection.pragma_update(None, "journal_size_limit", if deletes { 0 } else { -1 })?;

        let transaction = self.connection.transaction()?;
        let sql = |text| transaction.prepare_cached(text);
        for change in changes {
            match change {
                Change::Save { id, json, changed } => {
                    let changed = changed.duration_since(UNIX_EPOCH)?.as_millis() as u64;
                    sql(SAVE)?.execute(params![id, json, changed])?
                }
                Change::Delete { id } => sql("DELETE FROM tables WHERE id = ?1")?.execute([id])?,
                Change::MarkImported { id } => {
                    sql("INSERT INTO imported VALUES (?1)")?.execute([id])?
                }
            };
        }
        Ok(transaction.commit()?)
    }
}

/// A database of today's version is not written to, so a full disk does not stop the start.
fn prepare(connection: &mut Connection) -> Result<()> {
    connection.execute_batch(SETTINGS)?;
    let version: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    ensure!(version <= VERSION, "its version, {version}, needs a newer server");
    if version < VERSION {
        // What earlier releases deleted is still in the file, and must not stay in the journal.
        connection.execute_batch("PRAGMA journal_size_limit = 0; VACUUM;")?;
        let upgrade = connection.transaction()?;
        upgrade.execute_batch(VERSION_1)?;
        upgrade.execute_batch(VERSION_2)?;
        upgrade.pragma_update(None, "user_version", VERSION)?;
        upgrade.commit()?;
    }
    Ok(())
}
