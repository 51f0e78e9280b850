//! Letting bots take their turns, those at tables with people first.

use std::{
    future::pending,
    num::NonZero,
    sync::{Arc, LazyLock},
    thread,
    time::Duration,
};

use tokio::{sync::Semaphore, task::spawn_blocking, time::timeout};
use turtle_race::{
    Player,
    bot::{Bot, Greedy, Random, Search},
};

use crate::{refusal::Refusal, room::Room, seat::Kind, table::Table};

/// Bots take turns at the cores, in two queues. Those that play alone leave a core free, and keep
/// their permit until their move is saved, so that a person waits behind them for neither core nor
/// disk.
static WITH_PEOPLE: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new(cores()));
static ALONE: LazyLock<Semaphore> = LazyLock::new(|| Semaphore::new((cores() - 1).max(1)));

const RETRY: Duration = Duration::from_secs(2);

fn cores() -> usize {
    thread::available_parallelism().map_or(1, NonZero::get)
}

/// Plays the bots' turns until the table expires.
pub async fn run(room: Arc<Room>) {
    let mut changes = room.follow();
    loop {
        let Some(table) = changes.borrow_and_update().clone() else { return };
        let Some((player, kind)) = table.mover().filter(|&(_, kind)| kind != Kind::Human) else {
            _ = changes.changed().await;
            continue;
        };
        let queue = if table.has_people() { &WITH_PEOPLE } else { &ALONE };
        let permit = tokio::select! {
            permit = queue.acquire() => permit,
            // Someone may have sat down, or taken this seat back.
            _ = changes.changed() => continue,
        };
        let played = play(&room, &table, player, kind).await;
        drop(permit);
        if played.is_err() {
            // Either the seat has changed hands, or the disk has failed and may recover.
            _ = timeout(RETRY, changes.changed()).await;
        }
    }
}

/// A bot gets the report that a person in its seat would, and thinks off the async threads.
async fn play(room: &Arc<Room>, table: &Table, player: Player, kind: Kind) -> Result<(), Refusal> {
    let report = table.report(player.into(), 0);
    let turn = report.view.turn();
    let think = move || {
        let bot: &mut dyn Bot = match kind {
            Kind::Human => return None,
            Kind::Random => &mut Random,
            Kind::Greedy => &mut Greedy,
            Kind::Search => &mut Search::default(),
        };
        bot.choose(&report.view, &report.events, &mut rand::rng())
    };
    let action = match spawn_blocking(think).await {
        // The server is stopping.
        Err(error) if error.is_cancelled() => return pending().await,
        choice => choice.ok().flatten().expect("a bot to move has a move"),
    };
    room.change(|table| table.play(player, kind, turn, action)).await
}
