//! Tables on disk. One thread writes them, and all the changes that arrive while it waits for the
//! disk share its next transaction.

mod database;
mod import;
mod stamp;

use std::{iter, path::Path, sync::mpsc};

use tokio::{
    sync::oneshot,
    task::{JoinHandle, spawn_blocking},
};

use self::database::{Change, Database};
use crate::{refusal::Refusal, table::Table};

type Receipt = oneshot::Sender<Result<(), Refusal>>;

#[derive(Clone)]
pub struct Store(mpsc::Sender<(Change, Receipt)>);

/// A folder that this server has taken for itself alone.
pub struct Opened {
    pub store: Store,
    /// Every table in the folder, with its id.
    pub tables: Vec<(String, Table)>,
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

    /// When this succeeds the table is on disk.
    pub async fn save(&self, id: &str, table: &Table) -> Result<(), Refusal> {
        let json = serde_json::to_string(table).map_err(Refusal::not_saved)?;
        self.write(Change::Save { id: id.into(), json }).await
    }

    pub async fn delete(&self, id: &str) -> Result<(), Refusal> {
        self.write(Change::Delete { id: id.into() }).await
    }

    async fn write(&self, change: Change) -> Result<(), Refusal> {
        let (receipt, written) = oneshot::channel();
        self.0.send((change, receipt)).map_err(Refusal::not_saved)?;
        written.await.map_err(Refusal::not_saved)?
    }
}

fn write_all(queue: &mpsc::Receiver<(Change, Receipt)>, mut database: Database) {
    while let Ok(first) = queue.recv() {
        let (changes, receipts): (Vec<_>, Vec<_>) =
            iter::once(first).chain(queue.try_iter()).unzip();
        let result = database.commit(&changes).map_err(Refusal::not_saved);
        for receipt in receipts {
            _ = receipt.send(result.clone());
        }
    }
}
