//! All the server's tables: finding them, making them, and letting idle ones go.

use std::{
    collections::HashMap,
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    bots,
    refusal::Refusal,
    room::{self, Room},
    store::Store,
    table::{Table, unguessable},
};

pub struct Settings {
    /// Where the server can be opened.
    pub address: SocketAddr,
    pub max_tables: usize,
    pub max_streams: usize,
    pub expire_after: Duration,
    pub absent_after: Duration,
}

pub struct Lobby {
    pub settings: Settings,
    store: Store,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
    /// Locked while a table is being made, so that two cannot take the last place.
    adding: tokio::sync::Mutex<()>,
    streams: Arc<Semaphore>,
}

impl Lobby {
    /// Resumes the stored tables. Their idle time starts again, so that a server that was
    /// off for a week does not begin by deleting them.
    pub fn open(store: Store, tables: Vec<(String, Table)>, settings: Settings) -> Arc<Self> {
        let lobby = Arc::new(Self {
            streams: Arc::new(Semaphore::new(settings.max_streams)),
            settings,
            store,
            rooms: Mutex::default(),
            adding: tokio::sync::Mutex::default(),
        });
        for (id, table) in tables {
            lobby.open_room(id, table);
        }
        tokio::spawn(lobby.clone().sweep());
        lobby
    }

    pub fn room(&self, id: &str) -> Result<Arc<Room>, Refusal> {
        lock(&self.rooms).get(id).cloned().ok_or_else(Refusal::no_such_table)
    }

    /// The latest rematch of a table, which may itself have expired.
    pub fn rematch_of(&self, id: &str) -> Option<String> {
        let rooms = lock(&self.rooms);
        let tables = rooms.values().filter_map(|room| Some((&room.id, room.table().ok()?)));
        let rematches = tables.filter(|(_, table)| table.earlier.iter().any(|other| other == id));
        rematches.max_by_key(|(_, table)| table.earlier.len()).map(|(id, _)| id.clone())
    }

    /// Saves a new table, and returns its id.
    pub async fn add(self: Arc<Self>, table: Table) -> Result<String, Refusal> {
        // A task runs to its end, so a client that hangs up cannot leave this half done.
        let task = tokio::spawn(async move {
            let _adding = self.adding.lock().await;
            let max = self.settings.max_tables;
            if lock(&self.rooms).len() >= max {
                let message = format!("the server has its {max} tables; try when one has expired");
                return Err(Refusal::busy("too_many_tables", message));
            }
            let id = unguessable();
            self.store.save(&id, &table).await?;
            self.open_room(id.clone(), table);
            Ok(id)
        });
        task.await.map_err(Refusal::not_saved)?
    }

    /// A place for one more stream, which is free again when this is dropped.
    pub fn admit_stream(&self, room: &Room) -> Result<[OwnedSemaphorePermit; 2], Refusal> {
        let admit = |places: &Arc<Semaphore>, whose: &str, max: usize| {
            let full =
                |_| Refusal::busy("too_many_streams", format!("{whose} has {max} open streams"));
            places.clone().try_acquire_owned().map_err(full)
        };
        Ok([
            admit(&room.streams, "this table", room::MAX_STREAMS)?,
            admit(&self.streams, "the server", self.settings.max_streams)?,
        ])
    }

    fn open_room(&self, id: String, table: Table) {
        let room = Room::new(id.clone(), table, self.store.clone());
        tokio::spawn(bots::run(room.clone()));
        lock(&self.rooms).insert(id, room);
    }

    async fn sweep(self: Arc<Self>) {
        let idle = self.settings.expire_after;
        loop {
            tokio::time::sleep((idle / 4).min(Duration::from_secs(60))).await;
            let rooms: Vec<_> = lock(&self.rooms).values().cloned().collect();
            // One at a time, because a full disk has room only for a small transaction.
            for room in rooms {
                if room.expire(idle).await {
                    lock(&self.rooms).remove(&room.id);
                }
            }
        }
    }
}

/// Nothing here is left half changed by a panic, so a poisoned lock is still good.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
