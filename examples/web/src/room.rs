//! A table in use: changes to it, those who follow them, and who is there.

use std::{
    collections::HashMap,
    sync::{self, Arc},
    time::{Duration, Instant},
};

use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore, watch};
use turtle_race::{Player, Viewer};

use crate::{lobby::lock, refusal::Refusal, report::Presence, store::Store, table::Table};

pub const MAX_STREAMS: usize = 32;
/// Long enough for a client that polls, or reloads its page, to stay connected.
const CONNECTED_FOR: Duration = Duration::from_secs(6);

/// A table's latest saved state, or `None` once it has expired.
pub type Latest = Option<Arc<Table>>;

pub struct Room {
    pub id: String,
    store: Store,
    /// Readers never wait for a disk.
    state: watch::Sender<Latest>,
    /// Locked during a change, so that changes happen one at a time.
    last_change: Arc<Mutex<Instant>>,
    last_heard: sync::Mutex<HashMap<Player, Instant>>,
    pub streams: Arc<Semaphore>,
}

impl Room {
    /// A room for a table that is already saved.
    pub fn new(id: String, table: Table, store: Store) -> Arc<Self> {
        Arc::new(Self {
            id,
            store,
            state: watch::Sender::new(Some(Arc::new(table))),
            last_change: Arc::new(Mutex::new(Instant::now())),
            last_heard: sync::Mutex::default(),
            streams: Arc::new(Semaphore::new(MAX_STREAMS)),
        })
    }

    pub fn table(&self) -> Result<Arc<Table>, Refusal> {
        self.state.borrow().clone().ok_or_else(Refusal::no_such_table)
    }

    pub fn follow(&self) -> watch::Receiver<Latest> {
        self.state.subscribe()
    }

    /// Changes a copy, saves it, and only then shows it. If either step fails, nothing has happened.
    pub async fn change<T>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Table) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        let mut draft = self.draft().await?;
        let result = change(&mut draft.table)?;
        draft.publish().await?;
        Ok(result)
    }

    /// For a change that has to wait for something else on its way.
    pub async fn draft(self: &Arc<Self>) -> Result<Draft, Refusal> {
        let last_change = self.last_change.clone().lock_owned().await;
        Ok(Draft { table: Table::clone(&*self.table()?), room: self.clone(), last_change })
    }

    /// Deletes the table if nothing has changed for that long, and says whether it did.
    pub async fn expire(&self, idle: Duration) -> bool {
        let last_change = self.last_change.lock().await;
        // It leaves the disk first, or a restart could bring back a table that was seen to go.
        let is_gone = last_change.elapsed() >= idle && self.store.delete(&self.id).await.is_ok();
        if is_gone {
            self.state.send_replace(None);
        }
        is_gone
    }

    pub fn hear_from(&self, viewer: Viewer) {
        if let Viewer::Player(player) = viewer {
            lock(&self.last_heard).insert(player, Instant::now());
        }
    }

    /// For a player who has given their seat up.
    pub fn forget(&self, player: Player) {
        lock(&self.last_heard).remove(&player);
    }

    pub fn presence(&self, table: &Table, absent_after: Duration) -> Presence {
        let last_heard = lock(&self.last_heard);
        let is_connected =
            |player| last_heard.get(&player).is_some_and(|heard| heard.elapsed() < CONNECTED_FOR);
        Presence {
            connected: table.players().map(is_connected).collect(),
            overdue: table.overdue(absent_after),
            overdue_in: table
                .time_to_move(absent_after)
                .map(|time| time.as_secs_f64().ceil() as u64),
        }
    }
}

/// A copy of a table, to be changed. No other change begins until this is published or dropped.
pub struct Draft {
    pub table: Table,
    room: Arc<Room>,
    last_change: OwnedMutexGuard<Instant>,
}

impl Draft {
    pub async fn publish(self) -> Result<(), Refusal> {
        let Self { table, room, mut last_change } = self;
        let before = room.table()?;
        // A request that is repeated is no news.
        if table == *before {
            return Ok(());
        }
        // A task runs to its end, so a client that hangs up cannot leave this half done.
        let task = tokio::spawn(async move {
            if let Err(refusal) = room.store.save(&room.id, &table).await {
                // If only the last sync failed, the disk has the change that is being refused.
                _ = room.store.save(&room.id, &before).await;
                return Err(refusal);
            }
            room.state.send_replace(Some(Arc::new(table)));
            *last_change = Instant::now();
            Ok(())
        });
        task.await.map_err(Refusal::not_saved)?
    }
}
