//! Tables on disk. One thread writes them, and all the changes that arrive while it waits for the
//! disk share its next transaction.

mod database;
mod import;

use std::{iter, path::Path, sync::mpsc, thread};

use tokio::sync::oneshot;

use self::database::{Change, Database};
use crate::{refusal::Refusal, table::Table};

type Receipt = oneshot::Sender<Result<(), Refusal>>;

#[derive(Clone)]
pub struct Store(mpsc::Sender<(Change, Receipt)>);

impl Store {
    /// Takes the folder for this server alone, and gives every table in it with its id.
    pub fn open(folder: &Path) -> anyhow::Result<(Self, Vec<(String, Table)>)> {
        let mut database = Database::open(folder)?;
        import::table_files(folder, &mut database)?;
        let tables = database.tables()?;

        let (sender, queue) = mpsc::channel::<(Change, Receipt)>();
        thread::spawn(move || {
            while let Ok(first) = queue.recv() {
                let (changes, receipts): (Vec<_>, Vec<_>) =
                    iter::once(first).chain(queue.try_iter()).unzip();
                let result = database.commit(&changes).map_err(Refusal::not_saved);
                for receipt in receipts {
                    _ = receipt.send(result.clone());
                }
            }
        });
        Ok((Self(sender), tables))
    }

    /// When this succeeds the table is on disk. When it fails the disk has the earlier state.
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
