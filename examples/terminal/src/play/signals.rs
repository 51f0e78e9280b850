//! Giving the terminal back before a signal stops the program, and waiting for it afterwards.

#[cfg(unix)]
pub use unix::{on_signals, wait_for_input};
#[cfg(not(unix))]
pub use windows::{on_signals, wait_for_input};

#[cfg(unix)]
mod unix {
    use std::{io, os::fd::AsFd, thread};

    use nix::{
        errno::Errno,
        sys::{
            select::{FdSet, select},
            signal::{
                SigSet,
                Signal::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP},
                raise,
            },
            termios::{FlushArg, tcdrain, tcflush},
        },
    };

    /// From now on, calls `around` when the program is interrupted, told to end or suspended. It is
    /// given the function that lets this happen, which returns if the program goes on.
    pub fn on_signals(around: impl Fn(&dyn Fn()) + Send + 'static) -> anyhow::Result<()> {
        // A program that was started in the background waits here for `fg`.
        _ = tcdrain(io::stdin());
        // The signals are only held back, and keep their usual effect. So the system still ignores
        // Ctrl-Z where there is no shell to resume the program.
        let signals = SigSet::from_iter([SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGTSTP]);
        signals.thread_block()?;
        thread::spawn(move || {
            while let Ok(signal) = signals.wait() {
                around(&|| {
                    _ = raise(signal);
                    _ = signals.thread_unblock();
                    // This drops the lines that were typed before, and after `bg` waits for `fg`.
                    _ = tcflush(io::stdin(), FlushArg::TCIFLUSH);
                    _ = signals.thread_block();
                });
            }
        });
        Ok(())
    }

    /// Waits until there is input, and leaves it unread. On macOS, `poll` cannot watch every terminal.
    pub fn wait_for_input() {
        let stdin = io::stdin();
        let mut inputs = FdSet::new();
        inputs.insert(stdin.as_fd());
        while select(None, &mut inputs, None, None, None) == Err(Errno::EINTR) {}
    }
}

/// No program is suspended here.
#[cfg(not(unix))]
mod windows {
    pub fn on_signals(around: impl Fn(&dyn Fn()) + Send + 'static) -> anyhow::Result<()> {
        Ok(ctrlc::set_handler(move || around(&|| std::process::exit(130)))?)
    }

    pub fn wait_for_input() {}
}
