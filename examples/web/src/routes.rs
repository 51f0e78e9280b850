//! The HTTP API, which the page and any other program use alike.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{
        DefaultBodyLimit, FromRequestParts, Path, Query, State,
        rejection::{JsonRejection, QueryRejection},
    },
    http::{StatusCode, header::AUTHORIZATION, request::Parts},
    middleware::map_response,
    response::{
        IntoResponse, Sse,
        sse::{self, KeepAlive},
    },
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};
use turtle_race::{Action, Rules, Viewer};

use crate::{
    lobby::Lobby,
    page,
    refusal::{MAX_BODY, Refusal},
    room::Room,
    table::{Kind, Preview, Report, Table},
};

type Body<T> = Result<Json<T>, JsonRejection>;
type Reply<T> = Result<Json<T>, Refusal>;

pub fn router(lobby: Arc<Lobby>) -> Router {
    Router::new()
        .route("/api/tables", post(create))
        .route("/api/tables/{id}", get(report))
        .route("/api/tables/{id}/seats", post(join))
        .route("/api/tables/{id}/actions", post(act))
        .route("/api/tables/{id}/previews", get(previews))
        .route("/api/tables/{id}/events", get(stream))
        .with_state(lobby)
        .merge(page::router())
        .fallback(async || {
            Refusal::new(StatusCode::NOT_FOUND, "no_such_route", "there is no such route")
        })
        .method_not_allowed_fallback(async || {
            Refusal::new(
                StatusCode::METHOD_NOT_ALLOWED,
                "wrong_method",
                "this route takes another method",
            )
        })
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(map_response(page::add_safety_headers))
}

/// The table that a request names, and who is asking. A seat comes only from a token, never from
/// anything that the client claims.
struct Visit {
    room: Arc<Room>,
    viewer: Viewer,
}

impl FromRequestParts<Arc<Lobby>> for Visit {
    type Rejection = Refusal;

    async fn from_request_parts(request: &mut Parts, lobby: &Arc<Lobby>) -> Result<Self, Refusal> {
        let id = Path::<String>::from_request_parts(request, lobby).await;
        let room = lobby.room(&id.map_err(|_| Refusal::no_such_table())?)?;
        let Some(header) = request.headers.get(AUTHORIZATION) else {
            return Ok(Self { room, viewer: Viewer::Spectator });
        };
        let player = match header.to_str().unwrap_or_default().split_once(' ') {
            Some((scheme, token)) if scheme.eq_ignore_ascii_case("bearer") => {
                room.table()?.seat_of(token.trim())
            }
            _ => None,
        };
        Ok(Self { room, viewer: player.ok_or_else(Refusal::bad_token)?.into() })
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewTable {
    seats: Vec<Kind>,
    rules: Option<Rules>,
}

async fn create(State(lobby): State<Arc<Lobby>>, body: Body<NewTable>) -> Reply<Value> {
    let Json(NewTable { seats, rules }) = body?;
    let id = lobby.add(Table::new(&seats, rules.unwrap_or_default())?).await?;
    Ok(Json(json!({"id": id})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewSeat {
    name: String,
}

async fn join(visit: Visit, body: Body<NewSeat>) -> Reply<Value> {
    let Json(NewSeat { name }) = body?;
    let (seat, token) = visit.room.change(move |table| table.join(&name)).await?;
    Ok(Json(json!({"seat": seat, "token": token})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewAction {
    turn: u32,
    action: Action,
}

async fn act(visit: Visit, body: Body<NewAction>) -> Reply<Value> {
    let Viewer::Player(player) = visit.viewer else { return Err(Refusal::bad_token()) };
    let Json(NewAction { turn, action }) = body?;
    visit.room.change(move |table| table.play(player, turn, action)).await?;
    Ok(Json(json!({})))
}

/// `?since=TURN` leaves out the events that a client whose view has that turn already knows.
#[derive(Deserialize)]
struct Since {
    #[serde(default)]
    since: u32,
}

async fn report(visit: Visit, query: Result<Query<Since>, QueryRejection>) -> Reply<Report> {
    Ok(Json(visit.room.table()?.report(visit.viewer, query?.since)))
}

async fn previews(visit: Visit) -> Reply<Vec<Preview>> {
    Ok(Json(visit.room.table()?.previews(visit.viewer)))
}

/// A report now, and another after each change, each with the events since the one before.
async fn stream(
    State(lobby): State<Arc<Lobby>>,
    Visit { room, viewer }: Visit,
    query: Result<Query<Since>, QueryRejection>,
) -> Result<impl IntoResponse, Refusal> {
    let start = (room.follow(), query?.since, lobby.admit_stream(&room)?);
    let reports =
        futures_util::stream::unfold(start, move |(mut follower, since, place)| async move {
            let report = follower.next().await?.report(viewer, since);
            Some((sse::Event::default().json_data(&report), (follower, report.view.turn(), place)))
        });
    Ok(Sse::new(reports).keep_alive(KeepAlive::default()))
}
