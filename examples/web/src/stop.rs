//! Noticing that the server is asked to stop: by Ctrl-C, or by a service manager's SIGTERM.

use std::io;

use tokio::signal;

/// Starts listening at once, so that a signal during the start-up is not missed.
#[cfg(unix)]
pub fn listen() -> io::Result<impl Future<Output = ()>> {
    use signal::unix::{SignalKind, signal};

    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(windows)]
pub fn listen() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = signal::windows::ctrl_c()?;
    Ok(async move { _ = interrupt.recv().await })
}
