//! Taking one person's secrets off a screen that others share, however the program ends.

use std::{
    io::{self, IsTerminal, Write},
    sync::atomic::{AtomicBool, Ordering},
};

use crate::console::say;

static WIPED_BY_SIGNAL: AtomicBool = AtomicBool::new(false);

/// Whether a signal has wiped the screen since this was last asked. Anyone may be looking by now.
pub fn was_wiped_by_signal() -> bool {
    WIPED_BY_SIGNAL.swap(false, Ordering::SeqCst)
}

/// Says something secret, unless a signal has wiped the screen while it was being worked out.
pub fn confide(text: impl AsRef<str>) -> io::Result<()> {
    let _screen = io::stdout().lock();
    if WIPED_BY_SIGNAL.load(Ordering::SeqCst) { Ok(()) } else { say(text) }
}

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

/// From now on, wipes the screen before the program is interrupted, told to end or suspended. If it
/// then goes on, it prints `reminder` on the empty screen.
#[cfg(unix)]
pub fn wipe_on_signals(reminder: &'static str) -> anyhow::Result<()> {
    use nix::sys::signal::{
        SigSet,
        Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
        raise,
    };
    // The signals are only held back, and keep their usual effect. So the system still ignores
    // Ctrl-Z where there is no shell to resume the program.
    let signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP]);
    signals.thread_block()?;
    std::thread::spawn(move || -> nix::Result<()> {
        loop {
            let signal = signals.wait()?;
            // Holding the screen keeps the game from printing after the wipe.
            let mut screen = io::stdout().lock();
            WIPED_BY_SIGNAL.store(true, Ordering::SeqCst);
            _ = wipe();
            raise(signal)?;
            signals.thread_unblock()?;
            signals.thread_block()?;
            _ = writeln!(screen, "{reminder}");
        }
    });
    Ok(())
}

/// From now on, wipes the screen before Ctrl-C or Ctrl-Break ends the program.
#[cfg(not(unix))]
pub fn wipe_on_signals(_reminder: &str) -> anyhow::Result<()> {
    Ok(ctrlc::set_handler(|| {
        let _screen = io::stdout().lock();
        _ = wipe();
        std::process::exit(130);
    })?)
}
