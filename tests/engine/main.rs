//! The library's promises, a module for each, tested through the public API alone.

mod common;
mod exercise;
mod model;
mod playthrough;

mod allocation;
#[cfg(feature = "bot")]
mod bots;
mod cases;
mod counting;
mod damage;
mod docs;
mod exhaustive;
mod fairness;
mod following;
mod golden;
mod loading;
#[cfg(feature = "bot")]
mod own_frontend;
mod own_host;
mod records;
mod sampling;
mod secrecy;
mod stacks;
mod text;
mod threads;
mod turns;
mod view_errors;
