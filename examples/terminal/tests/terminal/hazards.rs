//! `play` loses no turn and leaves no secret, whatever happens around it.

use std::{fs, io::Write, process::Child};

use turtle_race::Record;

use crate::{
    games::{endless_rules, random_record},
    program::{PLAY, read_until},
    save::Save,
};

/// Starts a game, types this, and waits until it prints that.
fn start(save: &Save, args: &str, typed: &str, awaited: &str) -> Child {
    let mut child = PLAY.command(args).arg("--save").arg(&save.path).spawn().unwrap();
    child.stdin.as_mut().unwrap().write_all(typed.as_bytes()).unwrap();
    read_until(&mut child, awaited);
    child
}

/// Types this last input, and gives the rest of the output and the errors.
fn finish(mut child: Child, typed: &str) -> [String; 2] {
    child.stdin.take().unwrap().write_all(typed.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap())
}

#[test]
fn a_game_that_has_gone_on_elsewhere_is_not_overwritten() {
    for last_input in ["1\nquit\n", "undo\nquit\n"] {
        let (save, args) = (Save::new(), "--seed 1 --seats human,random");
        save.play(args, "1\n").success();
        let first = start(&save, args, "", "Seat 0>");
        save.play(args, &"1\n".repeat(5)).success();
        let [out, err] = finish(first, last_input);
        assert!(err.contains("another program has changed the file") && !out.contains("Saved"));
        assert_eq!((save.record().turns().len(), save.neighbours()), (12, 1));
    }
}

#[test]
fn a_read_only_save_is_left_alone() {
    let save = Save::new();
    save.play("--seats human,random", "1\n").success();
    let (before, waiting) = (save.record(), start(&save, "--seats human,random", "", "Seat 0>"));
    let mut permissions = save.path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    fs::set_permissions(&save.path, permissions).unwrap();

    assert!(finish(waiting, "1\n")[1].contains("read-only"));
    let run = save.play("--seats human,random", "1\n");
    run.assert_refused("the file is read-only");
    assert_eq!((save.record(), &*run.out), (before, ""));
}

#[cfg(target_os = "linux")]
#[test]
fn a_lock_on_the_folder_holds_up_no_game() {
    use rustix::fs::{FlockOperation, flock};

    let save = Save::new();
    let folder = fs::File::open(save.path.parent().unwrap()).unwrap();
    flock(&folder, FlockOperation::LockExclusive).unwrap();
    save.play("--seed 1 --seats human,random", "1\n").success();
    assert_eq!(save.record().turns().len(), 2);
}

#[test]
fn a_save_is_never_written_too_large_to_load() {
    let record = random_record(endless_rules(), 2, 170_000, 1);
    let size = |text: serde_json::Result<String>| text.unwrap().len() + 1;
    let mut fitting = Record::new(record.start().clone());
    let mut bytes = size(serde_json::to_string(&fitting));
    for turn in record.turns() {
        bytes += size(serde_json::to_string(turn));
        if bytes > 16 << 20 {
            break;
        }
        fitting.push(turn.clone()).unwrap();
    }
    let save = Save::of(&fitting);
    save.play("--seats random,random", "").assert_refused("grown past 16 MiB");
    assert!(fs::metadata(&save.path).unwrap().len() <= 16 << 20);
}

#[test]
fn an_error_wipes_a_shared_screen() {
    let save = Save::new();
    let child = start(&save, "--seats human,human", "ok\n", "Seat 0>");
    fs::write(&save.path, "").unwrap();
    let [out, err] = finish(child, "1\n");
    assert!(out.ends_with(&"\n".repeat(60)) && err.contains("cannot save"), "{out}{err}");
}

#[cfg(unix)]
mod unix {
    use std::{os::unix::fs::symlink, process::Command};

    use super::*;
    use crate::program::run;

    fn shell(script: &str) -> Vec<u8> {
        Command::new("sh").args(["-c", script]).output().unwrap().stdout
    }

