//! What released versions have stored: the table files of 0.1.0, and the database.

use std::fs;

use serde_json::json;
use tempfile::{TempDir, tempdir};

use crate::{
    playing_on::play_on,
    server::{Server, Visitor, assert_refused, eventually},
};

/// 0.1.0 wrote this. Never regenerate it: people have tables like it on their disks.
const TABLE: &str = include_str!("table-v1.json");
const TOKEN: &str = "0123456789abcdef0123456789abcdef";

fn owner(id: impl ToString) -> Visitor {
    Visitor { id: id.to_string(), token: Some(TOKEN.into()) }
}

fn folder_with(text: &str) -> TempDir {
    let data = tempdir().unwrap();
    fs::write(data.path().join("old.json"), text).unwrap();
    data
}

#[test]
fn a_version_1_table_file_opens_whole_once_and_is_kept() {
    let (data, player) = (folder_with(TABLE), owner("old"));
    let server = Server::start(data.path(), &[]);
    let report = server.report(&player);
    assert_eq!([&report["view"]["viewer"], &report["view"]["turn"]], [0, 10]);
    assert_eq!(report["seats"][0]["name"], "Żaneta");
    server.play(&player);
    server.kill();

    let server = Server::start(data.path(), &[]);
    assert_eq!(server.report(&player)["view"]["turn"], 11);
    play_on(&server, "old", &[TOKEN]);
    assert_eq!(fs::read_to_string(data.path().join("old.json")).unwrap(), TABLE);
}

#[test]
fn an_expired_table_does_not_come_back_from_its_file() {
    let data = folder_with(TABLE);
    let server = Server::start(data.path(), &["--expire-after", "1"]);
    eventually(|| server.at(&owner("old"), "", None).0 == 404);
    server.kill();
    assert_refused(
        Server::start(data.path(), &[]).at(&owner("old"), "", None),
        404,
        "no_such_table",
    );
    assert!(data.path().join("old.json").exists());
}

#[test]
fn a_damaged_file_is_reported_and_opens_once_it_is_mended() {
    let data = folder_with(&TABLE[..20]);
    let file = data.path().join("old.json");
    assert!(Server::start(data.path(), &[]).kill().contains(&format!("damaged table {file:?}")));
    assert_eq!(fs::read_to_string(&file).unwrap(), TABLE[..20]);
    fs::write(&file, TABLE).unwrap();
    assert_eq!(Server::start(data.path(), &[]).report(&owner("old"))["view"]["turn"], 10);
}

#[test]
fn the_log_quotes_a_damaged_file_escaped_and_cut_short() {
    let key = format!(r"\u001b[2J\n{}", "x".repeat(10_000));
    for field in ["seats", "draw_pile"] {
        let data = folder_with(&TABLE.replacen(field, &key, 1));
        let log = Server::start(data.path(), &[]).kill();
        assert!(log.contains(r"unknown field `\u{1b}[2J\nxx") && log.contains("line 1"), "{log}");
        assert!(log.lines().count() == 1 && log.len() < 600, "{log}");
    }
}

#[test]
fn a_stored_name_is_tidied_and_keeps_its_seat() {
    for (stored, shown) in [("\u{2069}\u{202e}Ala", "Ala"), ("\u{200b}", "?")] {
        let data = folder_with(&TABLE.replace("Żaneta", stored));
        assert_eq!(
            Server::start(data.path(), &[]).report(&owner("old"))["seats"][0]["name"],
            shown
        );
    }
}

/// The system kills a process whose file outgrows `ulimit -f`, which puts the kill at a known byte.
#[cfg(unix)]
#[test]
fn a_kill_during_the_import_loses_nothing() {
    use std::os::unix::process::ExitStatusExt;

    use crate::server::{after, command};

    const TABLES: usize = 400;
    let data = tempdir().unwrap();
    for n in 0..TABLES {
        fs::write(data.path().join(format!("{n}.json")), TABLE).unwrap();
    }
    // A block has 512 or 1,024 bytes.
    for blocks in [300, 400, 500] {
        let limits = format!("ulimit -c 0 && ulimit -f {blocks}");
        // If it got through the import, this server would serve for ever.
        assert!(blocks * 1_024 < TABLES * TABLE.len());
        let status = after(&limits, &command(data.path(), &[])).status().unwrap();
        assert!(status.signal().is_some(), "{status}");
        let half_written = fs::read(data.path().join("tables.sqlite")).unwrap();
        assert!(String::from_utf8_lossy(&half_written).contains("Żaneta"));
    }
    let server = Server::start(data.path(), &[]);
    assert!((0..TABLES).all(|n| server.report(&owner(n))["view"]["turn"] == 10));
    assert_eq!(server.kill(), "");
}

/// 0.2.0 wrote this one, after `old.json` had been imported and had expired. Never regenerate it.
#[test]
fn a_version_1_database_opens_whole() {
    let data = folder_with(TABLE);
    fs::write(data.path().join("tables.sqlite"), include_bytes!("tables-v1.sqlite")).unwrap();
    let server = Server::start(data.path(), &[]);
    assert_refused(server.at(&owner("old"), "", None), 404, "no_such_table");

    let id = "76321b4ca9ad79a7c87a539fc876e924";
    let finished = server.report(&owner(id));
    assert!(finished["view"]["turn"] == 14 && finished["view"]["outcome"].is_object());
    let player = owner(finished["rematch"].as_str().unwrap());
    let seats = json!([
        {"kind": "human", "name": "Żaneta"},
        {"kind": "human", "name": "Olek", "stand_in": "search"},
        {"kind": "greedy", "name": null, "stand_in": "greedy"},
        {"kind": "random", "name": null},
    ]);
    assert_eq!(server.report(&player)["seats"], seats);
    play_on(&server, id, &[TOKEN, &"f".repeat(32)]);
}
