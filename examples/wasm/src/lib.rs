//! The engine for `index.js`. Every value crosses as JSON text, so the library's own checks read it,
//! and no number is wrapped on the way.

mod bots;
mod client;
mod host;
mod json;
#[path = "../../terminal/src/luck.rs"]
mod luck;
mod rating;
