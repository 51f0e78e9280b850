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
    told: Option<(Arc<Table>, Presence)>,
    _permits: [OwnedSemaphorePermit; 2],
}

impl Follower {
    async fn next(&mut self) -> Option<Report> {
        loop {
            let table = self.changes.borrow_and_update().clone()?;
            self.visit.check(&table).ok()?;
            self.visit.room.hear_from(self.visit.viewer);
            let presence = self.visit.presence(&table);
            if self.is_news(&table, &presence) {
                let mut report = table.report(self.visit.viewer, self.wanted.since);
                report.presence = self.wanted.presence.then(|| presence.clone());
                self.wanted.since = report.view.turn();
                self.told = Some((table, presence));
                return Some(report);
            }
            _ = timeout(GLANCE, self.changes.changed()).await;
        }
    }

    fn is_news(&self, table: &Arc<Table>, presence: &Presence) -> bool {
        let Some((told_table, told_presence)) = &self.told else { return true };
        !Arc::ptr_eq(table, told_table)
            || (self.wanted.presence && presence.is_news_after(told_presence))
    }
}
