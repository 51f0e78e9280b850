//! The thread that writes. All the changes that arrive while it waits for the disk share its next
//! transaction.

use std::{
    collections::BTreeMap,
    iter,
    sync::{Arc, mpsc},
    time::SystemTime,
};

use anyhow::Result;
use tokio::sync::oneshot;

use super::database::{Change, Database};
use crate::{message::log, refusal::Refusal, table::Table};

/// Changes that belong together, and where to say what became of them.
pub struct Order {
    pub changes: Vec<Change>,
    /// If only the last sync fails, the disk has the changes that are refused. These take them back.
    pub undos: Vec<Undo>,
    pub receipt: oneshot::Sender<Result<(), Refusal>>,
}

/// What the disk had under an id: a table with the time of its last change, or nothing.
pub struct Undo {
    pub id: String,
    pub before: Option<(Arc<Table>, SystemTime)>,
}

impl Undo {
    fn change(&self) -> Change {
        match &self.before {
            Some((table, changed)) => Change::save(&self.id, table, *changed),
            None => Change::Delete { id: self.id.clone() },
        }
    }
}

struct Writer {
    database: Database,
    /// The undos that the disk has not confirmed, by their tables' ids.
    owed: BTreeMap<String, Change>,
}

/// Returns when no more orders can come.
pub fn run(queue: &mpsc::Receiver<Order>, database: Database) {
    let mut writer = Writer { database, owed: BTreeMap::new() };
    while let Ok(first) = queue.recv() {
        writer.write(iter::once(first).chain(queue.try_iter()).collect());
    }
    writer.take_back();
}

impl Writer {
    fn write(&mut self, orders: Vec<Order>) {
        let changes = orders.iter().flat_map(|order| &order.changes);
        let result = self.commit(changes.collect()).map_err(Refusal::not_saved);
        if result.is_err() {
            for undo in orders.iter().flat_map(|order| &order.undos) {
                self.owed.insert(undo.id.clone(), undo.change());
            }
            self.take_back();
        }
        for order in orders {
            _ = order.receipt.send(result.clone());
        }
    }

    fn take_back(&mut self) {
        if self.owed.is_empty() {
            return;
        }
        if let Err(error) = self.commit(Vec::new()) {
            log(format_args!("cannot take back a refused change: {error:#}"));
        }
    }

    /// What is owed comes first, so that a later change to the same table stands.
    fn commit(&mut self, changes: Vec<&Change>) -> Result<()> {
        self.database.commit(&Vec::from_iter(self.owed.values().chain(changes)))?;
        self.owed.clear();
        Ok(())
    }
}
