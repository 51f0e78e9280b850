//! The program `turtle-race`, run as a user would run it.

#[cfg(target_os = "linux")]
mod emulator;
mod games;
mod program;
#[cfg(target_os = "linux")]
mod pty;
mod save;

mod advice;
mod companion;
mod companion_rules;
mod companion_save;
mod files;
#[cfg(target_os = "linux")]
mod hand_over;
mod hazards;
#[cfg(target_os = "linux")]
mod pages;
mod play;
mod review;
mod saving;
#[cfg(unix)]
mod signals;
mod simulate;
mod typing;
