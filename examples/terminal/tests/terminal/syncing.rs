//! A save counts only once the disk has it, unless the file system cannot sync at all.

use std::{env::consts::ARCH, io, thread};

use nix::libc;
use seccompiler::{BpfProgram, SeccompAction, SeccompFilter};

use crate::{program::Run, save::Save};

const PLAY: &str = "--seed 1 --seats human,random";

/// Runs a program from a thread on which every `fsync` fails with this error. It inherits that.
fn with_failing_sync(code: i32, run: impl FnOnce() -> Run + Send) -> Run {
    let calls = [(libc::SYS_fsync, Vec::new())].into();
    let failure = SeccompAction::Errno(code as u32);
    let filter = SeccompFilter::new(calls, SeccompAction::Allow, failure, ARCH.try_into().unwrap());
    let filter = BpfProgram::try_from(filter.unwrap()).unwrap();
    thread::scope(|scope| {
        let runner = scope.spawn(|| {
            seccompiler::apply_filter(&filter).unwrap();
            run()
        });
        runner.join().unwrap()
    })
}

#[test]
fn a_failed_sync_keeps_the_old_save_and_names_its_cause() {
    let game = Save::new();
    game.play(PLAY, "1\n").success();
    let answers = Save::holding("top\n2\n");
    let before = [game.text(), answers.text()];

    for code in [libc::ESTALE, libc::ETIMEDOUT, libc::EROFS, libc::EACCES, libc::EIO, libc::ENOSPC]
    {
        for run in [
            with_failing_sync(code, || game.play(PLAY, "1\n")),
            with_failing_sync(code, || answers.companion("", "0\n")),
        ] {
            run.assert_refused(&io::Error::from_raw_os_error(code).to_string());
            assert!(!run.out.contains("Saved"), "{}", run.out);
        }
        assert_eq!([game.text(), answers.text()], before);
        assert_eq!([game.neighbours(), answers.neighbours()], [1, 1]);
    }
}

#[test]
fn a_file_system_that_cannot_sync_at_all_still_takes_saves() {
    for code in [libc::EINVAL, libc::ENOSYS, libc::ENOTSUP, libc::ENOTTY] {
        let save = Save::new();
        with_failing_sync(code, || save.play(PLAY, "1\n")).success();
        assert_eq!(save.record().turns().len(), 2);
    }
}
