//! The terminal examples, run as a user would run them.

#[path = "../../../../tests/common/mod.rs"]
mod common;
mod example;
mod save;

mod advice;
mod companion;
mod hazards;
mod play;
mod saving;
mod simulate;
