//! What the routes read from a request: who is asking, at which table, and the body.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{HeaderValue, StatusCode, header::AUTHORIZATION, request::Parts},
};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::time::timeout;
use turtle_race::{Player, Viewer};

use crate::{
    connections::PATIENCE, lobby::Lobby, refusal::Refusal, report::Presence, room::Room,
    table::Table,
};

/// The table that a request names, and who is asking. A seat comes only from a token, never from
/// anything that the client claims.
pub struct Visit {
    pub lobby: Arc<Lobby>,
    pub room: Arc<Room>,
    pub viewer: Viewer,
    pub token: Option<String>,
}

impl Visit {
    /// For what a spectator may not do.
    pub fn player(&self) -> Result<Player, Refusal> {
        self.viewer.player().ok_or_else(Refusal::bad_token)
    }

    /// A seat can change hands during a visit, so each state of the table that is shown or changed
    /// must pass this.
    pub fn check(&self, table: &Table) -> Result<(), Refusal> {
        if viewer_at(table, self.token.as_deref())? != self.viewer {
            return Err(Refusal::bad_token());
        }
        Ok(())
    }

    pub fn table(&self) -> Result<Arc<Table>, Refusal> {
        let table = self.room.table()?;
        self.check(&table)?;
        Ok(table)
    }

    pub async fn change<T>(
        &self,
        change: impl FnOnce(&mut Table) -> Result<T, Refusal>,
    ) -> Result<T, Refusal> {
        self.room.change(|table| self.check(table).and_then(|()| change(table))).await
    }

    pub fn presence(&self, table: &Table) -> Presence {
        self.room.presence(table, self.lobby.settings.absent_after)
    }
}

#[derive(Deserialize)]
struct TablePath {
    id: String,
}

impl FromRequestParts<Arc<Lobby>> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, lobby: &Arc<Lobby>) -> Result<Self, Refusal> {
        let path = Path::<TablePath>::from_request_parts(request, lobby).await;
        let id = &path.map_err(|_| Refusal::no_such_table())?.id;
        let room = lobby.room(id).map_err(|gone| gone.with_rematch(lobby.rematch_of(id)))?;
        let token = request.headers.get(AUTHORIZATION).map(bearer_token).transpose()?;
        let viewer = viewer_at(&*room.table()?, token)?;
        room.hear_from(viewer);
        Ok(Self { lobby: lobby.clone(), room, viewer, token: token.map(Into::into) })
    }
}

fn bearer_token(header: &HeaderValue) -> Result<&str, Refusal> {
    match header.to_str().ok().and_then(|header| header.split_once(' ')) {
        Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => Ok(token.trim()),
        _ => Err(Refusal::bad_token()),
    }
}

fn viewer_at(table: &Table, token: Option<&str>) -> Result<Viewer, Refusal> {
    let Some(token) = token else { return Ok(Viewer::Spectator) };
    table.seat_of(token).map(Viewer::Player).ok_or_else(Refusal::bad_token)
}

/// The query of a request for reports.
#[derive(Deserialize)]
pub struct Wanted {
    /// Leaves out the events that a client whose view has this turn already knows.
    #[serde(default)]
    pub since: u32,
    /// It has to be asked for, because a program may answer every report with a move.
    #[serde(default)]
    pub presence: bool,
}

/// A JSON body that has arrived in time.
pub struct Body<T>(pub T);

impl<T: DeserializeOwned, S: Send + Sync> FromRequest<S> for Body<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, state: &S) -> Result<Self, Refusal> {
        let late = |_| Refusal::new(StatusCode::REQUEST_TIMEOUT, "bad_request", "the body is late");
        let Json(body) =
            timeout(PATIENCE, Json::from_request(request, state)).await.map_err(late)??;
        Ok(Self(body))
    }
}