    #[test]
    fn links_are_followed_to_a_file_that_exists_and_are_never_replaced() {
        let save = Save::new();
        let second = save.path.with_file_name("second");
        symlink("second", &save.path).unwrap();
        symlink("real.json", &second).unwrap();
        save.play("", "1\n").assert_refused("it is a link that leads to no file");

        let real = save.path.with_file_name("real.json");
        let args = "--seed 1 --seats human,random";
        run(PLAY.command(args).arg("--save").arg(real), "1\n").success();
        save.play(args, "1\n").success();
        assert!(save.path.is_symlink() && second.is_symlink());
        assert_eq!((save.record().turns().len(), save.neighbours()), (4, 3));
        run(&mut PLAY.command("--save /dev/null"), "").assert_refused("not an ordinary file");
    }

    #[test]
    fn the_advice_for_resuming_pastes_into_a_shell() {
        let folder = tempfile::tempdir().unwrap();
        for name in ["z\u{307}o\u{301}łw.json", "$HOME `id` \"a\".json", "it's *!\\", "-n", "~"] {
            let mut command = PLAY.command("--seats human,random");
            let out = run(command.arg(format!("--save={name}")).current_dir(&folder), "").success();
            let words = shell(&format!("printf '%s\\n' {}", out.lines().last().unwrap()));
            let words = String::from_utf8(words).unwrap();
            assert_eq!(
                words.replacen('=', "\n", 1),
                format!("--save\n{name}\n--seats\nhuman,random\n")
            );
            let resumed = run(PLAY.command("").args(words.lines()).current_dir(&folder), "");
            assert_eq!(resumed.success(), out);
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_resumed_game_waits_until_it_is_told_who_sat_where() {
    let save = Save::new();
    save.play("--seed 1 --seats human,human,random", "ok\n1\n").success();
    let before = save.record();

    let (mut keyboard, terminal) = crate::pty::open();
    let mut child = PLAY.command("--save").arg(&save.path).stdin(terminal).spawn().unwrap();
    keyboard.write_all("\nhuman,human\nhuman, Człowiek komputer\nquit\n".as_bytes()).unwrap();

    let out = read_until(&mut child, "--seats human,human,search\n");
    assert!(child.wait().unwrap().success());
    assert_eq!(out.matches("Who sat where?").count(), 3);
    assert!(out.contains("Pass the keyboard. Seat 1"), "{out}");
    assert_eq!(save.record(), before);
}

#[cfg(target_os = "linux")]
#[test]
fn a_folder_that_cannot_be_written_is_reported_before_the_first_question() {
    use std::os::unix::fs::PermissionsExt;

    use rustix::thread::{CapabilitySet, remove_capability_from_bounding_set};

    let resumed = Save::new();
    resumed.play("--seats human,random", "1\n").success();
    let new = Save::new();
    let set_mode = |mode| {
        for save in [&resumed, &new] {
            let permissions = fs::Permissions::from_mode(mode);
            fs::set_permissions(save.path.parent().unwrap(), permissions).unwrap();
        }
    };
    set_mode(0o555);
    // Root may write anywhere, unless the programs that this thread starts lose that power.
    _ = remove_capability_from_bounding_set(CapabilitySet::DAC_OVERRIDE);
    let runs = [resumed.play("--seats human,random", "1\n"), new.companion("", "")];
    set_mode(0o755);
    for run in runs {
        run.assert_refused("Permission denied");
        assert_eq!(run.out, "");
    }
}

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[test]
fn a_save_is_replaced_only_once_the_disk_has_confirmed_it() {
    use nix::libc::{EIO, SYS_fdatasync, SYS_fsync};
    use seccompiler::{BpfProgram, SeccompAction, SeccompFilter, apply_filter};

    let save = Save::new();
    save.play("--seats human,random", "").success();
    let before = save.text();

    let syncs = [(SYS_fsync, vec![]), (SYS_fdatasync, vec![])].into();
    let failure = SeccompAction::Errno(EIO as u32);
    let processor = std::env::consts::ARCH.try_into().unwrap();
    let filter = SeccompFilter::new(syncs, SeccompAction::Allow, failure, processor).unwrap();
    // The filter holds for this thread alone, and for the programs that it starts.
    let with_a_failing_disk = || {
        apply_filter(&BpfProgram::try_from(filter).unwrap()).unwrap();
        save.play("--seats human,random", "1\n")
    };
    let run = std::thread::scope(|scope| scope.spawn(with_a_failing_disk).join().unwrap());
    run.assert_refused("Input/output error");
    assert_eq!((save.text(), save.neighbours()), (before, 1));
}
