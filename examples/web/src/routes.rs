//! The HTTP API, which the page and any other program use alike.

use std::sync::Arc;

use axum::{
    Json, Router,
    extract::{DefaultBodyLimit, Path, Query, State, rejection::QueryRejection},
    http::HeaderMap,
    middleware::map_response,
    response::IntoResponse,
    routing::{get, post},
};
use serde::Deserialize;
use serde_json::{Value, json};
use turtle_race::{Action, Player, Rules};

use crate::{
    invitation,
    lobby::Lobby,
    page,
    refusal::{MAX_BODY, Refusal},
    report::{Preview, Report},
    request::{Body, Visit, Wanted},
    seat::{Guest, Kind},
    stream,
    table::Table,
};

/// Handlers take these as results, so that a missing token is refused before a bad body is.
type Sent<T> = Result<Body<T>, Refusal>;
type Asked<T> = Result<Query<T>, QueryRejection>;
type Reply<T> = Result<Json<T>, Refusal>;

pub fn router(lobby: Arc<Lobby>) -> Router {
    Router::new()
        .route("/api/server", get(server))
        .route("/api/tables", post(create))
        .route("/api/tables/{id}", get(report))
        .route("/api/tables/{id}/seats", post(join))
        .route("/api/tables/{id}/seats/{seat}", post(hand_over).delete(give_up))
        .route("/api/tables/{id}/actions", post(act))
        .route("/api/tables/{id}/rematch", post(rematch))
        .route("/api/tables/{id}/previews", get(previews))
        .route("/api/tables/{id}/events", get(events))
        .route("/api/tables/{id}/invitation.svg", get(invite))
        // A part of the page, and not of the API.
        .route("/table/{id}/private-link.svg", get(private_link))
        .fallback(page::serve)
        .method_not_allowed_fallback(async || Refusal::wrong_method())
        .layer(DefaultBodyLimit::max(MAX_BODY))
        .layer(map_response(page::add_safety_headers))
        .with_state(lobby)
}

