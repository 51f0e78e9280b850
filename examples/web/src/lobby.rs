//! All the server's tables: finding them, making them, and letting idle ones go.

use std::{
    collections::HashMap,
    path::{Path, PathBuf},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    task::spawn_blocking,
};

use crate::{
    refusal::Refusal,
    room::{self, Room},
    store,
    table::{Table, unguessable},
};

/// Leaves room for requests and files within the usual limit of 1,024 open descriptors.
const MAX_STREAMS: usize = 600;

pub struct Lobby {
    folder: PathBuf,
    rooms: Mutex<HashMap<String, Arc<Room>>>,
    /// Locked while a table is being made, so that two cannot take the last place.
    max_tables: Mutex<usize>,
    streams: Arc<Semaphore>,
}

impl Lobby {
    /// Resumes the tables in the folder. Their idle time starts again, so that a server that was
    /// off for a week does not begin by deleting them.
    pub fn open(folder: &Path, max_tables: usize, idle: Duration) -> anyhow::Result<Arc<Self>> {
        let folder = std::path::absolute(folder)?;
        let resume =
            |(id, table): (String, _)| (id.clone(), Room::open(store::path(&folder, &id), table));
        let rooms = Mutex::new(store::load_all(&folder)?.into_iter().map(resume).collect());
        let streams = Arc::new(Semaphore::new(MAX_STREAMS));
        let lobby = Arc::new(Self { folder, rooms, max_tables: Mutex::new(max_tables), streams });

        let sweeper = lobby.clone();
        std::thread::spawn(move || {
            loop {
                std::thread::sleep((idle / 4).min(Duration::from_secs(60)));
                let rooms = lock(&sweeper.rooms).clone();
                for (id, _) in rooms.iter().filter(|(_, room)| room.expire(idle)) {
                    lock(&sweeper.rooms).remove(id);
                }
            }
        });
        Ok(lobby)
    }

    pub fn room(&self, id: &str) -> Result<Arc<Room>, Refusal> {
        lock(&self.rooms).get(id).cloned().ok_or_else(Refusal::no_such_table)
    }

    /// Saves a new table, and returns its id.
    pub async fn add(self: Arc<Self>, table: Table) -> Result<String, Refusal> {
        let task = spawn_blocking(move || {
            let max = lock(&self.max_tables);
            if lock(&self.rooms).len() >= *max {
                let message = format!("the server has its {max} tables; try when one has expired");
                return Err(Refusal::busy("too_many_tables", message));
            }
            let id = unguessable();
            let path = store::path(&self.folder, &id);
            store::save(&path, &table).map_err(Refusal::not_saved)?;
            lock(&self.rooms).insert(id.clone(), Room::open(path, table));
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
            admit(&self.streams, "the server", MAX_STREAMS)?,
        ])
    }
}

/// Nothing here is left half changed by a panic, so a poisoned lock is still good.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
