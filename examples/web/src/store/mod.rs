//! Tables on disk.

mod database;
mod import;
mod lock;
mod writer;

use std::{fs::File, path::Path, sync::mpsc, time::SystemTime};

use anyhow::Context;
use rusqlite::Connection;
use tokio::{
    sync::oneshot,
    task::{JoinHandle, spawn_blocking},
};

pub use self::{database::Change, writer::Undo};
use self::{database::Database, writer::Order};
use crate::{refusal::Refusal, table::Table};

#[derive(Clone)]
pub struct Store(mpsc::Sender<Order>);

/// A table that is on disk.
pub struct Stored {
    pub id: String,
    pub table: Table,
    pub changed: SystemTime,
}

/// A folder that this server has taken for itself alone.
pub struct Opened {
    pub store: Store,
    pub tables: Vec<Stored>,
    /// It closes the database when the last `Store` is dropped. A runtime that shuts down drops its
    /// tasks and waits for its blocking threads, so returning from `main` is a clean stop.
    pub writer: JoinHandle<()>,
}

impl Store {
    pub fn open(folder: &Path) -> anyhow::Result<Opened> {
        let mut database = Database::open(folder)?;
        import::table_files(folder, &mut database)?;
        let tables = database.tables()?;
        let (sender, queue) = mpsc::channel();
        let writer = spawn_blocking(move || writer::run(&queue, database));
        Ok(Opened { store: Self(sender), tables, writer })
    }

    /// When this succeeds the changes are on disk. They are made all together, or not at all. When it
    /// fails, the `undos` are written as soon as the disk takes them.
    pub async fn write(&self, changes: Vec<Change>, undos: Vec<Undo>) -> Result<(), Refusal> {
        let (receipt, written) = oneshot::channel();
        self.0.send(Order { changes, undos, receipt }).map_err(Refusal::not_saved)?;
        written.await.map_err(Refusal::not_saved)?
    }
}

/// Makes the file if it is missing, for its owner's eyes only: the database has every hand in it.
fn open_private(path: &Path) -> anyhow::Result<Connection> {
    let mut options = File::options();
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options.create(true).append(true);
    options.open(path).with_context(|| format!("cannot write to {path:?}"))?;
    // SQLite takes a relative path that begins with `file:` for a URI.
    Ok(Connection::open(std::path::absolute(path)?)?)
}
