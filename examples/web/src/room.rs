//! A table in use: changes to it, those who follow them, and its bots.

use std::{
    num::NonZero,
    path::PathBuf,
    sync::{Arc, LazyLock, Mutex},
    thread,
    time::{Duration, Instant},
};

use tokio::{
    sync::{Semaphore, watch},
    task::spawn_blocking,
};

use crate::{refusal::Refusal, store, table::Table};

/// Bots take turns at the cores, and leave the other blocking threads free for saving.
static THINKING: LazyLock<Semaphore> =
    LazyLock::new(|| Semaphore::new(thread::available_parallelism().map_or(1, NonZero::get)));

pub const MAX_STREAMS: usize = 32;

pub struct Room {
    path: PathBuf,
    /// The latest saved state, or `None` once the table has expired. Readers never wait for a disk.
    state: watch::Sender<Option<Arc<Table>>>,
    /// Locked during a change, so that changes happen one at a time.
    last_change: Mutex<Instant>,
    pub streams: Arc<Semaphore>,
}

impl Room {
    /// Opens a room for a table that is already on disk, and lets its bots play.
    pub fn open(path: PathBuf, table: Table) -> Arc<Self> {
        let room = Arc::new(Self {
            path,
            state: watch::Sender::new(Some(Arc::new(table))),
            last_change: Mutex::new(Instant::now()),
            streams: Arc::new(Semaphore::new(MAX_STREAMS)),
        });
        tokio::spawn(room.clone().run_bots());
        room
    }

    pub fn table(&self) -> Result<Arc<Table>, Refusal> {
        self.state.borrow().clone().ok_or_else(Refusal::no_such_table)
    }

    pub fn follow(&self) -> Follower {
        let mut receiver = self.state.subscribe();
        receiver.mark_changed();
        Follower(receiver)
    }

    /// Changes a copy, saves it, and only then shows it. If either step fails, nothing has happened.
    /// A blocking task runs to its end, so a client that hangs up cannot leave this half done.
    pub async fn change<T: Send + 'static>(
        self: &Arc<Self>,
        change: impl FnOnce(&mut Table) -> Result<T, Refusal> + Send + 'static,
    ) -> Result<T, Refusal> {
        let room = self.clone();
        let task = spawn_blocking(move || {
            let mut last_change = room.last_change.lock().map_err(Refusal::not_saved)?;
            let mut table = Table::clone(&*room.table()?);
            let result = change(&mut table)?;
            store::save(&room.path, &table).map_err(Refusal::not_saved)?;
            room.state.send_replace(Some(Arc::new(table)));
            *last_change = Instant::now();
            Ok(result)
        });
        task.await.map_err(Refusal::not_saved)?
    }

    /// Deletes the table if nothing has changed for that long, and says whether it did. This blocks.
    pub fn expire(&self, idle: Duration) -> bool {
        // A table that is locked is being changed, and so is not idle.
        let Ok(last_change) = self.last_change.try_lock() else { return false };
        if last_change.elapsed() < idle {
            return false;
        }
        self.state.send_replace(None);
        if let Err(error) = std::fs::remove_file(&self.path) {
            eprintln!("cannot delete the expired table {:?}: {error}", self.path);
        }
        true
    }

    async fn run_bots(self: Arc<Self>) {
        let mut follower = self.follow();
        while follower.next().await.is_some() {
            // A bot can fail only if the disk does, so it tries again.
            while self.move_bot().await.is_err() && self.table().is_ok() {
                tokio::time::sleep(Duration::from_secs(2)).await;
            }
        }
    }

    /// A bot gets the report that a person in its seat would, and thinks off the async threads.
    async fn move_bot(self: &Arc<Self>) -> Result<(), Refusal> {
        let table = self.table()?;
        let Some((player, mut bot)) = table.bot_to_move() else { return Ok(()) };
        let report = table.report(player.into(), 0);
        let turn = report.view.turn();

        let core = THINKING.acquire().await;
        let think = move || bot.choose(&report.view, &report.events, &mut rand::rng());
        let action = spawn_blocking(think).await.ok().flatten().expect("a bot to move has a move");
        drop(core);
        self.change(move |table| table.play(player, turn, action)).await
    }
}

/// Gives a table's present state, and then its latest one after each change.
pub struct Follower(watch::Receiver<Option<Arc<Table>>>);

impl Follower {
    /// `None` when the table has expired.
    pub async fn next(&mut self) -> Option<Arc<Table>> {
        self.0.changed().await.ok()?;
        self.0.borrow_and_update().clone()
    }
}
