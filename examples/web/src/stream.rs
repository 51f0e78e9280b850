//! Pushing reports to one viewer, as server-sent events.

use std::{sync::Arc, time::Duration};

use axum::response::{
    IntoResponse, Sse,
    sse::{Event, KeepAlive},
};
use tokio::{
    sync::{OwnedSemaphorePermit, watch},
    time::timeout,
};

use crate::{
    refusal::Refusal,
    report::{Presence, Report},
    request::{Visit, Wanted},
    room::Latest,
    table::Table,
};

/// A comment is sent after this much silence, so that a client can tell a dead link from a quiet one.
const HEARTBEAT: Duration = Duration::from_secs(3);
/// How often an open stream counts as a sign of life, and looks at who else is there.
const GLANCE: Duration = Duration::from_secs(1);

/// A report now, and another after each change, each with the events since the one before. It ends
/// when the table expires, or the viewer gives their seat up.
pub fn open(visit: Visit, wanted: Wanted) -> Result<impl IntoResponse, Refusal> {
    let _permits = visit.lobby.admit_stream(&visit.room)?;
    let follower = Follower { changes: visit.room.follow(), visit, wanted, told: None, _permits };
    let events = futures_util::stream::unfold(follower, |mut follower| async {
        let report = follower.next().await?;
        let event = |json| Event::default().data(json).id(report.view.turn().to_string());
        Some((serde_json::to_string(&report).map(event), follower))
    });
    let stream = Sse::new(events).keep_alive(KeepAlive::new().interval(HEARTBEAT));
    // Without this header nginx holds messages back until its buffer is full.
    Ok(([("x-accel-buffering", "no")], stream))
}

struct Follower {
    visit: Visit,
    wanted: Wanted,
    changes: watch::Receiver<Latest>,
    /// What the last report was made of.
    told: Option<Facts>,
    _permits: [OwnedSemaphorePermit; 2],
}

/// A player may go, and a rematch expire, with no change to the table.
struct Facts {
    table: Arc<Table>,
    presence: Presence,
    rematch: Option<String>,
}

impl Follower {
    async fn next(&mut self) -> Option<Report> {
        loop {
            let table = self.changes.borrow_and_update().clone()?;
            self.visit.check(&table).ok()?;
            self.visit.room.hear_from(self.visit.viewer);
            let presence = self.visit.presence(&table);
            let rematch = self.visit.lobby.live_rematch(&table);
            let facts = Facts { table, presence, rematch };
            if self.is_news(&facts) {
                let mut report = facts.table.report(self.visit.viewer, self.wanted.since);
                report.rematch = facts.rematch.clone();
                report.presence = self.wanted.presence.then(|| facts.presence.clone());
                self.wanted.since = report.view.turn();
                self.told = Some(facts);
                return Some(report);
            }
            _ = timeout(GLANCE, self.changes.changed()).await;
        }
    }

    fn is_news(&self, facts: &Facts) -> bool {
        let Some(told) = &self.told else { return true };
        !Arc::ptr_eq(&facts.table, &told.table)
            || facts.rematch != told.rematch
            || (self.wanted.presence && facts.presence.is_news_after(&told.presence))
    }
}
