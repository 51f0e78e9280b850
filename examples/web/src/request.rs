//! What the routes read from a request: who is asking, at which table, and the body.

use std::sync::Arc;

use axum::{
    Json,
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{StatusCode, header::AUTHORIZATION, request::Parts},
};
use serde::{Deserialize, de::DeserializeOwned};
use tokio::time::timeout;
use turtle_race::{Player, Viewer};

use crate::{
    connections::PATIENCE,
    lobby::Lobby,
    refusal::Refusal,
    room::Room,
    table::{Presence, Table},
};

/// The table that a request names, and who is asking. A seat comes only from a token, never from
/// anything that the client claims.
pub struct Visit {
    pub lobby: Arc<Lobby>,
    pub room: Arc<Room>,
    pub viewer: Viewer,
}

impl Visit {
    /// For what a spectator may not do.
    pub fn player(&self) -> Result<Player, Refusal> {
        match self.viewer {
            Viewer::Player(player) => Ok(player),
            Viewer::Spectator => Err(Refusal::bad_token()),
        }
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
        let room = lobby.room(&path.map_err(|_| Refusal::no_such_table())?.id)?;
        let viewer = match request.headers.get(AUTHORIZATION) {
            None => Viewer::Spectator,
            Some(header) => {
                let table = room.table()?;
                let token = header.to_str().ok().and_then(bearer_token);
                token.and_then(|token| table.seat_of(token)).ok_or_else(Refusal::bad_token)?.into()
            }
        };
        room.hear_from(viewer);
        Ok(Self { lobby: lobby.clone(), room, viewer })
    }
}

fn bearer_token(header: &str) -> Option<&str> {
    let (scheme, token) = header.split_once(' ')?;
    scheme.eq_ignore_ascii_case("bearer").then(|| token.trim())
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