async fn server(State(lobby): State<Arc<Lobby>>) -> Json<Value> {
    let shared = lobby.settings.addresses.iter().filter(|address| !address.ip().is_loopback());
    let origins: Vec<_> = shared.map(|address| format!("http://{address}")).collect();
    Json(json!({"address": origins.first(), "addresses": origins}))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewTable {
    seats: Vec<Kind>,
    rules: Option<Rules>,
    /// Seated before anyone else can know of the table.
    host: Option<Guest>,
}

async fn create(State(lobby): State<Arc<Lobby>>, body: Sent<NewTable>) -> Reply<Value> {
    let Body(NewTable { seats, rules, host }) = body?;
    let mut table = Table::new(&seats, rules.unwrap_or_default())?;
    let seated = host.map(|host| table.join(&host)).transpose()?;
    let id = lobby.add(table, None).await?;
    Ok(Json(match seated {
        Some((seat, token)) => json!({"id": id, "seat": seat, "token": token}),
        None => json!({"id": id}),
    }))
}

async fn join(visit: Visit, body: Sent<Guest>) -> Reply<Value> {
    let Body(guest) = body?;
    let (seat, token) = visit.change(|table| table.join(&guest)).await?;
    visit.room.hear_from(seat.into());
    Ok(Json(json!({"seat": seat, "token": token})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct HandOver {
    /// Naming the function makes the field required: `{}` is not `{"bot": null}`.
    #[serde(deserialize_with = "Option::deserialize")]
    bot: Option<Kind>,
}

async fn hand_over(
    visit: Visit,
    Path((_, seat)): Path<(String, String)>,
    body: Sent<HandOver>,
) -> Reply<Value> {
    let asker = visit.player()?;
    let Body(HandOver { bot }) = body?;
    let player = player_at(&seat)?;
    let change = |table: &mut Table| match bot {
        Some(Kind::Human) => {
            Err(Refusal::invalid("bad_request", "`bot` is random, greedy, search or null"))
        }
        Some(bot) => table.stand_in(asker, player, bot, visit.lobby.settings.absent_after),
        None => table.take_back(asker, player),
    };
    visit.change(change).await?;
    Ok(Json(json!({})))
}

async fn give_up(visit: Visit, Path((_, seat)): Path<(String, String)>) -> Reply<Value> {
    let player = visit.player()?;
    if player_at(&seat)? != player {
        return Err(Refusal::conflict("not_your_seat", "only its owner gives a seat up"));
    }
    let change = |table: &mut Table| {
        if visit.lobby.live_rematch(table).is_some() {
            return Err(Refusal::conflict("has_rematch", "give the seat up at the rematch"));
        }
        table.give_up(player)
    };
    visit.change(change).await?;
    Ok(Json(json!({})))
}

fn player_at(seat: &str) -> Result<Player, Refusal> {
    let not_a_seat = |_| Refusal::invalid("bad_request", "a seat is a number from 0 to 4");
    seat.parse().map(Player).map_err(not_a_seat)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct NewAction {
    turn: u32,
    action: Action,
}

async fn act(visit: Visit, body: Sent<NewAction>) -> Reply<Value> {
    let player = visit.player()?;
    let Body(NewAction { turn, action }) = body?;
    visit.change(|table| table.play(player, Kind::Human, turn, action)).await?;
    Ok(Json(json!({})))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Nothing {}

async fn rematch(visit: Visit, body: Sent<Nothing>) -> Reply<Value> {
    let asker = visit.player()?;
    let Body(Nothing {}) = body?;
    // The draft keeps other callers waiting, so there is one new table.
    let draft = visit.room.draft().await?;
    visit.check(&draft.table)?;
    if let Some(id) = visit.lobby.live_rematch(&draft.table) {
        return Ok(Json(json!({"id": id})));
    }
    let connected = visit.presence(&draft.table).connected;
    let next = draft.table.next_race(&visit.room.id, asker, &connected)?;
    let id = visit.lobby.add(next, Some(draft)).await?;
    Ok(Json(json!({"id": id})))
}

async fn report(visit: Visit, query: Asked<Wanted>) -> Reply<Report> {
    let Query(wanted) = query?;
    let table = visit.table()?;
    let mut report = table.report(visit.viewer, wanted.since);
    report.rematch = visit.lobby.live_rematch(&table);
    report.presence = wanted.presence.then(|| visit.presence(&table));
    Ok(Json(report))
}

async fn previews(visit: Visit) -> Reply<Vec<Preview>> {
    Ok(Json(visit.table()?.previews(visit.viewer)))
}

async fn events(
    visit: Visit,
    headers: HeaderMap,
    query: Asked<Wanted>,
) -> Result<impl IntoResponse, Refusal> {
    let Query(mut wanted) = query?;
    // `EventSource` reconnects to the address that it began with, so the header is the newer.
    if let Some(id) = headers.get("last-event-id").filter(|id| !id.is_empty()) {
        let turn = id.to_str().ok().and_then(|id| id.parse().ok());
        wanted.since = turn.ok_or(Refusal::invalid("bad_request", "`Last-Event-ID` is a turn"))?;
    }
    stream::open(visit, wanted)
}

#[derive(Deserialize)]
struct Invitation {
    origin: String,
}

async fn invite(visit: Visit, query: Asked<Invitation>) -> Result<impl IntoResponse, Refusal> {
    invitation::qr_code(&query?.origin, &format!("/table/{}", visit.room.id))
}

async fn private_link(
    visit: Visit,
    query: Asked<Invitation>,
) -> Result<impl IntoResponse, Refusal> {
    let token = visit.token.ok_or_else(Refusal::bad_token)?;
    invitation::qr_code(&query?.origin, &format!("/table/{}#seat={token}", visit.room.id))
}
