//! All the server's tables: finding them, making them, and letting idle ones go.

use std::{
    net::SocketAddr,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, SystemTime},
};

use tokio::sync::{OwnedSemaphorePermit, Semaphore};

use crate::{
    bots,
    refusal::Refusal,
    room::{self, Draft, Idle, Room},
    rooms::Rooms,
    store::{Change, Store, Stored, Undo},
    table::{Table, unguessable},
};

/// How long a table is safe on a full server, unless `expire_after` says how long.
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

pub struct Settings {
    /// Where the server can be opened.
    pub addresses: Vec<SocketAddr>,
    pub max_tables: usize,
    pub max_streams: usize,
    pub expire_after: Option<Duration>,
    pub absent_after: Duration,
}

pub struct Lobby {
    pub settings: Settings,
    store: Store,
    rooms: Mutex<Rooms>,
    /// Locked while a table is being made, so that two cannot both be the last that fits.
    adding: tokio::sync::Mutex<()>,
    streams: Arc<Semaphore>,
}

impl Lobby {
    /// Resumes the stored tables. Those whose time ran out meanwhile are gone when this returns.
    pub async fn open(store: Store, tables: Vec<Stored>, settings: Settings) -> Arc<Self> {
        let lobby = Arc::new(Self {
            streams: Arc::new(Semaphore::new(settings.max_streams)),
            settings,
            store,
            rooms: Mutex::default(),
            adding: tokio::sync::Mutex::default(),
        });
        for stored in tables {
            lobby.open_room(stored);
        }
        if let Some(expire_after) = lobby.settings.expire_after {
            lobby.sweep(expire_after).await;
            tokio::spawn(lobby.clone().keep_sweeping(expire_after));
        }
        lobby
    }

    pub fn room(&self, id: &str) -> Result<Arc<Room>, Refusal> {
        lock(&self.rooms).get(id).cloned().ok_or_else(Refusal::no_such_table)
    }

    /// The rematch that a table names, if that is still here or else leads on to one that is. It may
    /// have been deleted before the table was.
    pub fn live_rematch(&self, table: &Table) -> Option<String> {
        table.rematch.clone().filter(|id| self.room(id).is_ok() || self.rematch_of(id).is_some())
    }

    /// The latest rematch of a table, which may itself have expired.
    pub fn rematch_of(&self, id: &str) -> Option<String> {
        lock(&self.rooms).latest_rematch(id).cloned()
    }

    /// Saves a new table, and returns its id. On a full server it replaces an idle one. A rematch
    /// comes with the table that it `follows`, which gets its id. All this is one transaction.
    pub async fn add(
        self: Arc<Self>,
        table: Table,
        mut follows: Option<Draft>,
    ) -> Result<String, Refusal> {
        // A task runs to its end, so a client that hangs up cannot leave this half done.
        let task = tokio::spawn(async move {
            let _adding = self.adding.lock().await;
            let is_full = lock(&self.rooms).all().len() >= self.settings.max_tables;
            let replaced = if is_full { Some(self.longest_idle()?) } else { None };
            let id = unguessable();
            let changed = SystemTime::now();

            let mut changes = Vec::from_iter(replaced.as_ref().map(Idle::deletion));
            let mut undos = Vec::from_iter(replaced.as_ref().map(Idle::undo));
            changes.push(Change::save(&id, &table, changed));
            undos.push(Undo { id: id.clone(), before: None });
            if let Some(draft) = &mut follows {
                draft.table.rematch = Some(id.clone());
                changes.push(draft.saving(changed));
                undos.push(draft.undo());
            }
            self.store.write(changes, undos).await?;

            if let Some(idle) = replaced {
                self.close_room(idle);
            }
            self.open_room(Stored { id: id.clone(), table, changed });
            if let Some(draft) = follows {
                draft.show(changed);
            }
            Ok(id)
        });
        task.await.map_err(Refusal::not_saved)?
    }

    /// Permits for one more stream, which are free again when they are dropped.
    pub fn admit_stream(&self, room: &Room) -> Result<[OwnedSemaphorePermit; 2], Refusal> {
        let admit = |permits: &Arc<Semaphore>, whose: &str, max: usize| {
            let full =
                |_| Refusal::busy("too_many_streams", format!("{whose} has {max} open streams"));
            permits.clone().try_acquire_owned().map_err(full)
        };
        Ok([
            admit(&room.streams, "this table", room::MAX_STREAMS)?,
            admit(&self.streams, "the server", self.settings.max_streams)?,
        ])
    }

    fn open_room(&self, stored: Stored) {
        let room = Room::new(stored, self.store.clone());
        tokio::spawn(bots::run(room.clone()));
        lock(&self.rooms).insert(room);
    }

    /// For a table that has left the disk. Any sooner, and a restart could bring back one that was
    /// seen to go.
    fn close_room(&self, idle: Idle) {
        lock(&self.rooms).remove(&idle.room);
        idle.close();
    }

    fn longest_idle(&self) -> Result<Idle, Refusal> {
        let at_least = self.settings.expire_after.unwrap_or(DAY);
        let rooms = lock(&self.rooms);
        let idle = rooms.all().filter_map(|room| room.idle_for(at_least));
        idle.min_by_key(Idle::since).ok_or_else(|| {
            let max = self.settings.max_tables;
            let message = format!("the server has its {max} tables, and none is idle; try later");
            Refusal::busy("too_many_tables", message)
        })
    }

    async fn keep_sweeping(self: Arc<Self>, expire_after: Duration) {
        loop {
            tokio::time::sleep((expire_after / 4).min(Duration::from_secs(60))).await;
            self.sweep(expire_after).await;
        }
    }

    async fn sweep(&self, expire_after: Duration) {
        let rooms: Vec<_> = lock(&self.rooms).all().cloned().collect();
        // One at a time, because a disk that is nearly full has room only for a small transaction.
        for room in rooms {
            let Some(idle) = room.idle_for(expire_after) else { continue };
            // A deletion that fails needs no undo: the table's time is up, and any change saves it whole.
            if self.store.write(vec![idle.deletion()], Vec::new()).await.is_ok() {
                self.close_room(idle);
            }
        }
    }
}

/// Nothing here is left half changed by a panic, so a poisoned lock is still good.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
