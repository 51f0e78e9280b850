//! A real pseudo-terminal.

use std::fs::File;

use rustix::pty::{self, OpenptFlags};

/// The user's end, at which one types and reads the screen, and the program's end.
pub fn open() -> (File, File) {
    let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
    let user = pty::openpt(flags).unwrap();
    pty::unlockpt(&user).unwrap();
    let program = pty::ioctl_tiocgptpeer(&user, flags).unwrap();
    (user.into(), program.into())
}
