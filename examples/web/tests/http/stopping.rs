//! A clean stop. `backup.test.js` runs the manual's command for a backup without one.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::server::{Server, command, start};

#[test]
fn asked_for_its_version_the_server_prints_it_and_stops() {
    let output = command(tempdir().unwrap().path(), &["--version"]).output().unwrap();
    let version = format!("turtle-race-web {}\n", env!("CARGO_PKG_VERSION"));
    assert_eq!((output.status.code(), output.stdout), (Some(0), version.into_bytes()));
}

#[test]
fn a_signal_stops_a_busy_server_and_leaves_everything_in_the_one_file() {
    for signal in ["INT", "TERM"] {
        let (server, data) = start(&[]);
        let [first, second, _] = server.two_people();
        server.play(&first);
        let mut reports = server.stream(&second, "").unwrap();
        let before = reports.next().unwrap();
        server.create(json!({"seats": ["search", "search"], "rules": {"spaces": 32}}));
        assert!(server.stop(signal));

        let copy = tempdir().unwrap();
        fs::copy(data.path().join("tables.sqlite"), copy.path().join("tables.sqlite")).unwrap();
        assert_eq!(Server::start(copy.path(), &[]).report(&second), before);
    }
}
