//! The program `turtle-race`, run as a user would run it.

mod games;
mod program;
mod save;

mod advice;
mod companion;
mod companion_rules;
mod companion_save;
mod files;
mod hazards;
mod play;
mod review;
mod saving;
#[cfg(unix)]
mod signals;
mod simulate;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod syncing;
mod typing;
