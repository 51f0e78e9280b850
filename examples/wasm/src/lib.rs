//! The engine for `index.js`. It keeps nothing between calls. A caller's values cross as JSON text,
//! so the library's own checks read them, and no number is wrapped on the way.

mod bots;
mod client;
mod host;
mod json;
#[path = "../../terminal/src/luck.rs"]
mod luck;
mod packing;
