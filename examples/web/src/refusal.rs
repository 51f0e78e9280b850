//! Why a request is refused: a status, a code for programs and a message for people.

use std::fmt::Display;

use axum::{
    Json,
    extract::rejection::{JsonRejection, QueryRejection},
    http::{HeaderValue, StatusCode, header},
    response::{IntoResponse, Response},
};
use serde::Serialize;
use turtle_race::ActionError;

use crate::message::{log, safe};

pub const MAX_BODY: usize = 4_096;

#[derive(Clone, Debug, Serialize)]
pub struct Refusal {
    #[serde(skip)]
    status: StatusCode,
    code: &'static str,
    message: String,
    /// Where the players of a table that has expired play now.
    #[serde(skip_serializing_if = "Option::is_none")]
    rematch: Option<String>,
}

impl Refusal {
    pub fn new(status: StatusCode, code: &'static str, message: impl Display) -> Self {
        Self { status, code, message: safe(message), rematch: None }
    }

    pub fn with_rematch(self, rematch: Option<String>) -> Self {
        Self { rematch, ..self }
    }

    pub fn invalid(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::BAD_REQUEST, code, message)
    }

    pub fn conflict(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::CONFLICT, code, message)
    }

    pub fn busy(code: &'static str, message: impl Display) -> Self {
        Self::new(StatusCode::SERVICE_UNAVAILABLE, code, message)
    }

    pub fn bad_token() -> Self {
        let message = "this needs the header `Authorization: Bearer TOKEN` of a seat at this table";
        Self::new(StatusCode::UNAUTHORIZED, "bad_token", message)
    }

    pub fn no_such_table() -> Self {
        Self::new(StatusCode::NOT_FOUND, "no_such_table", "there is no such table, or it expired")
    }

    pub fn no_such_route() -> Self {
        Self::new(StatusCode::NOT_FOUND, "no_such_route", "there is no such route")
    }

    pub fn wrong_method() -> Self {
        Self::new(StatusCode::METHOD_NOT_ALLOWED, "wrong_method", "this route takes another method")
    }

    /// The cause goes to the log, and not to the client.
    pub fn not_saved(cause: impl Display) -> Self {
        log(format_args!("cannot save a table: {cause:#}"));
        let message = "the server could not save this, so it did not happen";
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "not_saved", message)
    }
}

impl From<ActionError> for Refusal {
    fn from(error: ActionError) -> Self {
        Self::conflict(error.code(), error)
    }
}

impl From<JsonRejection> for Refusal {
    fn from(rejection: JsonRejection) -> Self {
        match rejection.status() {
            status @ StatusCode::PAYLOAD_TOO_LARGE => {
                Self::new(status, "body_too_large", format!("a body has at most {MAX_BODY} bytes"))
            }
            StatusCode::UNPROCESSABLE_ENTITY => Self::invalid("bad_request", rejection.body_text()),
            status => Self::new(status, "bad_request", rejection.body_text()),
        }
    }
}

impl From<QueryRejection> for Refusal {
    fn from(rejection: QueryRejection) -> Self {
        Self::invalid("bad_request", rejection.body_text())
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(&self)).into_response();
        let (name, value) = match self.status {
            StatusCode::UNAUTHORIZED => (header::WWW_AUTHENTICATE, "Bearer"),
            // A busy server needs the connection for someone else.
            StatusCode::SERVICE_UNAVAILABLE => (header::CONNECTION, "close"),
            _ => return response,
        };
        response.headers_mut().insert(name, HeaderValue::from_static(value));
        response
    }
}
