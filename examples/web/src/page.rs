//! The page: its files, and what a browser is shown at each address.

use std::sync::Arc;

use axum::{
    extract::State,
    http::{HeaderValue, Method, StatusCode, Uri, header},
    response::{IntoResponse, Redirect, Response},
};
use rust_embed::Embed;

use crate::{lobby::Lobby, refusal::Refusal, table::is_unguessable};

/// A release build has these inside it. A debug build reads them at each request.
#[derive(Embed)]
#[folder = "page"]
struct Page;

/// What draws a race, served under `/screen`.
#[derive(Embed)]
#[folder = "../screen"]
#[prefix = "screen/"]
struct Screen;

/// The hash is that of the script inside `index.html`; a browser's console gives it when it changes.
/// The private link's QR code is fetched with a token, and so is shown from a `data:` URL.
const SOURCES: &str = "default-src 'self'; \
    script-src 'self' 'sha256-LwCAmQj/uMqr56SPiZFozbBOko4J1OhnfY/Uphaubjo='; \
    img-src 'self' data:; frame-ancestors 'none'";

/// Answers whatever no route does. A person never meets JSON: the page itself explains a wrong link.
pub async fn serve(State(lobby): State<Arc<Lobby>>, method: Method, uri: Uri) -> Response {
    let parts: Vec<_> = uri.path().split('/').filter(|part| !part.is_empty()).collect();
    let page = || file("index.html").expect("the page has an index.html");
    let found = match parts[..] {
        ["api", ..] => return Refusal::no_such_route().into_response(),
        [] => Some(page()),
        ["table"] => Some(Redirect::temporary("/").into_response()),
        // A file comes first, since an imported table may have a name such as `main`.
        _ => file(&parts.join("/")).or_else(|| {
            let id = table_id(&lobby, &parts)?;
            if uri.path() == format!("/table/{id}") {
                return lobby.room(&id).ok().map(|_| page());
            }
            Some(Redirect::temporary(&clean_link(&id, uri.path())).into_response())
        }),
    };
    match (found, method) {
        (Some(found), Method::GET | Method::HEAD) => found,
        (None, Method::GET | Method::HEAD) => (StatusCode::NOT_FOUND, page()).into_response(),
        (Some(_), _) => Refusal::wrong_method().into_response(),
        (None, _) => Refusal::no_such_route().into_response(),
    }
}

/// The table that a path names, which may be missing. On its way through a chat program, a link may
/// turn into capitals, or take the punctuation after it along.
fn table_id(lobby: &Lobby, parts: &[&str]) -> Option<String> {
    let typed = match parts {
        [table, id, ..] if table.eq_ignore_ascii_case("table") => id,
        [id] => id,
        _ => return None,
    };
    let word = typed.split(|c: char| !c.is_ascii_alphanumeric()).next()?.to_ascii_lowercase();
    // An imported table has the name of its file, whatever that is.
    if lobby.room(typed).is_ok() {
        return Some(typed.to_string());
    }
    (is_unguessable(&word) || lobby.room(&word).is_ok()).then_some(word)
}

/// A chat program may have escaped the `#` of a private link, which must not become the plain one.
fn clean_link(id: &str, path: &str) -> String {
    match path.split_once("%23") {
        Some((_, fragment)) => format!("/table/{id}#{fragment}"),
        None => format!("/table/{id}"),
    }
}

fn file(path: &str) -> Option<Response> {
    // Only listed names reach the disk in a debug build.
    let name = Page::iter().chain(Screen::iter()).find(|name| name == path)?;
    let file = Page::get(&name).or_else(|| Screen::get(&name))?;
    let kind = match file.metadata.mimetype() {
        text if text.starts_with("text/") => format!("{text}; charset=utf-8"),
        other => other.to_owned(),
    };
    Some(([(header::CONTENT_TYPE, kind)], file.data).into_response())
}

/// Nothing may be loaded from elsewhere, a table's link is not passed on, and nothing is cached:
/// neither a reply with a hand in it, nor a script that an upgrade replaces.
pub async fn add_safety_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, SOURCES),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
