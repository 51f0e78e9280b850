//! A table in use: changes to it, those who follow them, and who is there.

use std::{
    collections::HashMap,
    sync::{self, Arc},
    time::{Duration, Instant, SystemTime},
};

use tokio::sync::{Mutex, OwnedMutexGuard, Semaphore, watch};
use turtle_race::{Player, Viewer};

use crate::{
    lobby::lock,
    refusal::Refusal,
    report::Presence,
    store::{Change, Store, Stored, Undo},
    table::Table,
};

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
    last_change: Arc<Mutex<SystemTime>>,
    last_heard: sync::Mutex<HashMap<Player, Instant>>,
    pub streams: Arc<Semaphore>,
}

impl Room {
    pub fn new(Stored { id, table, changed }: Stored, store: Store) -> Arc<Self> {
        Arc::new(Self {
            id,
            store,
            state: watch::Sender::new(Some(Arc::new(table))),
            last_change: Arc::new(Mutex::new(changed)),
            last_heard: sync::Mutex::default(),
            streams: Arc::new(Semaphore::new(MAX_STREAMS)),
        })
    }

    pub fn table(&self) -> Result<Arc<Table>, Refusal> {
        self.state.borrow().clone().ok_or_else(Refusal::no_such_table)
    }

    /// The ids of the tables that led to this one, the latest first. They never change.
    pub fn earlier(&self) -> Vec<String> {
        self.table().map(|table| table.earlier.clone()).unwrap_or_default()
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

    /// For a change that is saved together with others.
    pub async fn draft(self: &Arc<Self>) -> Result<Draft, Refusal> {
        let last_change = self.last_change.clone().lock_owned().await;
        Ok(Draft { table: Table::clone(&*self.table()?), room: self.clone(), last_change })
    }

    /// Holds the room still, if nothing has changed for that long. One that is being changed is not
    /// idle. Nor is it waited for, since that change may be the rematch that needs room.
    pub fn idle_for(self: &Arc<Self>, time: Duration) -> Option<Idle> {
        let last_change = self.last_change.clone().try_lock_owned().ok()?;
        let is_idle = last_change.elapsed().is_ok_and(|elapsed| elapsed >= time);
        is_idle.then(|| Idle { room: self.clone(), last_change })
    }

    pub fn hear_from(&self, viewer: Viewer) {
        if let Some(player) = viewer.player() {
            lock(&self.last_heard).insert(player, Instant::now());
        }
    }

    pub fn presence(&self, table: &Table, absent_after: Duration) -> Presence {
        let last_heard = lock(&self.last_heard);
        let is_connected = |player| {
            let heard = last_heard.get(&player).filter(|_| table.has_owner(player));
            heard.is_some_and(|heard| heard.elapsed() < CONNECTED_FOR)
        };
        Presence {
            connected: table.players().map(is_connected).collect(),
            overdue: table.overdue(absent_after),
            overdue_in: table
                .time_to_move(absent_after)
                .map(|time| time.as_secs_f64().ceil() as u64),
        }
    }

    /// What puts the table back on the disk as it is shown.
    fn undo(&self, changed: SystemTime) -> Undo {
        Undo { id: self.id.clone(), before: self.table().ok().map(|table| (table, changed)) }
    }
}

/// A copy of a table, to be changed. No other change begins until this is shown or dropped.
pub struct Draft {
    pub table: Table,
    room: Arc<Room>,
    last_change: OwnedMutexGuard<SystemTime>,
}

impl Draft {
    async fn publish(self) -> Result<(), Refusal> {
        // A request that is repeated is no news.
        if self.table == *self.room.table()? {
            return Ok(());
        }
        // A task runs to its end, so a client that hangs up cannot leave this half done.
        let task = tokio::spawn(async move {
            let now = SystemTime::now();
            self.room.store.write(vec![self.saving(now)], vec![self.undo()]).await?;
            self.show(now);
            Ok(())
        });
        task.await.map_err(Refusal::not_saved)?
    }

    pub fn saving(&self, now: SystemTime) -> Change {
        Change::save(&self.room.id, &self.table, now)
    }

    pub fn undo(&self) -> Undo {
        self.room.undo(*self.last_change)
    }

    /// For a draft that has been saved.
    pub fn show(mut self, now: SystemTime) {
        self.room.state.send_replace(Some(Arc::new(self.table)));
        *self.last_change = now;
    }
}

/// A room whose table may be deleted. No change begins until this is closed or dropped.
pub struct Idle {
    pub room: Arc<Room>,
    last_change: OwnedMutexGuard<SystemTime>,
}

impl Idle {
    pub fn since(&self) -> SystemTime {
        *self.last_change
    }

    pub fn deletion(&self) -> Change {
        Change::Delete { id: self.room.id.clone() }
    }

    pub fn undo(&self) -> Undo {
        self.room.undo(*self.last_change)
    }

    /// Ends the room's streams and its bots.
    pub fn close(self) {
        self.room.state.send_replace(None);
    }
}
