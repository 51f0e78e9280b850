//! The page's files, built into the program.

use axum::{
    Router,
    http::{HeaderValue, header},
    response::Response,
    routing::get,
};

const HTML: &str = "text/html; charset=utf-8";
const SCRIPT: &str = "text/javascript; charset=utf-8";
const PAGE: &str = include_str!("../page/index.html");

const FILES: [(&str, &str, &str); 12] = [
    ("/", HTML, PAGE),
    ("/table/{id}", HTML, PAGE),
    ("/style.css", "text/css; charset=utf-8", include_str!("../page/style.css")),
    ("/icon.svg", "image/svg+xml", include_str!("../page/icon.svg")),
    ("/main.js", SCRIPT, include_str!("../page/main.js")),
    ("/api.js", SCRIPT, include_str!("../page/api.js")),
    ("/dom.js", SCRIPT, include_str!("../page/dom.js")),
    ("/hand.js", SCRIPT, include_str!("../page/hand.js")),
    ("/story.js", SCRIPT, include_str!("../page/story.js")),
    ("/table.js", SCRIPT, include_str!("../page/table.js")),
    ("/track.js", SCRIPT, include_str!("../page/track.js")),
    ("/words.js", SCRIPT, include_str!("../page/words.js")),
];

pub fn router() -> Router {
    FILES.into_iter().fold(Router::new(), |router, (path, kind, text)| {
        router.route(path, get(([(header::CONTENT_TYPE, kind)], text)))
    })
}

/// Nothing may be loaded from elsewhere, no reply with a hand in it may be cached, and a table's
/// link is not passed on.
pub async fn add_safety_headers(mut response: Response) -> Response {
    for (name, value) in [
        (header::CONTENT_SECURITY_POLICY, "default-src 'self'; frame-ancestors 'none'"),
        (header::CACHE_CONTROL, "no-store"),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ] {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}
