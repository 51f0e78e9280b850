//! The server, over HTTP.

mod connections;
mod expiry;
#[cfg(target_os = "linux")]
mod failed_syncs;
mod import;
mod links;
mod people;
mod playing;
mod playing_on;
mod releases;
mod rematch;
mod seats;
mod server;
#[cfg(unix)]
mod stopping;
mod storage;
mod streams;
