//! A clean stop, and the backup that it allows.

use std::fs;

use serde_json::json;
use tempfile::tempdir;

use crate::server::{Server, start};

#[test]
fn a_signal_stops_a_busy_server_and_leaves_one_complete_file() {
    for signal in ["INT", "TERM"] {
        let (server, data) = start(&[]);
        let [first, second, _] = server.two_people();
        server.play(&first);
        let mut reports = server.stream(&second, "").unwrap();
        let before = reports.next().unwrap();
        server.create(json!({"seats": ["search", "search"], "rules": {"spaces": 32}}));
        assert!(server.stop(signal));

        let files = fs::read_dir(data.path()).unwrap().map(|file| file.unwrap().file_name());
        assert_eq!(Vec::from_iter(files), ["tables.sqlite"]);
        assert_eq!(Server::start(data.path(), &[]).report(&second), before);
    }
}

#[test]
fn a_backup_can_be_restored_as_the_manual_says() {
    let (server, data) = start(&[]);
    let [first, second, _] = server.two_people();
    server.play(&first);
    let before = server.report(&second);
    assert!(server.stop("TERM"));
    let elsewhere = tempdir().unwrap();
    let backup = elsewhere.path().join("backup");
    fs::copy(data.path().join("tables.sqlite"), &backup).unwrap();

    let server = Server::start(data.path(), &[]);
    server.play(&second);
    server.kill();
    let restored = tempdir().unwrap();
    fs::copy(&backup, restored.path().join("tables.sqlite")).unwrap();
    assert_eq!(Server::start(restored.path(), &[]).report(&second), before);
}
