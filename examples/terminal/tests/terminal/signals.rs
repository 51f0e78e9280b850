//! Where nothing can be erased, a signal pushes the hand out of sight, and then has its usual effect.

use std::{
    io::Write,
    process::{Child, Command, Stdio},
};

use crate::program::{PROGRAM, read_until};

/// Starts a game of two people through these programs, and waits until it shows the first hand.
fn start(launchers: &[&str]) -> Child {
    let mut command = Command::new("env");
    // Tests that run under `nohup` or in the background ignore some signals, and so would the game.
    if cfg!(target_os = "linux") {
        command.arg("--default-signal");
    }
    command.args(launchers).args([PROGRAM, "play", "--lang", "en", "--seats", "human,human"]);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    read_until(&mut child, "only you can see:");
    writeln!(child.stdin.as_mut().unwrap(), "ok").unwrap();
    read_until(&mut child, "Seat 0>");
    child
}

pub fn send(signal: &str, child: &Child) {
    let kill = format!("kill -{signal} {}", child.id());
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn assert_ended_by_a_signal(mut child: Child) {
    // Waiting would close its input, which ends a game too.
    let _input = child.stdin.take();
    assert_eq!(child.wait().unwrap().code(), None);
}

#[test]
fn a_signal_wipes_a_shared_screen() {
    for signal in ["INT", "TERM", "HUP", "TSTP"] {
        let mut child = start(&[]);
        send(signal, &child);
        read_until(&mut child, &"\n".repeat(60));
        if signal == "TSTP" {
            child.kill().unwrap();
        }
        assert_ended_by_a_signal(child);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn ctrl_z_does_not_stop_a_game_that_no_shell_could_resume() {
    // As under `ssh -t`, the game leads a session of its own.
    let mut child = start(&["setsid"]);
    send("TSTP", &child);
    let out = read_until(&mut child, "Seat 0, type ok when only you can see:");
    assert!(out.contains(&"\n".repeat(60)), "{out}");
    send("INT", &child);
    assert_ended_by_a_signal(child);
}
