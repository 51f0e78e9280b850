//! Tables on disk. One thread writes them, and all the changes that arrive while it waits for the
//! disk share its next transaction.

mod database;
mod import;
mod lock;

use std::{fs::File, iter, path::Path, sync::mpsc, time::SystemTime};

use anyhow::Context;
use rusqlite::Connection;
use tokio::{
    sync::oneshot,
    task::{JoinHandle, spawn_blocking},
};

pub use self::database::Change;
use self::database::Database;
use crate::{refusal::Refusal, table::Table};

/// Changes that belong together, and where to say what became of them.
type Order = (Vec<Change>, oneshot::Sender<Result<(), Refusal>>);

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
        let writer = spawn_blocking(move || write_all(&queue, database));
        Ok(Opened { store: Self(sender), tables, writer })
    }

    /// When this succeeds the changes are on disk. They are made all together, or not at all.
    pub async fn write(&self, changes: Vec<Change>) -> Result<(), Refusal> {
        let (receipt, written) = oneshot::channel();
        self.0.send((changes, receipt)).map_err(Refusal::not_saved)?;
        written.await.map_err(Refusal::not_saved)?
    }

    /// If only the last sync fails, the disk has the changes that are refused. `undo` gives those
    /// that take them back.
    pub async fn write_or_undo(
        &self,
        changes: Vec<Change>,
        undo: impl FnOnce() -> Vec<Change>,
    ) -> Result<(), Refusal> {
        let written = self.write(changes).await;
        if written.is_err() {
            _ = self.write(undo()).await;
        }
        written
    }
}

fn write_all(queue: &mpsc::Receiver<Order>, mut database: Database) {
    while let Ok(first) = queue.recv() {
        let (changes, receipts): (Vec<_>, Vec<_>) =
            iter::once(first).chain(queue.try_iter()).unzip();
        let changes: Vec<_> = changes.into_iter().flatten().collect();
        let result = database.commit(&changes).map_err(Refusal::not_saved);
        for receipt in receipts {
            _ = receipt.send(result.clone());
        }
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
