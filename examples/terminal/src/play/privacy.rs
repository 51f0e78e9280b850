//! Taking one person's secrets off a screen that others share, however the program ends.

use std::io::{self, IsTerminal, Write};

/// Removes everything from the screen, and from the history that one could scroll back to.
pub fn wipe() -> io::Result<()> {
    // Not through `say`: secrets must go even when colour is off. A Windows console then has to be
    // asked to obey escapes, and an old one cannot.
    let can_clear = io::stdout().is_terminal()
        && std::env::var_os("TERM") != Some("dumb".into())
        && anstyle_query::windows::enable_ansi_colors().unwrap_or(true);
    let wipe = if can_clear { "\x1b[H\x1b[2J\x1b[3J".to_owned() } else { "\n".repeat(60) };
    io::stdout().write_all(wipe.as_bytes())?;
    io::stdout().flush()
}

/// From now on, wipes the screen before the program is interrupted, told to end or suspended.
#[cfg(unix)]
pub fn wipe_on_signals() -> anyhow::Result<()> {
    use signal_hook::{
        consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        iterator::Signals,
        low_level,
    };
    let mut signals = Signals::new([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP])?;
    std::thread::spawn(move || {
        for signal in &mut signals {
            // Holding the screen keeps the game from printing after the wipe.
            let _screen = io::stdout().lock();
            _ = wipe();
            _ = low_level::emulate_default_handler(signal);
        }
    });
    Ok(())
}

/// From now on, wipes the screen before Ctrl-C or Ctrl-Break ends the program.
#[cfg(not(unix))]
pub fn wipe_on_signals() -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| {
        let _screen = io::stdout().lock();
        _ = wipe();
        std::process::exit(130);
    })?)
}
