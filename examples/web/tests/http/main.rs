//! The server, over HTTP.

mod connections;
mod import;
mod links;
mod people;
mod playing;
mod rematch;
mod server;
mod storage;
mod streams;
